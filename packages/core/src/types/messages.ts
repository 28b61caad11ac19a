import type { JsonObject } from '../util/json.ts';

/** Provider-specific data on a part. It is sent back unmodified to that provider, and never to another. */
export interface ProviderMetadata {
  /** The provider's signature over its reasoning, or an encrypted copy of it. */
  readonly signature?: string;
  /** Other fields that the wire needs in order to replay the part. */
  readonly native?: JsonObject;
}

/** A document that the model cites, or that a hosted tool found. */
export interface Source {
  /** For a file that has no URL, the provider's id for it. */
  readonly url: string;
  readonly title?: string;
  /** The passage of the document that is cited. */
  readonly citedText?: string;
  /** The span of the model's text that the citation supports, in UTF-16 code units. `end` is exclusive. */
  readonly start?: number;
  readonly end?: number;
}

/** A text part. */
export interface Text extends ProviderMetadata {
  readonly type: 'text';
  readonly text: string;
  /** Set on the model's remarks about its progress, as opposed to its answer. */
  readonly phase?: 'commentary';
  /** The citations of this part, with spans relative to its `text`. */
  readonly sources?: readonly Source[];
}

/** An image, as base64 `data` or at a `url`. */
export type Image =
  | { readonly type: 'image'; readonly mediaType: string; readonly data: string }
  | { readonly type: 'image'; readonly url: string };

/** A PDF or other file, as base64 `data` or at a `url`. */
export type File =
  | { readonly type: 'file'; readonly mediaType: string; readonly data: string; readonly name?: string }
  | { readonly type: 'file'; readonly mediaType: string; readonly url: string; readonly name?: string };

/** The model's reasoning, or a summary of it. `text` is empty if the provider redacts it. */
export interface Reasoning extends ProviderMetadata {
  readonly type: 'reasoning';
  readonly text: string;
}

/** The model's request to run a tool. */
export interface ToolCall<Name extends string = string, Arguments = JsonObject> extends ProviderMetadata {
  readonly type: 'tool_call';
  readonly id: string;
  readonly name: Name;
  readonly namespace?: string;
  readonly arguments: Arguments;
  /** If set, the reason why the call must not be executed. */
  readonly rejected?: string;
  /** The original argument text, if it could not be parsed as an arguments object. */
  readonly raw?: string;
  /** If set, why the provider requires an approval of this call, such as a pending safety check. */
  readonly approvalRequest?: string;
  /** The provider executes the call once it is approved, as with a remote MCP server. It needs no declared tool. */
  readonly isRemote?: boolean;
}

/** A call that the provider executed itself. It needs no `ToolResult`. */
export interface HostedCall extends ProviderMetadata {
  readonly type: 'hosted_call';
  readonly id: string;
  /** `web_search`, `web_fetch`, `code_execution`, or the vendor's name for another tool. */
  readonly name: string;
  readonly input: JsonObject;
}

/** A file that a hosted tool generated, as base64 `data`, at a `url`, or under the provider's `id`. */
export interface GeneratedFile {
  readonly id?: string;
  readonly name?: string;
  readonly mediaType?: string;
  readonly url?: string;
  readonly data?: string;
}

/** The result of a {@link HostedCall}. */
export interface HostedResult extends ProviderMetadata {
  readonly type: 'hosted_result';
  readonly callId: string;
  readonly name: string;
  /** The output as text, as far as the provider discloses it. */
  readonly content: string;
  readonly sources?: readonly Source[];
  readonly files?: readonly GeneratedFile[];
  readonly isError?: boolean;
}

/** A part with no canonical form, such as a provider's compaction of the history. */
export interface Opaque {
  readonly type: 'opaque';
  readonly value: JsonObject;
}

/** The result of one tool call. */
export interface ToolResult {
  readonly type: 'tool_result';
  readonly callId: string;
  readonly content: string | readonly ContentPart[];
  readonly isError?: boolean;
  /** The qualified names of the `deferred` tools that this result loads. */
  readonly loadedTools?: readonly string[];
}

/** A part of a user message or a tool result. */
export type ContentPart = Text | Image | File;

/** A part of an assistant message. */
export type AssistantPart = Text | Reasoning | ToolCall | HostedCall | HostedResult | Opaque;

/** A request change that avoids a known provider error. */
export type RequestWorkaround =
  | 'no_strict'
  | 'no_forcing'
  | 'no_past_reasoning'
  | 'no_native_output'
  | 'no_native_tools'
  | 'no_reasoning_summary'
  | 'no_images'
  | 'no_new_media'
  | 'no_past_media'
  | 'no_temperature'
  | 'no_top_p'
  | `max_temperature:${number}`
  | `max_history:${number}`
  | `efforts:${string}`;

/** The source of an assistant message, and the data required to replay it. Store it with the message. */
export interface Origin {
  /** The provider name, followed by `@host` if a custom base URL was used. */
  readonly provider: string;
  readonly model?: string;
  /** The instruction that was appended to the request that produced this message. */
  readonly instruction?: string;
  /** A fingerprint of that request, for providers whose signatures cover the entire preceding prompt. */
  readonly prefix?: number;
  readonly remedies?: readonly RequestWorkaround[];
  /** The provider paused this turn, and continues it when the message is sent back. */
  readonly paused?: boolean;
  /** On a message with calls: `<conversation id>-<message id>`, both random. Idempotency keys are derived from it. */
  readonly nonce?: string;
  /** Provider state that belongs to the message rather than to a part, such as a container id. */
  readonly native?: JsonObject;
}

/** Instructions for the model. */
export interface SystemMessage {
  readonly role: 'system';
  readonly content: string;
}

/** A message from the user. */
export interface UserMessage {
  readonly role: 'user';
  readonly content: string | readonly ContentPart[];
}

/** A message from the model. */
export interface AssistantMessage {
  readonly role: 'assistant';
  readonly content: string | readonly AssistantPart[];
  readonly origin?: Origin;
}

/** The results of the calls in the preceding assistant message. */
export interface ToolMessage {
  readonly role: 'tool';
  readonly content: readonly ToolResult[];
}

/** One message of a conversation: plain JSON that can be stored and sent to any provider. */
export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

/** Normalizes `content` to an array of parts. */
export const getParts = <Part>(content: string | readonly Part[]): readonly (Part | Text)[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

/** Joins the text parts of `content` with `separator`. */
export function getText(
  content: string | readonly { readonly type: string; readonly text?: string }[],
  separator = '',
): string {
  if (typeof content === 'string') return content;
  let text = '';
  for (const part of content) if (part.type === 'text') text += (text && separator) + part.text;
  return text;
}

/** The tool calls in `content`. */
export const getToolCalls = (content: AssistantMessage['content']): ToolCall[] =>
  typeof content === 'string' ? [] : content.filter((part) => part.type === 'tool_call');

export const createErrorResult = (callId: string, content: string): ToolResult => ({
  type: 'tool_result',
  callId,
  content,
  isError: true,
});

/**
 * The error result for a call that was not executed. Its text is sent to the model and hashed, so it must not change.
 */
export const createNotExecutedResult = (callId: string, reason: string): ToolResult =>
  createErrorResult(callId, `Not run: ${reason}`);

/** Joins the text parts of `content`, without commentary unless there is no other text. */
export const getAnswerText = (content: AssistantMessage['content']): string =>
  typeof content === 'string'
    ? content
    : getText(content.filter((part) => part.type === 'text' && !part.phase)) || getText(content);
