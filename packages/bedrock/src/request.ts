import type { ToolChoice } from '@toolwire/core';
import type { WireRequest, WireTool } from '@toolwire/core/adapter';
import { encodeEffort } from './effort.ts';
import type { BedrockProfile } from './profile.ts';
import { TurnEncoder } from './turns.ts';
import type { ConverseRequest, ConverseToolChoice, Tool } from './types.ts';

export const getPath = ({ model, stream }: WireRequest): string =>
  `/model/${encodeURIComponent(model)}/converse${stream ? '-stream' : ''}`;

export function encodeRequest(request: WireRequest, profile: BedrockProfile): ConverseRequest {
  const { system, tools, output, temperature, topP, stopSequences } = request;
  const encoder = new TurnEncoder(profile, tools.length > 0 || request.providerOptions?.toolConfig !== undefined);
  for (const message of request.messages) encoder.addMessage(message);
  const { fields, maxTokens } = encodeEffort(request, profile);
  const inferenceConfig = { maxTokens, temperature, topP, stopSequences };
  const body: ConverseRequest = {
    system: system ? [{ text: system }] : undefined,
    messages: encoder.turns,
    toolConfig: tools.length
      ? { tools: tools.map(encodeTool), toolChoice: encodeChoice(request.toolChoice) }
      : undefined,
    inferenceConfig: Object.values(inferenceConfig).some((value) => value !== undefined) ? inferenceConfig : undefined,
    outputConfig: output && {
      textFormat: {
        type: 'json_schema',
        structure: { jsonSchema: { name: 'output', schema: JSON.stringify(output.schema) } },
      },
    },
    additionalModelRequestFields: fields,
  };
  if (request.cache && profile.cachePoints !== 'none') addCachePoints(body, profile.cachePoints);
  return body;
}

const encodeTool = ({ name, description, parameters, strict, providerOptions }: WireTool): Tool => ({
  toolSpec: {
    name,
    description: description || undefined,
    inputSchema: { json: parameters },
    strict: strict || undefined,
    ...providerOptions,
  },
});

function encodeChoice(choice: ToolChoice | undefined): ConverseToolChoice | undefined {
  if (choice === 'required') return { any: {} };
  return typeof choice === 'object' && 'name' in choice ? { tool: { name: choice.name } } : undefined;
}

/** One cache point follows the prefix that conversations share, and one follows the history. */
function addCachePoints({ system, toolConfig, messages }: ConverseRequest, positions: 'all' | 'text'): void {
  const sharedPrefix = system ?? (positions === 'all' ? toolConfig?.tools : undefined);
  const lastTurn = messages.findLast(
    ({ content }) => positions === 'all' || content.every(({ text }) => text !== undefined),
  );
  for (const elements of [sharedPrefix, lastTurn?.content]) elements?.push({ cachePoint: { type: 'default' } });
}
