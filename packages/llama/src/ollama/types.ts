import type { Effort, Json, JsonObject } from '@toolwire/core';

/** Older servers omit `id`. */
export interface OllamaCall {
  id?: string;
  function: { index?: number; name: string; arguments?: Json };
}

export interface OllamaMessage {
  role: string;
  content?: string | null;
  thinking?: string;
  /** Base64, with no media type. */
  images?: string[] | null;
  tool_calls?: OllamaCall[] | null;
  tool_name?: string;
  /** The equivalent of `tool_name` in Chat Completions clients. */
  name?: string;
  tool_call_id?: string;
}

export interface OllamaTool {
  type: 'function';
  function: { name: string; description?: string; parameters?: JsonObject };
}

export interface OllamaRequest {
  model: string;
  messages: OllamaMessage[];
  tools?: OllamaTool[];
  format?: 'json' | '' | JsonObject;
  think?: boolean | Effort;
  options?: { num_predict?: number; temperature?: number; top_p?: number; stop?: readonly string[] };
  stream?: boolean;
  truncate?: boolean;
  shift?: boolean;
}

/** A non-streaming response or one line of a stream. Token counts of zero are omitted. */
export interface OllamaResponse {
  model?: string;
  created_at?: string;
  message?: OllamaMessage;
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  prompt_eval_cached_count?: number;
  eval_count?: number;
  error?: Json;
}
