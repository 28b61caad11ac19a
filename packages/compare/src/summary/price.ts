import type { Model, Price, Usage } from '@toolwire/core';
import { getOwnProperty } from '@toolwire/core/internal';

/** Returns the cost in US dollars of one request made at `timestamp`. */
export type CostCalculator = (usage: Usage, timestamp: Date) => number | undefined;

/** Maps provider names to ids in the price list. Local servers and compatible hosts have no entry. */
const PRICE_LIST_PROVIDER_IDS: Readonly<Record<string, string>> = {
  openai: 'openai',
  'openai-chat': 'openai',
  anthropic: 'anthropic',
  gemini: 'google',
  mistral: 'mistral',
  groq: 'groq',
  together: 'together',
  openrouter: 'openrouter',
};

const createCostCalculator =
  (price: Price): CostCalculator =>
  ({ input, output, cached = 0, cacheWrite = 0 }) =>
    ((input - cached - cacheWrite) * price.input +
      cached * (price.cached ?? price.input) +
      cacheWrite * (price.cacheWrite ?? price.input) +
      output * price.output) /
    1e6;

/**
 * Returns the exact model ids in a match rule. Prefix and pattern rules are ignored: they also match unlisted models.
 */
const getExactModelIds = (rule: object): string[] =>
  'equals' in rule ? [String(rule.equals)] : 'or' in rule ? (rule.or as object[]).flatMap(getExactModelIds) : [];

/** Uses `price` if set, or else the cost that the provider reports, or else the list price. */
export async function resolveCostCalculator(model: Model, price = model.price): Promise<CostCalculator> {
  const computeTokenCost = price ? createCostCalculator(price) : await resolveListPrice(model);
  return (usage, timestamp) => {
    // Token prices do not cover hosted calls, and a server that counts no input has reported no usage.
    const hasHostedCalls = Object.values(usage.hostedCalls ?? {}).some(Boolean);
    const tokenCost = usage.input && !hasHostedCalls ? computeTokenCost?.(usage, timestamp) : undefined;
    return price ? (tokenCost ?? usage.cost) : (usage.cost ?? tokenCost);
  };
}

/** The list price of the exact model id at the vendor's default base URL, if any. */
async function resolveListPrice(model: Model): Promise<CostCalculator | undefined> {
  const providerId = getOwnProperty(PRICE_LIST_PROVIDER_IDS, model.provider);
  if (!providerId || model.connection.customHost) return undefined;

  // Imported lazily, because the price list is 1 MB of code. It is never updated over the network.
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const id = model.id.toLowerCase();
  const listedModel = findProvider({ providerId })?.models.find((entry) =>
    [entry.id, ...getExactModelIds(entry.match)].some((name) => name.toLowerCase() === id),
  );
  // `calcPrice` uses the first matching rule, which may belong to a different entry.
  if (!listedModel || calcPrice({}, id, { providerId })?.model.id !== listedModel.id) return undefined;
  return ({ input, output, cached = 0, cacheWrite = 0 }, timestamp) => {
    const tokens = {
      input_tokens: input,
      output_tokens: output,
      cache_read_tokens: cached,
      cache_write_tokens: cacheWrite,
    };
    const calculation = calcPrice(tokens, id, { providerId, timestamp });
    return calculation?.model_price.input_mtok === undefined ? undefined : calculation.total_price;
  };
}
