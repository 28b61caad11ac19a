import { isStepMessage, measureContent } from '../adapt/overflow.ts';
import type { Plan } from '../adapt/plan.ts';
import type { Message, RequestWorkaround } from '../types/messages.ts';

/** The largest budget after an overflow, in characters. It spares an enormous result many resends. */
const MAX_HISTORY_BUDGET = 1_600_000;
/** If tool steps are a smaller share of the request than this, shortening them cannot help. */
const MIN_STEP_SHARE = 0.05;

const measureMessages = (messages: readonly Message[]): number =>
  messages.reduce((size, { content }) => size + measureContent(content), 0);

const measureTools = ({ tools }: Plan): number => JSON.stringify(tools.all.map(({ wire }) => wire)).length;

/** Halves the size of the tool steps, which leaves room for the next steps. */
export function* listOverflowWorkarounds(plan: Plan): Generator<RequestWorkaround> {
  const stepSize = measureMessages(plan.messages.filter(isStepMessage));
  const isWorthwhile =
    plan.tools.hasUnloadedTools || stepSize >= MIN_STEP_SHARE * (measureMessages(plan.messages) + measureTools(plan));
  if (stepSize && isWorthwhile) yield `max_history:${Math.min(Math.floor(stepSize / 2), MAX_HISTORY_BUDGET)}`;
}

/** Says which parts of the request use the context. */
export function describeContextUse(plan: Plan): string {
  const sizes = plan.messages.map(({ content }) => measureContent(content));
  const largestIndex = sizes.reduce((largest, size, index) => (size > (sizes[largest] as number) ? index : largest), 0);
  const byRole = [...Map.groupBy(plan.messages, ({ role }) => role)].map(
    ([role, messages]) => `${role} messages ${measureMessages(messages)}`,
  );
  return `The request has these characters: tool definitions ${measureTools(plan)}, ${byRole.join(', ')}. The largest message is messages[${largestIndex}], with ${sizes[largestIndex]}.`;
}
