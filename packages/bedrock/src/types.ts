// The parts of the Converse format that this adapter reads or writes. Binary values are base64 strings.
import type { Json, JsonObject } from '@toolwire/core';

export type ToolUse = { toolUseId: string; name: string; input: Json; type?: string };
export type ToolResult = { toolUseId: string; content: Block[]; status?: 'success' | 'error'; type?: string };
export type Media = { format: string; name?: string; source: { bytes?: string } };
export type Citation = { title?: string; sourceContent?: Block[]; location?: { web?: { url: string } } };

/** A union: exactly one field is set. */
export type Block = {
  text?: string;
  json?: Json;
  image?: Media;
  document?: Media;
  toolUse?: ToolUse;
  toolResult?: ToolResult;
  reasoningContent?: { reasoningText?: { text: string; signature?: string }; redactedContent?: string };
  citationsContent?: { content?: Block[]; citations?: Citation[] };
  cachePoint?: { type: 'default' };
};

export type Turn = { role: 'user' | 'assistant'; content: Block[] };

export type Tool = {
  toolSpec?: { name: string; description?: string; inputSchema: { json: JsonObject }; strict?: boolean };
  cachePoint?: Block['cachePoint'];
};

export type ConverseToolChoice = { auto?: JsonObject; any?: JsonObject; tool?: { name: string } };

export type ConverseRequest = {
  messages: Turn[];
  system?: Block[];
  inferenceConfig?: { maxTokens?: number; temperature?: number; topP?: number; stopSequences?: readonly string[] };
  toolConfig?: { tools: Tool[]; toolChoice?: ConverseToolChoice };
  outputConfig?: { textFormat?: { type: 'json_schema'; structure: { jsonSchema: { name?: string; schema: string } } } };
  additionalModelRequestFields?: JsonObject;
};

export type ConverseUsage = {
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
  cacheReadInputTokens?: number;
  cacheWriteInputTokens?: number;
};

export type ConverseResponse = {
  output: { message: Turn };
  stopReason: string;
  usage?: ConverseUsage;
  metrics?: { latencyMs: number };
};

export type Delta = {
  text?: string;
  toolUse?: { input: string };
  toolResult?: Block[];
  reasoningContent?: { text?: string; signature?: string; redactedContent?: string };
  citation?: Citation;
};

/** The payloads of ConverseStream, by event type. A union: exactly one field is set. */
export type ConverseEvent = {
  messageStart?: { role: 'assistant' };
  contentBlockStart?: {
    contentBlockIndex: number;
    start: { toolUse?: Omit<ToolUse, 'input'>; toolResult?: Omit<ToolResult, 'content'> };
  };
  contentBlockDelta?: { contentBlockIndex: number; delta: Delta };
  contentBlockStop?: { contentBlockIndex: number };
  messageStop?: { stopReason: string };
  metadata?: Pick<ConverseResponse, 'usage' | 'metrics'>;
};
