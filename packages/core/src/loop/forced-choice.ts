import { getToolCalls, type Message } from '../types/messages.ts';
import type { ToolChoice } from '../types/settings.ts';
import { getQualifiedName } from '../types/tool-lookup.ts';

/** Whether `choice` forces a call that the model has already made since the last user message. */
export function isChoiceSatisfied(choice: ToolChoice | undefined, messages: readonly Message[]): boolean {
  const isForced = typeof choice === 'object' && choice ? 'name' in choice || choice.required : choice === 'required';
  if (!isForced) return false;
  const names = typeof choice === 'object' ? ('name' in choice ? [choice.name] : choice.allowed) : undefined;
  return messages
    .slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
    .flatMap((message) => (message.role === 'assistant' ? getToolCalls(message.content) : []))
    .some(
      (call) =>
        call.rejected === undefined && (!names || names.includes(call.name) || names.includes(getQualifiedName(call))),
    );
}
