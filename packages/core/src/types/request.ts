import type { Json, JsonObject } from '../util/json.ts';
import type { Message, ToolCall, ToolResult } from './messages.ts';
import type { Model } from './model.ts';
import type { Reply } from './reply.ts';
import type { Settings } from './settings.ts';
import type { AnyTool, Schema } from './tool.ts';
import type { Usage } from './usage.ts';

/** A request to a model. */
export interface Request<T extends AnyTool = AnyTool, Output extends Schema = Schema> extends Settings {
  readonly model: Model;
  readonly messages: readonly Message[];
  readonly tools?: readonly T[];
  /** The default for tools that do not set `strict`. Default `false`. */
  readonly strict?: boolean | 'require';
  /** The schema of the final answer, which is validated and returned as `output`. */
  readonly output?: Output;
  /** Enables prompt caching on providers where it is opt-in. Default `true` in `run`. */
  readonly cache?: boolean;
  /** Fields for one provider's request body, keyed by provider. Other providers ignore them. */
  readonly providerOptions?: Readonly<Record<string, JsonObject>>;
  /**
   * Retries after a transient error or a missing required call. Default 2. With 0, each model gets one HTTP request.
   */
  readonly retries?: number;
  /**
   * The first retry delay in milliseconds, doubled for each later retry, unless the provider specifies one. Default
   * 500.
   */
  readonly retryDelay?: number;
  /** The timeout in milliseconds for one HTTP request, or for a stream to start. Default 600,000. */
  readonly timeout?: number;
  /** The maximum idle time of a stream, in milliseconds. Default 300,000. */
  readonly stallTimeout?: number;
  /** On `context_length`, whether to resend with old and large tool results shortened, or to throw. Default `'shorten'`. */
  readonly overflow?: 'shorten' | 'error';
  readonly signal?: AbortSignal;
  readonly hooks?: Hooks;
}

/** The HTTP request passed to `onRequest`. */
export interface RawRequest {
  readonly model: Model;
  readonly url: string;
  /** API keys and the values of custom headers are redacted. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: JsonObject;
}

/** The HTTP response passed to `onResponse`, after its body has ended or failed. */
export interface RawResponse {
  readonly model: Model;
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  /** The body as a string. For a stream, it contains all events. */
  readonly body: string;
}

/** The input and result types of each operation that `hooks.around` can wrap. */
export interface Operations {
  run: { input: { readonly model: Model }; result: { readonly usage: Usage; readonly stop: string } };
  generate: { input: { readonly request: Request }; result: Reply };
  tool: {
    input: { readonly call: ToolCall<string, Json>; readonly tool: AnyTool };
    result: { readonly result: ToolResult };
  };
}

/** Callbacks for logging and tracing. */
export interface Hooks {
  onRequest?(request: RawRequest): void;
  onResponse?(response: RawResponse): void;
  /** Wraps each run, each request to one model and each tool call, for tracing. Call `work` once and return its result. */
  readonly around?: {
    readonly [Name in keyof Operations]?: <Result extends Operations[Name]['result']>(
      input: Operations[Name]['input'],
      work: () => Promise<Result>,
    ) => Promise<Result>;
  };
}
