import type { Json, JsonObject } from '../util/json.ts';
import type { ProviderErrorInfo, ToolwireError } from './errors.ts';
import type { AssistantPart, Message, SystemMessage, ToolCall, ToolResult, UserMessage } from './messages.ts';
import type { Profile } from './profile.ts';
import type { Note, Stop, StreamEvent } from './reply.ts';
import type { ReplyBuilder } from './reply-builder.ts';
import type { Settings } from './settings.ts';
import type { AnyTool } from './tool.ts';
import type { Usage } from './usage.ts';

/** A tool whose name and schema are valid for the model. */
export interface WireTool {
  readonly name: string;
  readonly description?: string;
  readonly parameters: JsonObject;
  readonly strict: boolean;
  /** `'text_input'`, a `builtIn.type` or a hosted type that the profile lists. Undefined for a function. */
  readonly kind?: string;
  readonly isHosted?: boolean;
  /** The grammar of a text input, or the options of a built-in or hosted tool. */
  readonly config?: JsonObject;
  /** Set only if the profile lists `'namespace'` in `nativeTools`. */
  readonly namespace?: string;
  readonly namespaceDescription?: string;
  /** Fields to merge into the declaration. */
  readonly providerOptions?: JsonObject;
}

/** A past call. `kind` is that of its tool in this request, unless another provider made it and it was rejected. */
export interface WireCall extends ToolCall {
  readonly kind?: string;
}

export type WirePart = Exclude<AssistantPart, ToolCall> | WireCall;

/** A tool result with the tool name of its call. */
export interface WireResult extends ToolResult {
  readonly name: string;
  /** The `kind` of its call. */
  readonly kind?: string;
  /** With `loadsToolsLate`: the tools to declare after the results of this turn. */
  readonly lateTools?: readonly WireTool[];
}

/** A message that is valid at its position: non-empty, with each call's result in the next message, in call order. */
export type WireMessage =
  | SystemMessage
  | UserMessage
  | { readonly role: 'assistant'; readonly content: readonly WirePart[]; readonly native?: JsonObject }
  | { readonly role: 'tool'; readonly content: readonly WireResult[] };

/**
 * A request that is valid for its model, so a wire only has to serialize it. `toolChoice` and `parallelCalls` are set
 * only if there are tools, and only to values that the profile supports natively.
 */
export interface WireRequest extends Settings {
  readonly model: string;
  /** The leading system messages, concatenated. */
  readonly system?: string;
  readonly messages: readonly WireMessage[];
  readonly tools: readonly WireTool[];
  /** The `lateTools` of all results. They are not in `tools`, but `toolChoice` may name them. */
  readonly lateTools: readonly WireTool[];
  /** With `anyObject`, the schema accepts any object, so the format's JSON mode is sufficient. */
  readonly output?: { readonly schema: JsonObject; readonly strict: boolean; readonly anyObject?: boolean };
  readonly cache: boolean;
  /** The options for this provider. Core merges them into the encoded body. */
  readonly providerOptions?: JsonObject;
  readonly stream: boolean;
}

/** A note about data that an import omitted or changed. */
export interface ImportNote extends Note {
  /** Set if only this field is affected and no message content is missing. `path` then points into the body. */
  readonly field?: string;
}

/** A tool declaration from a request body. */
export interface DecodedTool extends Omit<AnyTool, 'execute' | 'needsApproval'> {
  readonly parameters?: JsonObject;
  readonly strict?: boolean;
}

/** A request body decoded to canonical values. Spread it into a request to continue the conversation. */
export interface DecodedRequest extends Settings {
  readonly messages: readonly Message[];
  readonly tools: readonly DecodedTool[];
  /** Contains `'~strict': false` if the body did not request strict output. */
  readonly output?: JsonObject;
  /** The body's fields that have no canonical form, with any such tools under `tools`. */
  readonly extra: JsonObject;
  /** A note for each part of a message, and each kind of field outside `extra`, that has no canonical form. */
  readonly notes: readonly ImportNote[];
}

/** The fields of a reply that a wire encodes. */
export interface WireReply {
  readonly message: { readonly content: string | readonly AssistantPart[] };
  readonly stop: Stop;
  readonly usage: Usage;
}

/** The metadata of an encoded response. */
export interface ResponseInfo {
  /** An alphanumeric string from which the wire derives its format-specific ids. */
  readonly id: string;
  readonly model: string;
  /** The maximum chunk length, in characters, of streamed text and arguments. */
  readonly pieceSize?: number;
  /** The request body, for formats whose responses depend on it. */
  readonly request?: JsonObject;
}

/** Encodes one streamed reply. Each method returns the framed text to send, which may be empty. */
export interface StreamEncoder {
  /**
   * Set if a signature covers only its own chunk. Signed text then bypasses `encodeDelta` and is written by
   * `encodePart`.
   */
  readonly signsCompleteParts?: boolean;
  /** `usage` is the input usage, if it is already known. */
  encodeStart(usage?: Usage): string;
  /** Appends `text` to the current part, or starts a new part if `type` differs. */
  encodeDelta(type: 'text' | 'reasoning', text: string): string;
  /** Ends a text or reasoning part that was streamed with `encodeDelta`, or encodes any other part completely. */
  encodePart(part: AssistantPart): string;
  encodeFinish(reply: Omit<WireReply, 'message'>): string;
  encodeError(error: ToolwireError): string;
}

/** A bidirectional mapping between canonical values and one format. It performs no repairs and no I/O. */
export interface Wire<P extends Profile = Profile> {
  readonly name: string;
  readonly framing: 'sse' | 'ndjson';

  /** The request path, relative to the base URL. */
  getPath(request: WireRequest): string;
  /** Headers that depend on the request, such as beta flags. */
  getHeaders?(request: WireRequest, profile: P): Readonly<Record<string, string>> | undefined;
  /** Fields that are `undefined` are not sent. A field named `tools` is cached, so it may depend only on
   * `tools`, `lateTools`, `model`, `cache`, `providerOptions` and whether there is a `system`. */
  encodeRequest(request: WireRequest, profile: P): object;
  decodeResponse(body: Json, builder: ReplyBuilder): void;
  /** Returns the decoder for one stream, which is called with the data string of each event. */
  decodeStream(builder: ReplyBuilder): (data: string) => void;
  /** Extracts the details of an error body other than its status and message. */
  decodeError?(body: Json): ProviderErrorInfo;

  decodeRequest(body: JsonObject): DecodedRequest;
  encodeResponse(reply: WireReply, info: ResponseInfo): object;
  createStreamEncoder(info: ResponseInfo): StreamEncoder;
  encodeError(error: ToolwireError): object;
}

/** A wire bound to one model: it records the issuer on imported messages and the model id in encoded responses. */
export interface ModelWire extends Omit<Wire, 'decodeRequest' | 'encodeResponse'> {
  /** Imports a request body in this format. Its signatures are attributed to this provider. */
  decodeRequest(body: unknown): DecodedRequest;
  /** Encodes `reply` as a response body in this format. */
  encodeResponse(reply: WireReply, info?: Partial<ResponseInfo>): JsonObject;
  /**
   * Encodes a complete reply, or the events of an in-flight one, as a stream in this format. Calls are written
   * complete, after the last event. If `source` fails or ends early, the stream ends with an error event.
   */
  encodeStream(
    source: WireReply | AsyncIterable<StreamEvent>,
    info?: Partial<ResponseInfo>,
  ): ReadableStream<Uint8Array>;
}
