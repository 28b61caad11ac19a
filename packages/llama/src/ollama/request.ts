import type { AssistantPart, ContentPart, Effort, ToolCall } from '@toolwire/core';
import { getText, type WireRequest, type WireTool } from '@toolwire/core/adapter';
import { omitNullish } from '@toolwire/core/internal';
import type { OllamaCall, OllamaMessage, OllamaRequest, OllamaTool } from './types.ts';

export function encodeRequest(request: WireRequest): OllamaRequest {
  const { tools, maxTokens, temperature, topP, stopSequences } = request;
  const options = omitNullish({ num_predict: maxTokens, temperature, top_p: topP, stop: stopSequences });
  return {
    model: request.model,
    messages: encodeMessages(request),
    tools: tools.length ? tools.map(encodeTool) : undefined,
    format: request.output?.anyObject ? 'json' : request.output?.schema,
    think: encodeEffort(request.reasoning),
    options: Object.keys(options).length ? options : undefined,
    stream: request.stream,
    // By default, Ollama silently drops the oldest messages when the conversation exceeds the context window.
    truncate: false,
    // A shift discards part of the prompt during generation. Ollama reloads a model that was loaded with it enabled.
    shift: false,
  };
}

function encodeMessages({ system, messages }: WireRequest): OllamaMessage[] {
  const encoded: OllamaMessage[] = system === undefined ? [] : [{ role: 'system', content: system }];
  for (const message of messages) {
    if (message.role === 'assistant') encoded.push(encodeAssistant(message.content));
    else if (message.role !== 'tool') encoded.push(encodeContent(message.role, message.content));
    else
      for (const { callId, name, content } of message.content)
        encoded.push({ ...encodeContent('tool', content), tool_name: name, tool_call_id: callId });
  }
  return encoded;
}

function encodeContent(role: string, content: string | readonly ContentPart[]): OllamaMessage {
  if (typeof content === 'string') return { role, content };
  const images = content.flatMap((part) => ('data' in part ? [part.data] : []));
  return { role, content: getText(content, '\n'), images: images.length ? images : undefined };
}

export function encodeAssistant(parts: readonly AssistantPart[]): OllamaMessage {
  let thinking = '';
  const calls: OllamaCall[] = [];
  for (const part of parts) {
    if (part.type === 'reasoning') thinking += part.text;
    else if (part.type === 'tool_call') calls.push(encodeCall(part, calls.length));
  }
  return {
    role: 'assistant',
    content: getText(parts),
    thinking: thinking || undefined,
    tool_calls: calls.length ? calls : undefined,
  };
}

export const encodeCall = ({ id, name, arguments: args }: ToolCall, index: number): OllamaCall => ({
  id,
  function: { index, name, arguments: args },
});

const encodeTool = ({ name, description, parameters, providerOptions }: WireTool): OllamaTool => ({
  type: 'function',
  function: { name, description, parameters },
  ...providerOptions,
});

/** All reasoning models accept `true`. Models with effort levels interpret it as `medium`. */
function encodeEffort(effort: Effort | undefined): OllamaRequest['think'] {
  if (effort === 'none') return false;
  return effort === 'medium' ? true : effort;
}
