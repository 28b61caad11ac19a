import type { ContentPart } from '@toolwire/core';
import type { WireCall, WireMessage, WirePart, WireResult } from '@toolwire/core/adapter';
import { encodeCall, getCallType } from './calls.ts';
import { encodeContent } from './content.ts';
import { encodeTools } from './declarations.ts';
import type { CallItem, Phase } from './item-types.ts';
import { encodeResult, isErrorResult } from './results.ts';
import { encodeMessageItem, encodeReasoningItem } from './text-items.ts';
import type { InputItem } from './types.ts';

export function encodeInput(messages: readonly WireMessage[]): InputItem[] {
  const input: InputItem[] = [];
  let calls: CallItem[] = [];
  for (const message of messages) {
    if (message.role === 'assistant') calls = appendTurn(message.content, input);
    else if (message.role === 'tool') appendResults(message.content, calls, input);
    else input.push({ role: message.role, content: encodeContent(message.content) });
  }
  return input;
}

/** Appends the items of an assistant turn to `input`, and returns those that are calls. */
function appendTurn(parts: readonly WirePart[], input: InputItem[]): CallItem[] {
  // Item ids link the items of a turn to its reasoning. The server rejects them if that reasoning is missing.
  const keepsIds = parts.some((part) => part.type === 'reasoning');
  const calls: CallItem[] = [];
  for (const part of parts) {
    const id = keepsIds && part.type !== 'opaque' ? (part.native?.id as string | undefined) : undefined;
    if (part.type === 'tool_call') {
      const call = encodePastCall(part, id);
      calls.push(call);
      input.push(call);
    } else if (part.type === 'reasoning') input.push(encodeReasoningItem(part, id as string));
    else if (part.type === 'text') {
      const phase = part.phase ?? (part.native?.phase as Phase | undefined);
      input.push(id ? encodeMessageItem(part, id) : { role: 'assistant', content: part.text, phase });
    } else if (part.type === 'opaque') input.push(part.value as InputItem);
    else if (part.native?.type) input.push(part.native as InputItem);
  }
  return calls;
}

function encodePastCall(call: WireCall, id: string | undefined): CallItem {
  const type = getCallType(call);
  // OpenAI requires the prefix `fc` on the item id of a function call, which ids from other hosts may lack.
  return encodeCall(call, type, type !== 'function_call' || id?.startsWith('fc') ? id : undefined);
}

/** Appends `results`, which are in the order of `calls`, and then the tools that they load. */
function appendResults(results: readonly WireResult[], calls: readonly CallItem[], input: InputItem[]): void {
  const overflow: ContentPart[] = [];
  for (const [index, result] of results.entries()) {
    const call = calls[index] as CallItem;
    // Every pending check must be acknowledged. A denied call must not acknowledge any, so it is replayed without them.
    if (call.type === 'computer_call' && isErrorResult(result)) call.pending_safety_checks = [];
    input.push(encodeResult(result, call, overflow));
  }
  if (results.some((result) => result.lateTools))
    input.push({
      type: 'additional_tools',
      role: 'developer',
      tools: encodeTools(results.flatMap((result) => result.lateTools ?? [])),
    });
  if (overflow.length) input.push({ role: 'user', content: encodeContent(overflow) });
}
