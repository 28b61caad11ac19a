import type { ContentPart } from '@toolwire/core';
import {
  getParts,
  type WireCall,
  type WireMessage,
  type WirePart,
  type WireResult,
  type WireTool,
} from '@toolwire/core/adapter';
import { encodeTool } from './declarations.ts';
import { encodeHostedPart } from './hosted.ts';
import type { AnthropicProfile } from './profile.ts';
import { COMPUTER_TOOLSET, isComputerKind } from './tool-types.ts';
import type { Block, CallBlock, Citation, ContentBlock, ReplyBlock, ResultBlock, Turn } from './types.ts';

/** The server merges adjacent messages of one role. Merging them here would change a turn that it has already received. */
export function encodeTurns(messages: readonly WireMessage[], profile: AnthropicProfile): Turn[] {
  const turns: Turn[] = [];
  const additions: WireTool[] = [];
  const usesToolset = profile.computerTool === COMPUTER_TOOLSET;
  const encodePastPart = (part: WirePart): ReplyBlock =>
    encodeBlock(part, usesToolset && part.type === 'tool_call' && isComputerKind(part.kind));
  // A system message must be last, or precede an assistant turn.
  const flushAdditions = (): void => {
    if (!additions.length) return;
    const definitions = additions.splice(0).map((tool) => encodeTool(tool, profile));
    turns.push({
      role: 'system',
      content: definitions.map((definition) => ({
        type: 'tool_addition',
        tool: { type: 'tool_definition', definition },
      })),
    });
  };

  let replyBlocks: readonly ReplyBlock[] = [];
  for (const message of messages) {
    if (message.role === 'assistant') {
      flushAdditions();
      const content = message.content.map(encodePastPart);
      turns.push({ role: 'assistant', content });
      replyBlocks = content;
    } else if (message.role === 'tool') {
      const isInline = profile.lateToolForm === 'inline';
      turns.push({ role: 'user', content: encodeResults(message.content, replyBlocks, isInline) });
      if (isInline) for (const { lateTools } of message.content) if (lateTools) additions.push(...lateTools);
    } else turns.push(message.role === 'system' ? message : { role: 'user', content: encodeContent(message.content) });
  }
  flushAdditions();
  return turns;
}

/** With `isToolsetCall`, a call to the computer tool is encoded as a call to the toolset member that its `action` names. */
export function encodeBlock(part: WirePart, isToolsetCall = false): ReplyBlock {
  switch (part.type) {
    case 'text':
      return { type: 'text', text: part.text, citations: part.native?.citations as Citation[] | undefined };
    case 'reasoning':
      return part.native?.redacted
        ? { type: 'redacted_thinking', data: part.signature ?? '' }
        : { type: 'thinking', thinking: part.text, signature: part.signature ?? '' };
    case 'tool_call':
      return encodeCall(part, isToolsetCall);
    case 'opaque':
      return part.value as ReplyBlock;
    default:
      return encodeHostedPart(part) as ReplyBlock;
  }
}

function encodeCall({ id, name, arguments: input, native }: WireCall, isToolsetCall: boolean): CallBlock {
  const { caller, toolset_name, name: memberName } = (native ?? {}) as Partial<CallBlock>;
  if (!isToolsetCall || typeof input.action !== 'string')
    return { type: 'tool_use', id, name: memberName ?? name, input, caller, toolset_name };
  const { action, ...memberInput } = input;
  return { type: 'tool_use', id, name: action as string, input: memberInput, caller, toolset_name: 'computer' };
}

/** `results` are in the order of the calls in `replyBlocks`. */
function encodeResults(results: readonly WireResult[], replyBlocks: readonly ReplyBlock[], isInline: boolean): Block[] {
  const toolsetCalls = replyBlocks.filter(
    (block): block is CallBlock => block.type === 'tool_use' && !!block.toolset_name,
  );
  const movedBlocks: ContentBlock[] = [];
  const blocks = results.map(({ callId, content, isError, lateTools }): ResultBlock => {
    const toolset_name = toolsetCalls.find(({ id }) => id === callId)?.toolset_name;
    if (isInline || !lateTools)
      return {
        type: 'tool_result',
        tool_use_id: callId,
        content: encodeContent(content),
        is_error: isError,
        toolset_name,
      };
    // A result with references may have no other content, and may not be an error.
    const label = { type: 'text', text: `${isError ? 'Error' : 'Result'} of call ${callId}:` } as const;
    if (content.length) movedBlocks.push(label, ...getParts(content).map(encodePart));
    const references = lateTools.map(({ name }) => ({ type: 'tool_reference', tool_name: name }) as const);
    return { type: 'tool_result', tool_use_id: callId, content: references, toolset_name };
  });
  return movedBlocks.length ? [...blocks, ...movedBlocks] : blocks;
}

const encodeContent = (content: string | readonly ContentPart[]): string | ContentBlock[] =>
  typeof content === 'string' ? content : content.map(encodePart);

function encodePart(part: ContentPart): ContentBlock {
  if (part.type === 'text') return { type: 'text', text: part.text };
  const head = part.type === 'image' ? ({ type: 'image' } as const) : ({ type: 'document', title: part.name } as const);
  if ('url' in part) return { ...head, source: { type: 'url', url: part.url } };
  return { ...head, source: { type: 'base64', media_type: part.mediaType, data: part.data } } as ContentBlock;
}
