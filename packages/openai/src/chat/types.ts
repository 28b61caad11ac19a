import type { Effort, Json, JsonObject, TextGrammar } from '@toolwire/core';

export interface ChatText {
  type: 'text';
  text: string;
}

/** The content parts that OpenAI accepts in a user message. */
export type OpenAIPart =
  | ChatText
  | { type: 'image_url'; image_url: { url: string } }
  | { type: 'file'; file: { file_data?: string; filename?: string } }
  | { type: 'input_audio'; input_audio: { data: string; format: 'wav' | 'mp3' } };

/** A content part, with those that variants of the format add. */
export type ChatPart =
  | OpenAIPart
  | { type: 'document_url'; document_url: string; document_name?: string }
  | { type: 'thinking'; thinking: ChatText[]; signature?: string };

export interface ChatRefusal {
  type: 'refusal';
  refusal: string;
}

export interface ChatCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  /** Google's compatible endpoint stores the signature of a call here. */
  extra_content?: { google?: { thought_signature?: string } };
}

/** A call to a tool with free-text input. */
export interface ChatCustomCall {
  id: string;
  type: 'custom';
  custom: { name: string; input: string };
}

/** The fields in which compatible hosts return reasoning, and expect it back. */
export interface ChatReasoning {
  reasoning?: string | null;
  reasoning_content?: string | null;
  reasoning_signature?: string;
  reasoning_details?: JsonObject[];
  extra_content?: JsonObject;
}

/** An assistant's turn as it is sent. */
export interface ChatAssistant<Part = ChatPart> extends ChatReasoning {
  role: 'assistant';
  content: string | Part[] | null;
  tool_calls?: (ChatCall | ChatCustomCall)[];
  /** OpenRouter's generated images. */
  images?: { type?: 'image_url'; image_url: { url: string } }[];
}

export type ChatMessage<Part = ChatPart> =
  | { role: 'system' | 'developer'; content: string }
  | { role: 'user'; content: string | Part[] }
  | ChatAssistant<Exclude<Part, Exclude<OpenAIPart, ChatText>>>
  | { role: 'tool'; tool_call_id: string; content: string | Exclude<Part, Exclude<OpenAIPart, ChatText>>[] };

export type NamedTool = { type: 'function'; function: { name: string } } | { type: 'custom'; custom: { name: string } };

export type ChatToolChoice =
  | 'auto'
  | 'none'
  | 'required'
  | NamedTool
  | { type: 'allowed_tools'; allowed_tools: { mode: 'auto' | 'required'; tools: NamedTool[] } };

export interface ChatFunctionTool {
  type: 'function';
  function: { name: string; description?: string; parameters?: JsonObject; strict?: boolean };
}

/** A tool with free-text input. */
export interface ChatCustomTool {
  type: 'custom';
  custom: { name: string; description?: string; format?: { type: 'text' } | { type: 'grammar'; grammar: TextGrammar } };
}

export type ChatTool = ChatFunctionTool | ChatCustomTool;

/** A tool that Groq or OpenRouter executes. */
export interface ChatHostedTool {
  type: string;
  parameters?: JsonObject;
}

/** With `Part` as {@link OpenAIPart}, this is the request that OpenAI accepts. */
export interface ChatRequest<Part = ChatPart> {
  model: string;
  messages: ChatMessage<Part>[];
  tools?: ChatTool[];
  tool_choice?: ChatToolChoice;
  parallel_tool_calls?: boolean;
  response_format?:
    | { type: 'json_schema'; json_schema: { name: string; schema: JsonObject; strict?: boolean } }
    | { type: 'json_object'; json_schema?: undefined };
  reasoning_effort?: Effort;
  max_tokens?: number;
  max_completion_tokens?: number;
  temperature?: number;
  top_p?: number;
  stop?: string | string[];
  store?: boolean;
  stream?: boolean;
  stream_options?: { include_usage: boolean };
}

/** A call or a fragment of one. In practice hosts omit any of these fields. */
export interface CallFragment {
  index?: number | null;
  id?: string | null;
  type?: string;
  function?: { name?: string | null; arguments?: Json };
  custom?: Partial<ChatCustomCall['custom']>;
  extra_content?: ChatCall['extra_content'];
}

export interface UrlCitation {
  url?: string;
  title?: string;
  /** OpenRouter's excerpt of the page. */
  content?: string;
  start_index?: number;
  end_index?: number;
}

/** Some hosts put the fields of `url_citation` in the annotation itself. */
export interface ChatAnnotation extends UrlCitation {
  type: string;
  url_citation?: UrlCitation;
  document_citation?: UrlCitation & { document_id: string };
}

/** A call that Groq executed. A stream sends it first without `output`, and then with it. */
export interface ExecutedTool {
  index: number;
  type: string;
  arguments?: string;
  output?: string | null;
  search_results?: { results?: UrlCitation[] | null } | null;
  browser_results?: UrlCitation[];
  code_results?: { png?: string }[];
}

/** An assistant's turn, or a delta of one, as it is received. */
export interface ChatDelta extends ChatReasoning {
  content?: string | ChatPart[] | null;
  refusal?: string | null;
  annotations?: ChatAnnotation[] | null;
  executed_tools?: ExecutedTool[] | null;
  images?: ChatAssistant['images'] | null;
  /** Mistral numbers the messages of a reply, which include the results of the calls that it executed. */
  index?: number | null;
  role?: string | null;
  tool_call_id?: string | null;
  tool_calls?: CallFragment[] | null;
  function_call?: CallFragment['function'] | null;
}

export interface ChatUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
  prompt_token_details?: { cached_tokens?: number } | null;
  num_cached_tokens?: number;
  prompt_cache_hit_tokens?: number;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
  /** US dollars on OpenRouter and Vercel's gateway. Perplexity sends an object. */
  cost?: Json;
  server_tool_use_details?: { web_search_requests?: number | null } | null;
}

/** A non-streaming response, or one chunk of a stream. */
export interface ChatResponse {
  id?: string;
  model?: string;
  choices?: {
    index?: number;
    message?: ChatDelta;
    messages?: ChatDelta[];
    delta?: ChatDelta;
    finish_reason?: string | null;
    error?: Json;
  }[];
  usage?: ChatUsage | null;
  error?: Json;
  x_groq?: { usage?: ChatUsage; error?: Json };
}
