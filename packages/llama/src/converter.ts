import type { AnyTool, Converter, JsonObject, Model } from '@toolwire/core';
import { createSdkConverter } from '@toolwire/core/adapter';
import { ollama } from './provider.ts';

type SdkTool = { type: 'function'; function: { name: string; description?: string; parameters?: { type?: string } } };
type SdkTurn = {
  role: string;
  content: string;
  tool_calls?: { function: { name: string; arguments: JsonObject } }[];
  tool_name?: string;
};

/** The main fields of the types that the `ollama` package accepts. */
export interface OllamaSdkTypes {
  request: { model: string; messages: SdkTurn[]; tools?: SdkTool[] };
  tool: SdkTool;
  /** Ollama has no such field, so only `encodeRequest` can apply a choice. */
  toolChoice: undefined;
  conversation: { messages: SdkTurn[] };
  turn: SdkTurn;
}

/** Converts tools, messages and replies for `chat` of the `ollama` package. */
export const createConverter = <T extends AnyTool>(
  model: string | Model,
  tools: readonly T[],
): Converter<OllamaSdkTypes, T> =>
  createSdkConverter({ wireName: 'ollama', createModel: ollama, turnsField: 'messages' }, model, tools);
