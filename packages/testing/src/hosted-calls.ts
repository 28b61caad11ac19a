import { anthropicWire } from '@toolwire/anthropic';
import type { HostedCall, HostedResult } from '@toolwire/core';
import type { UntypedJson } from './rules/rule.ts';
import type { ScriptedHostedCall, WireName } from './script.ts';

type HostedPart = HostedCall | HostedResult;

const WIRES_WITH_HOSTED_CALLS: readonly WireName[] = ['openai-responses', 'anthropic', 'gemini'];

/** Converts each scripted hosted call to a call part and a result part. */
export function createHostedParts(
  hostedCalls: readonly ScriptedHostedCall[],
  wire: WireName,
  uniqueId: string,
): HostedPart[] {
  if (hostedCalls.length && !WIRES_WITH_HOSTED_CALLS.includes(wire))
    throw new Error(`hostedCalls needs one of the wires ${WIRES_WITH_HOSTED_CALLS.join(', ')}; received ${wire}.`);
  return hostedCalls.flatMap(({ name, input, content = '', ...result }, index) => {
    const id = `${uniqueId}${index}`;
    const parts: HostedPart[] = [
      { type: 'hosted_call', id, name, input },
      { type: 'hosted_result', callId: id, name, content, ...result },
    ];
    return wire === 'anthropic' ? parts.map(addAnthropicBlock) : parts;
  });
}

/** Without a native block, the wire marks `part` as another provider's, and a client would replay it as text. */
function addAnthropicBlock(part: HostedPart): HostedPart {
  const response: UntypedJson = anthropicWire.encodeResponse(
    { message: { content: [part] }, stop: 'end', usage: { input: 0, output: 0 } },
    { id: '', model: '' },
  );
  const [idField, id] = part.type === 'hosted_call' ? ['id', part.id] : ['tool_use_id', part.callId];
  return { ...part, native: { block: { ...response.content[0], [idField]: `srvtoolu_${id}` } } };
}
