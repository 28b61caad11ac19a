import type { Model, Reply, RunResult } from '@toolwire/core';
import { findOriginModel } from '@toolwire/core/internal';
import { resolveCostCalculator } from './summary/price.ts';

/**
 * Returns the cost in US dollars of a reply or run that `model`, or one of its fallbacks, generated. It uses the model's
 * `price`, or else the cost that the provider reported, or else the current list price. It is `undefined` if the price
 * of any part of the usage is unknown.
 */
export async function estimateCost(
  result: Pick<Reply, 'message' | 'usage'> | Pick<RunResult, 'steps' | 'usage'>,
  model: Model,
): Promise<number | undefined> {
  const replies = 'steps' in result ? result.steps.map(({ reply }) => reply) : [result];
  let cost = 0;
  let pricedTokenCount = 0;
  for (const { message, usage } of replies) {
    const originModel = findOriginModel(model, message.origin);
    const replyCost = originModel && (await resolveCostCalculator(originModel))(usage, new Date());
    if (replyCost === undefined) return undefined;
    cost += replyCost;
    pricedTokenCount += usage.input + usage.output;
  }
  // A run's usage can include tokens from outside its steps, such as those that a handler reported.
  return pricedTokenCount === result.usage.input + result.usage.output ? cost : undefined;
}
