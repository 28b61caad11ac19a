import type { LanguageModelV4Message, LanguageModelV4Prompt, SharedV4Warning } from '@ai-sdk/provider';
import type { AssistantMessage, AssistantPart, JsonObject, Message, ToolCall, ToolResult } from '@toolwire/core';
import { getText, getToolCalls } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';
import { convertContentPart, convertOutput } from './content.ts';
import { readTurnRecord, restoreTurn, type TurnRecord } from './turn-record.ts';

type MessagePart<Role extends 'assistant' | 'tool'> = Extract<
  LanguageModelV4Message,
  { role: Role }
>['content'][number];

export function convertPrompt(prompt: LanguageModelV4Prompt, warnings: SharedV4Warning[]): Message[] {
  const messages: Message[] = [];
  let turnParts: MessagePart<'assistant'>[] = [];
  let calls = new Map<string, ToolCall>();
  for (const [index, message] of prompt.entries()) {
    if (message.role === 'system') messages.push({ role: 'system', content: message.content });
    else if (message.role === 'user') messages.push({ role: 'user', content: message.content.map(convertContentPart) });
    else if (message.role === 'tool') {
      const content = message.content.flatMap((part) => convertResult(part, calls));
      if (content.length) messages.push({ role: 'tool', content });
    } else {
      // The OpenAI Agents SDK splits one reply into several messages, of which the last has the record.
      turnParts.push(...message.content);
      const record = message.content.map((part) => readTurnRecord(part.providerOptions)).find(Boolean);
      if (!record && prompt[index + 1]?.role === 'assistant') continue;
      const turn = convertTurn(turnParts, record, warnings);
      messages.push(turn);
      calls = new Map(getToolCalls(turn.content).map((call) => [call.id, call]));
      turnParts = [];
    }
  }
  return messages;
}

/** A turn without a usable record has no origin, so core treats it as another provider's. */
function convertTurn(
  parts: readonly MessagePart<'assistant'>[],
  record: TurnRecord | undefined,
  warnings: SharedV4Warning[],
): AssistantMessage {
  const content = parts.flatMap((part) => convertAssistantPart(part, warnings));
  const reasoning = content.map((part) => (part.type === 'reasoning' ? part.text : '')).join('');
  return (
    (record && restoreTurn(record, { text: getText(content), reasoning }, getToolCalls(content))) ?? {
      role: 'assistant',
      content,
    }
  );
}

function convertAssistantPart(part: MessagePart<'assistant'>, warnings: SharedV4Warning[]): AssistantPart | [] {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return { type: part.type, text: part.text };
    case 'tool-call': {
      const { toolCallId: id, toolName: name } = part;
      const input: JsonObject = isObject(part.input) ? part.input : {};
      return part.providerExecuted
        ? { type: 'hosted_call', id, name, input }
        : { type: 'tool_call', id, name, arguments: input };
    }
    case 'tool-result': {
      const { content, isError } = convertOutput(part.output);
      return {
        type: 'hosted_result',
        callId: part.toolCallId,
        name: part.toolName,
        content: getText(content, '\n'),
        isError,
      };
    }
    default:
      warnings.push({ type: 'unsupported', feature: `a ${part.type} part in an assistant message` });
      return [];
  }
}

function convertResult(part: MessagePart<'tool'>, calls: ReadonlyMap<string, ToolCall>): ToolResult | [] {
  const callId = part.type === 'tool-result' ? part.toolCallId : part.approvalId;
  const call = calls.get(callId);
  const result = { type: 'tool_result', callId } as const;
  // A remote call is answered by its approval alone, and any other call by its result alone.
  if (part.type === 'tool-approval-response') {
    if (!call?.isRemote) return [];
    return part.approved
      ? { ...result, content: 'Approved.' }
      : { ...result, ...convertOutput({ type: 'execution-denied', reason: part.reason }) };
  }
  if (call?.rejected) return { ...result, content: `Not run: ${call.rejected}`, isError: true };
  return call?.isRemote ? [] : { ...result, ...convertOutput(part.output) };
}
