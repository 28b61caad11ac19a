import type { Json, JsonObject } from '../util/json.ts';
import type { HostedCall, HostedResult, Opaque, Source } from './messages.ts';
import type { Note, NoteCode, Stop } from './reply.ts';
import type { Usage } from './usage.ts';

/** A text or reasoning part that is being received. The wire sets its provider metadata. */
export interface BuilderText {
  readonly type: 'text' | 'reasoning';
  text: string;
  readonly phase?: 'commentary';
  sources?: Source[];
  signature?: string;
  native?: JsonObject;
}

/** A call that is being received. `name` is the wire name, which may be an alias. */
export interface BuilderCall {
  readonly type: 'tool_call';
  readonly id: string;
  name: string;
  readonly namespace?: string;
  approvalRequest?: string;
  isRemote?: boolean;
  /** The JSON text received so far, or an already parsed value. */
  arguments: Json;
  signature?: string;
  native?: JsonObject;
}

export type BuilderPart = BuilderText | BuilderCall | HostedCall | HostedResult | Opaque;

/** Receives the deltas that are appended to a `ReplyBuilder`. */
export interface BuilderListener {
  onText(delta: string, phase: BuilderText['phase']): void;
  onReasoning(delta: string): void;
  /** Called when a call starts and for each delta of its arguments. */
  onCall(call: BuilderCall, delta: Json): void;
  onHostedPart(part: HostedCall | HostedResult): void;
}

/** Accumulates the reply that a wire decodes. Streaming and non-streaming responses use the same methods. */
export interface ReplyBuilder {
  readonly parts: readonly BuilderPart[];
  /** Set it when the provider sends a finish reason. `'end'` is also correct for a reply with calls. */
  stop: Stop | undefined;
  rawStop: string | undefined;
  stopDetails: Json | undefined;
  responseId: string | undefined;
  responseModel: string | undefined;
  /** Stored as `origin.native`, and passed back to the same issuer as `native` of the assistant `WireMessage`. */
  native: JsonObject | undefined;
  readonly notes: readonly Note[];
  usage: Usage;
  /** Set it at the wire's end-of-stream marker. */
  ended: boolean;
  /** Set it when the provider reports that no call of this reply may be executed. The model receives this text. */
  callRejectionReason: string | undefined;
  /** Fields to add to the same request body in order to fetch the rest of an unfinished reply. */
  continuation: JsonObject | undefined;
  /** Appends to the current text part, or starts one if the type or `phase` differs. */
  appendText(delta: string, phase?: BuilderText['phase']): BuilderText;
  /** Appends to the current reasoning part, or starts one. */
  appendReasoning(delta: string): BuilderText;
  /** Ends the current text or reasoning part. */
  closePart(): void;
  /** Starts a call. A missing or duplicate `id` is replaced with a generated one. */
  startCall(id: string | null | undefined, name: string, namespace?: string): BuilderCall;
  /**
   * Whether the request declares a client-executed tool with this wire name. With `isBuiltIn`, a function of that name does
   * not count: a call to the vendor's tool must not run it.
   */
  hasTool(name: string, namespace?: string, isBuiltIn?: boolean): boolean;
  /** Adds a complete call that the provider executes itself. Only a part with `native` is replayed to its issuer as it is. */
  addHostedCall(call: Omit<HostedCall, 'type'>): void;
  addHostedResult(result: Omit<HostedResult, 'type'>): void;
  /** Adds a citation to `part`, by default the last text part. Its span is relative to that part. */
  addSource(source: Source, part?: BuilderText): void;
  /** Appends JSON text to the arguments of `call`, or sets them if `delta` is not a string. */
  appendArguments(call: BuilderCall, delta: Json): void;
  /** Adds a part that has no canonical form. */
  addOpaque(value: JsonObject): void;
  addNote(code: NoteCode, message: string): void;
  /**
   * Reports a finish reason, item or event that the wire cannot classify, as in `the finish reason "x"`. The stop becomes
   * `'unknown'`, and no call of the reply is executed.
   */
  markUnknown(description: string): void;
  /**
   * Reports a call to a vendor's tool that was declared through `providerOptions`, so that nothing can answer it. The stop
   * becomes `'unknown'`, and `run` throws an error that recommends the function `factoryName`.
   */
  markUnanswerable(description: string, factoryName: string): void;
}
