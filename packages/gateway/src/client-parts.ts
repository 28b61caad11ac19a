import type { AssistantPart, Reasoning, Text, ToolCall } from '@toolwire/core';
import { getText, getToolCalls, type ResponseInfo } from '@toolwire/core/adapter';
import { mergeCitations } from '@toolwire/core/internal';
import { encodeEnvelope } from './envelope.ts';
import type { Format } from './formats/format.ts';
import { createCallId } from './ids.ts';
import { addItemIndex } from './item-references.ts';
import type { ValidatedReply } from './retry-invalid-calls.ts';

/** The client properties that determine how a reply is encoded. */
export interface ClientOptions {
  readonly format: Format;
  readonly info: ResponseInfo;
  readonly seesReasoning: boolean;
  readonly replaysByReference: boolean;
}

/** The text that a stream has already sent. */
export interface StreamedText {
  readonly text: string;
  /** The suffix of `text` in the block that is still open. */
  readonly openText: string;
}

const hasText = (part: AssistantPart): part is Text | Reasoning => part.type === 'text' || part.type === 'reasoning';

/** Converts a part without text. Signatures are only in the envelope, and `native` data only in its own format. */
function buildProviderPart(part: Exclude<AssistantPart, Text | Reasoning>, isNative: boolean): AssistantPart | [] {
  if (part.type === 'tool_call') return [];
  if (part.type === 'opaque') return isNative ? part : [];
  return { ...part, signature: undefined, native: isNative ? part.native : undefined };
}

/** Converts the non-call parts of a non-streaming reply. */
function buildContentParts({ reply }: ValidatedReply, client: ClientOptions, isNative: boolean): AssistantPart[] {
  const { content } = reply.message;
  // `reply.text` excludes commentary, and is decoded to the client's schema if it is structured output.
  const keepsTextParts = reply.text === getText(content) || (isNative && reply.output === undefined);
  const parts = content.flatMap((part): AssistantPart | [] => {
    if (!hasText(part)) return buildProviderPart(part, isNative);
    if (!part.text) return [];
    if (part.type === 'reasoning')
      return client.seesReasoning
        ? { type: part.type, text: part.text, signature: client.format.placeholderSignature }
        : [];
    return keepsTextParts ? { ...part, signature: undefined, native: isNative ? part.native : undefined } : [];
  });
  if (keepsTextParts) return parts;
  const sources = reply.output === undefined && reply.sources.length ? reply.sources : undefined;
  return [...parts, { type: 'text', text: reply.text, sources }];
}

/** Assigns each call a unique id, which embeds its signature in formats whose calls have no signature field. */
function buildCallParts(
  { content, origin }: ValidatedReply['reply']['message'],
  { carrier }: Format,
  isNative: boolean,
): ToolCall[] {
  return getToolCalls(content).map(({ name, namespace, arguments: args, signature, approvalRequest, native }) => ({
    type: 'tool_call',
    id: createCallId(signature && carrier === 'reasoning' ? [origin.provider, signature] : undefined),
    name,
    namespace,
    arguments: args,
    approvalRequest,
    // It contains the pending safety checks, which the client must acknowledge.
    native: approvalRequest && isNative ? native : undefined,
  }));
}

/** Concatenates `parts` and `calls`, with the envelope `signature` on the part that `carrier` selects. */
function attachEnvelope(
  parts: AssistantPart[],
  calls: ToolCall[],
  signature: string,
  { carrier }: Format,
): AssistantPart[] {
  const [firstCall, ...otherCalls] = calls;
  if (carrier === 'part' && firstCall) return [...parts, { ...firstCall, signature }, ...otherCalls];
  const type = carrier === 'part' ? 'text' : 'reasoning';
  const index = parts.findLastIndex((part) => part.type === type);
  // Clients expect text first and calls last, so an empty carrier part is inserted between them.
  if (index < 0) return [...parts, { type, text: '', signature }, ...calls];
  return [...parts.with(index, { ...parts[index], signature } as AssistantPart), ...calls];
}

/** Builds the parts to send to the client. The text and reasoning of a stream have been sent, and are not repeated. */
export function buildClientParts(
  answer: ValidatedReply,
  client: ClientOptions,
  streamed?: StreamedText,
): AssistantPart[] {
  const {
    reply: { message },
    model,
    reminder,
  } = answer;
  const isNative = model.wire.name === client.format.wire.name;
  const parts = streamed
    ? message.content.flatMap((part) => (hasText(part) ? [] : buildProviderPart(part, isNative)))
    : buildContentParts(answer, client, isNative);
  const calls = buildCallParts(message, client.format, isNative);
  const signature = encodeEnvelope({ message, reminder }, [
    { type: 'text', text: streamed?.text ?? '' },
    ...parts,
    ...calls,
  ]);
  const citations = streamed?.text && mergeCitations(message.content, streamed.openText);
  if (citations) parts.unshift({ ...citations, native: isNative ? citations.native : undefined });
  const clientParts = signature ? attachEnvelope(parts, calls, signature, client.format) : [...parts, ...calls];
  return client.replaysByReference
    ? addItemIndex(clientParts, streamed?.text, client.format.wire, client.info)
    : clientParts;
}
