import type { Json, JsonObject, ToolwireError } from '@toolwire/core';
import type { ModelWire } from '@toolwire/core/internal';

/**
 * Rules for fields that have no canonical form, keyed by dotted path. Unlisted fields are rejected: if forwarded,
 * they could direct an upstream router to another model or URL.
 */
interface FieldRules {
  /** Objects whose properties are classified individually. */
  readonly groups?: readonly string[];
  /** Values that have no effect, in addition to `null`, empty arrays and empty objects. */
  readonly neutral?: Readonly<Record<string, Json>>;
  /** Fields whose behaviour the gateway already provides. */
  readonly ignored?: readonly string[];
  /** Account metadata. Forwarded to `vendor`, and omitted with a note for other providers. */
  readonly labels: readonly string[];
  /** Tuning parameters. Forwarded to models that use this wire, and omitted with a note for others. */
  readonly hints: readonly string[];
  /** Forwarded to models that use this wire, and rejected for others. */
  readonly native: readonly string[];
  /** Predicates for values of a native field that are no-ops on other models. Such values are treated as hints. */
  readonly idle?: Readonly<Record<string, (value: Json) => boolean>>;
  /** Matches built-in tools that the vendor executes. Calls to other built-in tools cannot be validated. */
  readonly serverTools?: RegExp;
  /** The reason why each field is always rejected. The path may end in an array element. */
  readonly rejected: Readonly<Record<string, string>>;
}

/** An API format that the gateway accepts from clients. */
export interface Format {
  readonly wire: ModelWire;
  /** The provider names of the vendor that defines the format. */
  readonly vendor: readonly string[];
  /** The location of the envelope: a reasoning part, or (`part`) the first call or else the last text part. */
  readonly carrier: 'reasoning' | 'part';
  /** The signature of reasoning without an envelope, in formats whose clients replay unsigned reasoning as text. */
  readonly placeholderSignature?: string;
  /** An event that clients ignore. An SSE comment does not reset their idle timers. If undefined, the heartbeat is an empty text delta. */
  readonly keepAlive?: string;
  readonly fields: FieldRules;
  /** Whether refusal text is encoded in a separate field. */
  readonly hasRefusalField?: boolean;
  /** Whether `body` requests reasoning, in formats whose clients otherwise assume that the first part is text. */
  showsReasoning?(body: JsonObject): boolean;
  /** Returns an error body that overrides the wire's default, or `undefined`. */
  encodeError?(error: ToolwireError): object | undefined;
  /** Returns `body` with the content of the items that the gateway issued. */
  expandItems?(body: JsonObject): JsonObject;
  /** If `body` requests a compaction, returns a body that requests a summary instead. */
  toSummaryRequest?(body: JsonObject): JsonObject | undefined;
  /** Whether the client will replay the reply as references to its items. */
  replaysByReference?(body: JsonObject, userAgent: string | undefined): boolean;
  /** Returns `body` without the content that only `vendor` may receive. */
  removeVendorContent?(body: JsonObject): JsonObject;
  /** Whether `body` requests prompt caching. Without this method, every request with tools is cached. */
  requestsCache?(body: JsonObject): boolean;
  /** Encodes an entry of the model list in the vendor's format. */
  encodeModel(name: string): object;
  encodeModelList(models: readonly object[], names: readonly string[]): object;
}

export const NO_STATE = 'it stores nothing. Send the whole conversation with each request';
export const SINGLE_REPLY = 'it gives one reply. Send several requests';
export const TEXT_ONLY = 'it gives text and calls only';
