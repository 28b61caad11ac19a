import type { Effort, Json, JsonObject } from '@toolwire/core';
import type { CallItem, InputPart, MessageItem, OutputItem, Phase, ReasoningItem, ResultItem } from './item-types.ts';

export type NamedDeclaration =
  | { type: 'function'; name: string; description?: string; parameters: JsonObject; strict: boolean }
  | {
      type: 'custom';
      name: string;
      description?: string;
      format?: { type: 'text' } | { type: 'grammar'; syntax: 'lark' | 'regex'; definition: string };
    };

export type Declaration =
  | NamedDeclaration
  | { type: 'namespace'; name: string; description: string; tools: NamedDeclaration[] }
  | { type: 'shell'; environment?: { type: 'local' } }
  | { type: 'apply_patch' }
  | { type: 'computer' }
  | { type: 'web_search'; filters?: { allowed_domains: string[] }; user_location?: { type: 'approximate' } }
  | { type: 'code_interpreter'; container: { type: 'auto' } };

/** The items that the wire constructs. It also replays hosted and opaque items as they were received. */
export type InputItem =
  | MessageItem
  | ReasoningItem
  | CallItem
  | ResultItem
  | { type: 'additional_tools'; role: 'developer'; tools: Declaration[] }
  | {
      type?: undefined;
      role: 'system' | 'developer' | 'user' | 'assistant';
      content: string | InputPart[];
      phase?: Phase;
    };

export type ToolReference =
  | { type: 'function'; name: string }
  | { type: 'custom'; name: string }
  | { type: 'shell' }
  | { type: 'apply_patch' }
  | { type: 'computer' }
  | { type: 'code_interpreter' };

export type ResponsesToolChoice =
  | 'auto'
  | 'none'
  | 'required'
  | ToolReference
  | { type: 'allowed_tools'; mode: 'auto' | 'required'; tools: (ToolReference | { type: 'web_search' })[] };

export interface ResponsesRequest {
  model: string;
  instructions?: string;
  input: InputItem[];
  tools?: Declaration[];
  tool_choice?: ResponsesToolChoice;
  parallel_tool_calls?: boolean;
  text?: {
    format?:
      | { type: 'json_schema'; name: string; schema: JsonObject; strict?: boolean }
      | { type: 'json_object'; schema?: undefined };
  };
  reasoning?: { effort?: Effort; summary?: 'auto' };
  max_output_tokens?: number;
  temperature?: number;
  top_p?: number;
  include?: (
    | 'reasoning.encrypted_content'
    | `web_search_call.${'results' | 'action.sources'}`
    | 'code_interpreter_call.outputs'
  )[];
  store?: boolean;
  stream?: boolean;
}

export interface ResponsesUsage {
  input_tokens?: number;
  output_tokens?: number;
  total_tokens?: number;
  input_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  output_tokens_details?: { reasoning_tokens?: number } | null;
}

export interface ResponsesResponse {
  id?: string;
  model?: string;
  input_transformations?: { reason: string }[] | null;
  status?: string;
  output?: OutputItem[] | null;
  incomplete_details?: { reason?: string } | null;
  error?: Json;
  usage?: ResponsesUsage | null;
  tool_usage?: { web_search?: { num_requests: number } } | null;
}

/** Any stream event. `type` determines which fields are set. */
export interface ResponsesEvent {
  type?: string;
  output_index?: number;
  summary_index?: number;
  item_id?: string;
  delta: string;
  item: OutputItem;
  response: ResponsesResponse;
  error?: Json;
}
