import type { AnyTool, Converter, JsonObject, Model } from '@toolwire/core';
import { createSdkConverter, type SdkFormat } from '@toolwire/core/adapter';
import { isObject } from '@toolwire/core/internal';
import { mistral } from './provider.ts';

type SdkTool = {
  type: 'function';
  function: { name: string; description?: string; parameters: JsonObject; strict?: boolean };
};
type SdkContent = string | { type: 'text'; text: string }[];
type SdkTurn =
  | { role: 'system'; content: SdkContent }
  | { role: 'user'; content: SdkContent }
  | {
      role: 'assistant';
      content?: SdkContent;
      toolCalls?: { id: string; function: { name: string; arguments: string } }[];
    }
  | { role: 'tool'; content: SdkContent; toolCallId: string };
type SdkToolChoice = 'auto' | 'none' | 'required' | { type: 'function'; function: { name: string } };

/** The main fields of the types that `@mistralai/mistralai` accepts. */
export interface MistralSdkTypes {
  request: { model: string; messages: SdkTurn[]; tools?: SdkTool[]; toolChoice?: SdkToolChoice };
  tool: SdkTool;
  toolChoice: SdkToolChoice | undefined;
  conversation: { messages: SdkTurn[] };
  turn: SdkTurn;
}

/** The keys within these values are the user's. */
const DATA_KEYS = ['parameters', 'schema', 'arguments', 'metadata'];

function renameKeys(value: unknown, renameKey: (key: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, renameKey));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [
      renameKey(key),
      DATA_KEYS.includes(key) ? member : renameKeys(member, renameKey),
    ]),
  );
}

const toSdkKey = (key: string): string =>
  key === 'schema' ? 'schemaDefinition' : key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
const toWireKey = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** The SDK's keys are in camel case, and it wraps each stream event in `data`. */
const format: SdkFormat = {
  wireName: 'mistral',
  createModel: mistral,
  turnsField: 'messages',
  toSdkValue: (value) => renameKeys(value, toSdkKey),
  fromSdkValue: (value) => renameKeys(Object(value).data ?? value, toWireKey),
};

/** Converts tools, messages and replies for `chat.complete` and `chat.stream` of `@mistralai/mistralai`. */
export const createConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<MistralSdkTypes, T> => createSdkConverter(format, model, tools);
