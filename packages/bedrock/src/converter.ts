import type { AnyTool, Converter, Json, JsonObject, Model } from '@toolwire/core';
import { createSdkConverter, type SdkFormat } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';
import { bedrock } from './provider.ts';

/** The SDK's document type, whose arrays are mutable. */
type SdkJson = null | boolean | number | string | SdkJson[] | { [key: string]: SdkJson };
type SdkTool = { toolSpec: { name: string; description?: string; inputSchema: { json: SdkJson } } };
type SdkTurn = { role: 'user' | 'assistant'; content: { text: string }[] };
type SdkToolChoice = { auto: Record<string, never> } | { any: Record<string, never> } | { tool: { name: string } };
type SdkConversation = { messages: SdkTurn[]; system?: { text: string }[] };

/** The main fields of the types that `@aws-sdk/client-bedrock-runtime` accepts. */
export interface BedrockSdkTypes {
  request: SdkConversation & { modelId: string; toolConfig?: { tools: SdkTool[]; toolChoice?: SdkToolChoice } };
  tool: SdkTool;
  toolChoice: SdkToolChoice | undefined;
  conversation: SdkConversation;
  turn: SdkTurn;
}

/** The keys within these values are the user's. */
const DATA_KEYS = ['input', 'json', 'additionalModelRequestFields'];
const BINARY_KEYS = ['bytes', 'redactedContent'];

function mapBinaryFields(value: unknown, convertField: (field: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapBinaryFields(item, convertField));
  if (!isObject(value)) return value;
  const convertMember = (key: string, member: Json | undefined): unknown => {
    if (member === undefined || DATA_KEYS.includes(key)) return member;
    return BINARY_KEYS.includes(key) ? convertField(member) : mapBinaryFields(member, convertField);
  };
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, convertMember(key, member)]));
}

const toSdkValue = (value: unknown): unknown => mapBinaryFields(value, (text) => Uint8Array.fromBase64(text as string));

/** The SDK has bytes where the wire has base64, and takes the model id as a field instead of in the URL. */
const format: SdkFormat = {
  wireName: 'bedrock',
  createModel: bedrock,
  turnsField: 'messages',
  systemField: 'system',
  choiceField: 'toolChoice',
  getToolFields: (body) => (body.toolConfig ?? {}) as JsonObject,
  toSdkValue,
  toSdkRequest: (body, { id }) => toSdkValue({ modelId: id, ...body }),
  fromSdkValue: (value) => mapBinaryFields(value, (bytes) => (bytes instanceof Uint8Array ? bytes.toBase64() : bytes)),
};

/** Converts tools, messages and replies for `converse` and `converseStream` of `@aws-sdk/client-bedrock-runtime`. */
export const createConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<BedrockSdkTypes, T> => createSdkConverter(format, model, tools);
