export type { Converter, ConverterRequest } from './convert/types.ts';
export { type Compiled, compile } from './generate/compile.ts';
export { generate, type ReplyStream, stream } from './generate/generate.ts';
export { fallback } from './generate/model.ts';
export { execute } from './loop/execute.ts';
export { run, streamRun } from './loop/run.ts';
export { createToolIndex, type ToolIndex } from './search/tool-index.ts';
export { createToolSearch, type ToolSearchOptions } from './search/tool-search.ts';
export { createCodeExecutionTool, createWebFetchTool, createWebSearchTool } from './tools/hosted.ts';
export { importTools } from './tools/import-tools.ts';
export { type ErrorKind, ToolwireError } from './types/errors.ts';
export type {
  AssistantMessage,
  AssistantPart,
  ContentPart,
  File,
  GeneratedFile,
  HostedCall,
  HostedResult,
  Image,
  Message,
  Opaque,
  Origin,
  Reasoning,
  Source,
  Text,
  ToolCall,
  ToolMessage,
  ToolResult,
} from './types/messages.ts';
export type { Model, ModelDefaults, ModelOptions } from './types/model.ts';
export type { Profile } from './types/profile.ts';
export type { Note, NoteCode, Rejection, Reply, Stop, StreamEvent } from './types/reply.ts';
export type { Hooks, RawRequest, RawResponse, Request } from './types/request.ts';
export type {
  Decision,
  ExecuteOptions,
  Outcome,
  PausedRun,
  PendingCall,
  Progress,
  RunEvent,
  RunRequest,
  RunResult,
  RunStop,
  RunStore,
  RunStream,
  Step,
} from './types/run.ts';
export type { Effort, ToolChoice } from './types/settings.ts';
export type { TextGrammar } from './types/tool.ts';
export { type AnyTool, type Schema, type Tool, type ToolContext, tool } from './types/tool.ts';
export type { Price, Usage } from './types/usage.ts';
export type { DecodedRequest, DecodedTool } from './types/wire.ts';
export type { Json, JsonObject } from './util/json.ts';
export { LIMITS } from './util/limits.ts';
