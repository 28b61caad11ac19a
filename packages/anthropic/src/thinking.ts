import type { Effort } from '@toolwire/core';
import type { AnthropicProfile } from './profile.ts';
import type { MessagesEffort, Thinking } from './types.ts';

const MIN_BUDGET_TOKENS = 1_024;
const MAX_BUDGET_TOKENS = 16_384;
const BUDGETS = new Map<Effort, number>([
  ['minimal', MIN_BUDGET_TOKENS],
  ['low', 2_048],
  ['medium', 8_192],
  ['high', MAX_BUDGET_TOKENS],
]);

export function encodeEffort(
  effort: Effort | undefined,
  maxTokens: number,
  { thinking }: AnthropicProfile,
): { thinking?: Thinking; depth?: MessagesEffort } {
  if (effort === undefined) return {};
  if (effort === 'none') return { thinking: { type: 'disabled' } };
  // Recent models omit the reasoning text unless `display` requests it.
  if (thinking === 'adaptive')
    return { thinking: { type: 'adaptive', display: 'summarized' }, depth: effort as MessagesEffort };
  // The budget is part of `max_tokens`, so a fifth of that is reserved for the answer.
  const budget = Math.min(BUDGETS.get(effort) ?? MAX_BUDGET_TOKENS, Math.floor(maxTokens * 0.8));
  return { thinking: { type: 'enabled', budget_tokens: Math.max(MIN_BUDGET_TOKENS, budget) } };
}

export function decodeEffort(thinking: Thinking | undefined, depth: MessagesEffort | undefined): Effort | undefined {
  if (thinking?.type === 'disabled' || thinking?.type === 'between_tools') return 'none';
  if (thinking?.type === 'enabled')
    return [...BUDGETS].find(([, maxBudget]) => thinking.budget_tokens <= maxBudget)?.[0] ?? 'high';
  return depth ?? (thinking ? 'high' : undefined);
}
