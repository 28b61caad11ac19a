import type { Json, JsonObject } from '@toolwire/core';
import type { HOSTED_TYPES } from './tool-types.ts';

export type CacheControl = { type: 'ephemeral' };
type ImageType = 'image/jpeg' | 'image/png' | 'image/gif' | 'image/webp';
type UrlSource = { type: 'url'; url: string };

export type Citation = {
  type: 'web_search_result_location';
  url: string;
  title: string | null;
  cited_text: string;
  encrypted_index: string;
};

export type TextBlock = { type: 'text'; text: string; citations?: Citation[] | null; cache_control?: CacheControl };

export type ContentBlock =
  | TextBlock
  | { type: 'image'; source: { type: 'base64'; media_type: ImageType; data: string } | UrlSource }
  | {
      type: 'document';
      source:
        | { type: 'base64'; media_type: 'application/pdf'; data: string }
        | { type: 'text'; media_type: 'text/plain'; data: string }
        | UrlSource;
      title?: string;
    };

export type ResultBlock = {
  type: 'tool_result';
  tool_use_id: string;
  content?: string | (ContentBlock | { type: 'tool_reference'; tool_name: string })[];
  is_error?: boolean;
  toolset_name?: string | null;
};

export type CallBlock = {
  type: 'tool_use';
  id: string;
  name: string;
  input: JsonObject;
  caller?: { type: 'direct' } | { type: 'code_execution_20260120'; tool_id: string };
  toolset_name?: string | null;
};

/** The reply blocks other than those of server tools. */
export type ReplyBlock =
  | TextBlock
  | CallBlock
  | { type: 'thinking'; thinking: string; signature: string }
  | { type: 'redacted_thinking'; data: string };

export type Block = (ContentBlock | ResultBlock | ReplyBlock) & { cache_control?: CacheControl };

export type Turn =
  | { role: 'user'; content: string | Block[] }
  | { role: 'assistant'; content: string | Block[] }
  | { role: 'system'; content: string | (TextBlock | ToolAddition)[]; output_config?: { effort?: MessagesEffort } };

type ToolAddition = { type: 'tool_addition'; tool: { type: 'tool_definition'; definition: ToolDeclaration } };

type WebOptions = {
  allowed_callers?: 'direct'[];
  allowed_domains?: string[];
  blocked_domains?: string[];
  max_uses?: number;
};

export type ToolDeclaration = { cache_control?: CacheControl } & (
  | { type: 'computer_toolset_20260801'; defer_loading?: undefined }
  | ({ defer_loading?: boolean } & (
      | { name: string; description?: string; input_schema: { type: 'object' }; strict?: boolean }
      | { type: 'bash_20250124'; name: 'bash' }
      | { type: 'text_editor_20250728'; name: 'str_replace_based_edit_tool' }
      | { type: 'memory_20250818'; name: 'memory' }
      | {
          type: 'computer_20250124' | 'computer_20251124';
          name: 'computer';
          display_width_px: number;
          display_height_px: number;
        }
      | (WebOptions & { type: HostedType<'web_search'>; name: 'web_search'; user_location?: { type: 'approximate' } })
      | (WebOptions & { type: HostedType<'web_fetch'>; name: 'web_fetch' })
      | { type: HostedType<'code_execution'>; name: 'code_execution' }
    ))
);

type HostedType<Name extends keyof (typeof HOSTED_TYPES)[2026]> = (typeof HOSTED_TYPES)[2025 | 2026][Name];

export type MessagesToolChoice =
  | { type: 'none' }
  | { type: 'auto' | 'any'; disable_parallel_tool_use?: boolean }
  | { type: 'tool'; name: string; disable_parallel_tool_use?: boolean };

export type Thinking =
  | { type: 'adaptive'; display?: 'summarized' }
  | { type: 'enabled'; budget_tokens: number }
  | { type: 'disabled' }
  | { type: 'between_tools' };

export type MessagesEffort = 'low' | 'medium' | 'high' | 'xhigh' | 'max';
export type OutputFormat = { type: 'json_schema'; schema: JsonObject };

export interface MessagesRequest {
  model: string;
  max_tokens: number;
  system?: string | TextBlock[];
  messages: Turn[];
  tools?: ToolDeclaration[];
  tool_choice?: MessagesToolChoice;
  thinking?: Thinking;
  output_config?: { effort?: MessagesEffort; format?: OutputFormat };
  stop_sequences?: string[];
  cache_control?: CacheControl;
  container?: string;
  stream?: boolean;
  /** These two exist only in the 2023 version of the API. */
  temperature?: number;
  top_p?: number;
}

export interface MessagesUsage {
  input_tokens?: number | null;
  output_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  output_tokens_details?: { thinking_tokens?: number } | null;
  server_tool_use?: { web_search_requests?: number; web_fetch_requests?: number } | null;
  iterations?: (MessagesUsage & { type: string })[] | null;
}

/** The fields that a stream sends in `message_delta`. */
export interface MessageEnd {
  stop_reason?: string | null;
  stop_details?: Json;
  container?: { id: string; expires_at?: string } | null;
}

export interface MessagesResponse extends MessageEnd {
  id?: string;
  model?: string;
  content?: ReplyBlock[] | null;
  usage?: MessagesUsage | null;
  error?: Json;
}

/** Any delta. `type` determines which field is set. */
export type Delta = MessageEnd & {
  type?: string;
  text: string;
  partial_json: string;
  thinking: string;
  signature: string;
  citation: Citation;
};

/** Any stream event. `type` determines which fields are set. */
export interface MessagesEvent {
  type?: string;
  index: number;
  incomplete?: boolean;
  delta: Delta;
  content_block: ReplyBlock;
  message: MessagesResponse;
  usage?: MessagesUsage | null;
  error?: Json;
}
