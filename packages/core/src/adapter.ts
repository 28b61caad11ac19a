// The API for writing an adapter. Programs that only use models do not import it.
export { createAnyObjectOutput } from './adapt/output.ts';
export { createSdkConverter } from './convert/converter.ts';
export type { SdkFormat } from './convert/types.ts';
export { createModel } from './generate/model.ts';
export { createProviderError } from './http/provider-error.ts';
export { type SdkResource, sendWithSdk } from './http/sdk.ts';
export { type BuiltInDefinition, type BuiltInToolOptions, createBuiltInTool } from './tools/built-in.ts';
export type { Transport, TransportRequest } from './types/connection.ts';
export type { Dialect } from './types/dialect.ts';
export type { ErrorPatterns, ProviderErrorInfo } from './types/errors.ts';
export { createMediaFromData, createMediaFromUrl, getMediaType, getMediaUrl } from './types/media.ts';
export { getParts, getText, getToolCalls } from './types/messages.ts';
export type { Provider } from './types/model.ts';
export {
  baseProfile,
  type ModelTable,
  type ReasoningTag,
  resolveProfile,
  type TextCall,
  type TextFormat,
} from './types/profile.ts';
export type { BuilderCall, BuilderText, ReplyBuilder } from './types/reply-builder.ts';
export type { HostedToolType } from './types/tool.ts';
export type {
  ResponseInfo,
  StreamEncoder,
  Wire,
  WireCall,
  WireMessage,
  WirePart,
  WireReply,
  WireRequest,
  WireResult,
  WireTool,
} from './types/wire.ts';
export { parseJson } from './util/json-parse.ts';
export { formatSseEvent, getHttpStatus, splitIntoChunks } from './wire/encoding.ts';
export { collectExtraFields, MessageImporter, requireArrayField } from './wire/message-importer.ts';
