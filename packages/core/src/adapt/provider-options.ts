import { createInvalidRequestError } from '../types/errors.ts';
import type { Model } from '../types/model.ts';
import type { Request } from '../types/request.ts';
import { formatValue, getOwnProperty, isObject, type JsonObject } from '../util/json.ts';

/** Returns the options for `model`. A key that is a misspelling or an alias of its provider is an error. */
export function selectProviderOptions(
  options: Request['providerOptions'],
  { provider, profile }: Model,
  isForTool = false,
): JsonObject | undefined {
  if (!options) return undefined;
  const selected = getOwnProperty(options, provider);
  for (const [key, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!isObject(value))
      throw createInvalidRequestError(
        `providerOptions is keyed by provider, so ${formatValue(key)} must be an object, as in { ${provider}: { … } }.`,
      );
    // Two providers of one vendor, such as `x` and `x-chat`, can each have an entry. An imported tool has one for
    // its source only, and the user cannot rename that key.
    const isSibling = (selected || isForTool) && (key.startsWith(`${provider}-`) || provider.startsWith(`${key}-`));
    if (key === provider || isSibling) continue;
    if ([provider, ...(profile.providerAliases ?? [])].some((name) => isSimilarName(key, name)))
      throw createInvalidRequestError(
        `providerOptions has the key ${formatValue(key)}, but this model reads ${formatValue(provider)}. Rename the key.`,
      );
  }
  return selected;
}

const normalizeName = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** Whether the names differ in at most two adjacent characters (one in a short name), ignoring case and punctuation. */
function isSimilarName(key: string, name: string): boolean {
  const [a, b] = [normalizeName(key), normalizeName(name)];
  const minLength = Math.min(a.length, b.length);
  let prefixLength = 0;
  let suffixLength = 0;
  while (prefixLength < minLength && a[prefixLength] === b[prefixLength]) prefixLength++;
  while (prefixLength + suffixLength < minLength && a.at(-1 - suffixLength) === b.at(-1 - suffixLength)) suffixLength++;
  return Math.max(a.length, b.length) - prefixLength - suffixLength <= (b.length > 4 ? 2 : 1);
}
