import type { ErrorKind, Hooks, Model, NoteCode, Usage } from '@toolwire/core';

/** The log entry of one request. It contains no request or response content. */
export interface LogEntry {
  /** The caller's format, such as `openai-chat`. */
  readonly format: string;
  /** For a failed stream, the HTTP status of its error. 499 if the client disconnected. */
  readonly status: number;
  readonly milliseconds: number;
  /** The model that generated the reply, as `provider/id`. */
  readonly model?: string;
  readonly usage?: Usage;
  readonly notes?: readonly NoteCode[];
  readonly error?: ErrorKind;
}

/** The gateway's configuration. */
export interface GatewayOptions {
  /** Resolves the `model` string of a request. It may return a `fallback()`. */
  readonly model: (name: string) => Model;
  /**
   * The allowed model names, which `/v1/models` lists. A name with `*` is a pattern, and is itself passed to `model` for
   * the names that it matches. If undefined, every name is passed to `model`.
   */
  readonly names?: readonly string[];
  /** Whether to omit the hosted tools that the model `name` lacks, with a note. By default such a request is a 400. */
  readonly omitHostedTools?: (name: string) => boolean;
  /** The maximum retry count after a transient error, and after an invalid call. Default 1, since clients also retry. */
  readonly retries?: number;
  /** The maximum request body size, in bytes. Default 32 MiB. */
  readonly bodyLimit?: number;
  /** Core's hooks, for every upstream request. */
  readonly hooks?: Hooks;
  /** Called once per request, when its response ends. Model listings and health checks are not logged. */
  readonly log?: (entry: LogEntry) => void;
}
