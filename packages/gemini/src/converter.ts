import type { AnyTool, Converter, JsonObject, Model } from '@toolwire/core';
import { createSdkConverter, type SdkFormat } from '@toolwire/core/adapter';
import { omitNullish } from '@toolwire/core/internal';
import { gemini } from './provider.ts';
import type { FunctionDeclaration, Part } from './types.ts';

// These types omit the fields that the SDK types as enums, to which no string is assignable.
type SdkContent = {
  role?: string;
  parts?: Omit<Part, 'executableCode' | 'codeExecutionResult' | 'toolCall' | 'toolResponse'>[];
};
type SdkTool = { functionDeclarations?: Omit<FunctionDeclaration, 'parameters'>[] };
type SdkToolConfig = { functionCallingConfig?: { allowedFunctionNames?: string[] } };

/** The types that `@google/genai` accepts. */
export interface GeminiSdkTypes {
  request: {
    model: string;
    contents: SdkContent[];
    config: { systemInstruction?: SdkContent; tools?: SdkTool[]; toolConfig?: SdkToolConfig };
  };
  tool: SdkTool;
  toolChoice: SdkToolConfig | undefined;
  conversation: { contents: SdkContent[]; config: { systemInstruction?: SdkContent } };
  turn: SdkContent;
}

/** The SDK reads everything except `contents` from `config`, and drops the fields that it does not know. */
function toSdkRequest({
  contents,
  systemInstruction,
  tools,
  toolConfig,
  generationConfig,
  ...extraBody
}: JsonObject): object {
  const httpOptions = Object.keys(extraBody).length ? { extraBody } : undefined;
  return {
    contents,
    config: omitNullish({ ...(generationConfig as JsonObject), systemInstruction, tools, toolConfig, httpOptions }),
  };
}

const format: SdkFormat = {
  wireName: 'gemini',
  createModel: gemini,
  turnsField: 'contents',
  systemField: 'systemInstruction',
  choiceField: 'toolConfig',
  toSdkValue: (value) => ('contents' in Object(value) ? toSdkRequest(value as JsonObject) : value),
  toSdkRequest: (body, { id }) => ({ model: id, ...toSdkRequest(body) }),
};

/** Converts tools, messages and replies for `models.generateContent` of `@google/genai`. */
export const createConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<GeminiSdkTypes, T> => createSdkConverter(format, model, tools);
