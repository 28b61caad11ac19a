import type { AnyTool, AssistantPart } from '@toolwire/core';
import type { WireReply } from '@toolwire/core/adapter';
import { hashToBase62 } from '@toolwire/core/internal';
import { toWireCall } from './calls.ts';
import { createHostedParts } from './hosted-calls.ts';
import type { UntypedJson } from './rules/rule.ts';
import type { Answer, ReceivedRequest } from './script.ts';
import { SERVICES } from './services.ts';

const estimateTokenCount = (value: object): number => Math.ceil(JSON.stringify(value).length / 4);

/** Whether `format` is a grammar that allows only a call to one of the request's tools. */
function isCallGrammar(format: UntypedJson, { tools }: ReceivedRequest): boolean {
  return (format?.anyOf ?? [format]).every(
    (branch: UntypedJson) =>
      branch?.properties?.parameters && tools.some(({ name }) => branch.properties.name?.enum?.[0] === name),
  );
}

/** Builds the reply that the real service would return for a scripted answer. `uniqueId` differs per reply. */
export function createReply(
  { text, sources, reasoning, hostedCalls = [], calls = [], stop, usage }: Answer,
  request: ReceivedRequest,
  tools: readonly AnyTool[],
  uniqueId: string,
): WireReply {
  const service = SERVICES[request.wire];
  const wireCalls = calls.map((call) => toWireCall(call, request, tools));
  const parts: AssistantPart[] = reasoning === undefined ? [] : [{ type: 'reasoning', text: reasoning }];
  parts.push(...createHostedParts(hostedCalls, request.wire, uniqueId));

  // Ollama's grammar allows exactly one call, serialized as the entire text of the reply.
  if (wireCalls[0] && request.wire === 'ollama' && isCallGrammar(request.body.format, request)) {
    parts.push({ type: 'text', text: JSON.stringify({ name: wireCalls[0].name, parameters: wireCalls[0].arguments }) });
  } else {
    const citations = sources?.map((source) => ({ start: 0, end: text?.length, ...source }));
    if (text) parts.push({ type: 'text', text, ...(citations && { sources: citations }) });
    for (const [index, call] of wireCalls.entries())
      parts.push({
        type: 'tool_call',
        ...call,
        id: call.id ?? service.createCallId(hashToBase62(`${uniqueId} ${index}`, 24)),
      });
  }
  return {
    message: { content: service.signParts?.(parts, request, uniqueId) ?? parts },
    stop: stop ?? (parts.at(-1)?.type === 'tool_call' ? 'tool_calls' : 'end'),
    usage: usage ?? { input: estimateTokenCount(request.body), output: estimateTokenCount([reasoning, text, calls]) },
  };
}
