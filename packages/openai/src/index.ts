export { type ChatVariant, standardVariant } from './chat/request.ts';
export type { ChatAssistant, ChatMessage, ChatPart } from './chat/types.ts';
export { chatWire, createChatWire } from './chat/wire.ts';
export { createChatTransport, type OpenAIClient } from './client.ts';
export { type ChatSdkTypes, createChatConverter, createConverter, type ResponsesSdkTypes } from './converter.ts';
export { type ChatProfile, compatibleProfile } from './profile.ts';
export { compatible, openai, openaiChat } from './provider.ts';
export { responsesWire } from './responses/wire.ts';
export {
  createApplyPatchTool,
  createOpenAiComputerTool,
  createShellTool,
  type ShellOutput,
} from './tools/factories.ts';
