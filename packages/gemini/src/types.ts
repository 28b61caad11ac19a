import type { Json, JsonObject } from '@toolwire/core';

export interface MediaPart {
  inlineData?: { mimeType: string; data: string };
  fileData?: { mimeType?: string; fileUri: string };
}

export interface FunctionResponse {
  id?: string;
  name: string;
  response?: JsonObject;
  parts?: MediaPart[];
}

export interface FunctionCall {
  id?: string;
  name?: string;
  args?: JsonObject;
  willContinue?: boolean;
}

/** The call or the response of a tool that Google executes. */
export interface ServerToolPart {
  id?: string;
  toolType?: string;
  args?: JsonObject;
  response?: JsonObject;
}

/** Exactly one data field determines the type of a part. Any part may have a `thoughtSignature`. */
export interface Part extends MediaPart {
  text?: string;
  thought?: boolean;
  thoughtSignature?: string;
  functionCall?: FunctionCall;
  functionResponse?: FunctionResponse;
  executableCode?: { id?: string; language?: string; code?: string };
  codeExecutionResult?: { id?: string; outcome?: string; output?: string };
  toolCall?: ServerToolPart;
  toolResponse?: ServerToolPart;
}

export interface Content {
  role?: string;
  parts?: Part[];
}

export interface FunctionDeclaration {
  name: string;
  description?: string;
  parametersJsonSchema?: JsonObject;
  parameters?: JsonObject;
}

export interface ToolGroup {
  functionDeclarations?: FunctionDeclaration[];
  googleSearch?: JsonObject;
  urlContext?: JsonObject;
  codeExecution?: JsonObject;
  computerUse?: JsonObject;
}

export interface CallingConfig {
  mode?: string;
  allowedFunctionNames?: readonly string[];
}

export interface ThinkingConfig {
  includeThoughts?: boolean;
  thinkingLevel?: string;
  thinkingBudget?: number;
}

export interface GenerationConfig {
  maxOutputTokens?: number;
  temperature?: number;
  topP?: number;
  stopSequences?: readonly string[];
  responseMimeType?: string;
  responseJsonSchema?: JsonObject;
  responseSchema?: JsonObject;
  thinkingConfig?: ThinkingConfig;
}

export interface GeminiRequest {
  systemInstruction?: Content;
  contents: Content[];
  tools?: ToolGroup[];
  toolConfig?: { functionCallingConfig?: CallingConfig; includeServerSideToolInvocations?: boolean };
  generationConfig?: GenerationConfig;
}

export interface UsageMetadata {
  promptTokenCount?: number;
  cachedContentTokenCount?: number;
  toolUsePromptTokenCount?: number;
  candidatesTokenCount?: number;
  thoughtsTokenCount?: number;
  totalTokenCount?: number;
}

/** A span of the answer, in UTF-8 bytes. */
export interface Segment {
  startIndex?: number;
  endIndex?: number;
  text?: string;
}

interface Link {
  uri?: string;
  title?: string;
}

export interface GroundingChunk {
  web?: Link;
  maps?: Link;
  image?: { sourceUri?: string; title?: string };
  retrievedContext?: Link & { documentName?: string; fileSearchStore?: string; text?: string };
}

export interface GroundingSupport {
  segment?: Segment;
  groundingChunkIndices?: number[];
}

export interface UrlMetadata {
  retrievedUrl?: string;
  urlRetrievalStatus?: string;
}

export interface Candidate {
  groundingMetadata?: {
    webSearchQueries?: string[];
    searchEntryPoint?: JsonObject;
    groundingChunks?: GroundingChunk[];
    groundingSupports?: GroundingSupport[];
  };
  urlContextMetadata?: { urlMetadata?: UrlMetadata[] };
  /** The Gemini API has `citationSources`, and Vertex AI `citations`. */
  citationMetadata?: { citationSources?: (Link & Segment)[]; citations?: (Link & Segment)[] };
  index?: number;
  content?: Content;
  finishReason?: string | number;
  finishMessage?: string;
  safetyRatings?: Json;
  continuationToken?: string;
}

/** A non-streaming response or one stream event. Fields may be absent at every level. */
export interface GeminiResponse {
  candidates?: Candidate[];
  promptFeedback?: { blockReason?: string };
  usageMetadata?: UsageMetadata;
  modelVersion?: string;
  responseId?: string;
  error?: Json;
}
