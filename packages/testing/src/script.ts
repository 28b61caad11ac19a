import type { DecodedRequest, ErrorKind, HostedResult, Json, JsonObject, Source, Stop, Usage } from '@toolwire/core';

/** The wire formats that the fake provider supports. */
export type WireName = 'openai-responses' | 'openai-chat' | 'anthropic' | 'gemini' | 'mistral' | 'ollama' | 'bedrock';

/** A scripted tool call, with the name and arguments that the handler should receive. */
export interface ScriptedCall {
  readonly name: string;
  readonly namespace?: string;
  /** Properties whose value is `undefined` are omitted. */
  readonly arguments?: { readonly [key: string]: Json | undefined };
  /** Defaults to an id in the format of the real service. */
  readonly id?: string;
  /** The text of a pending safety check. Only the native computer tools of OpenAI and Gemini carry one. */
  readonly approvalRequest?: string;
}

/** A call that the provider executes, with its result. */
export interface ScriptedHostedCall extends Partial<Pick<HostedResult, 'content' | 'sources' | 'files' | 'isError'>> {
  readonly name: 'web_search' | 'web_fetch' | 'code_execution';
  /** `{ query }`, `{ url }` or `{ code }`. */
  readonly input: JsonObject;
}

/** The model output for one turn. It ignores `toolChoice`, so it can simulate a non-compliant model. */
export interface Answer {
  readonly text?: string;
  /** The citations of `text`. The default span is all of it. */
  readonly sources?: readonly Source[];
  readonly reasoning?: string;
  /** They precede `text`. */
  readonly hostedCalls?: readonly ScriptedHostedCall[];
  readonly calls?: readonly ScriptedCall[];
  readonly stop?: Stop;
  /** Defaults to a token for every four characters. */
  readonly usage?: Usage;
}

/** An error as the provider reports it. */
export interface ScriptedError {
  /** Defaults to the usual status of `kind`, or else 500. */
  readonly status?: number;
  /** Defaults to the error kind that corresponds to `status`. */
  readonly kind?: ErrorKind;
  readonly message?: string;
  /** The retry delay that the provider requests, in milliseconds. */
  readonly retryAfter?: number;
}

/** A scripted failure. */
export type Failure =
  /** An HTTP error in the wire's own format. */
  | ({ readonly fail: 'http' } & ScriptedError)
  /** Streams the answer, then an error instead of the final event. For a non-streaming request, an HTTP error. */
  | ({ readonly fail: 'midstream' } & ScriptedError & Answer)
  /** The connection resets or stalls after `after` bytes of the body, or before the headers if `after` is omitted. */
  | ({ readonly fail: 'reset' | 'stall'; readonly after?: number } & Answer)
  /** The body is truncated without an error after `after` bytes (default: half of the body). */
  | ({ readonly fail: 'cut'; readonly after?: number } & Answer);

/** One response. A string is an answer with that text. */
export type Turn = string | Answer | Failure;

/** A decoded request, with tool names and schemas as they were sent on the wire. */
export interface ReceivedRequest extends DecodedRequest {
  readonly wire: WireName;
  readonly model: string;
  readonly stream: boolean;
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: JsonObject;
  /** Aborts if the client cancels the request or the response body. */
  readonly signal: AbortSignal;
  /** The validation error, if the request was rejected. A rejected request does not consume a turn. */
  readonly refusal?: string;
}

/** An array of turns, or a function that returns each turn. `index` is the zero-based index among accepted requests. */
export type Script = readonly Turn[] | ((request: ReceivedRequest, index: number) => Turn | Promise<Turn>);
