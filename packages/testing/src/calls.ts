import { type AnyTool, compile, type JsonObject, type Model } from '@toolwire/core';
import { getToolCalls } from '@toolwire/core/adapter';
import { findTool, getQualifiedName } from '@toolwire/core/internal';
import type { ReceivedRequest, ScriptedCall } from './script.ts';
import { SERVICES } from './services.ts';

/** A call with the tool name and argument encoding of the wire request. */
export interface WireCall extends ScriptedCall {
  readonly arguments: JsonObject;
}

type ToolName = Pick<AnyTool, 'name' | 'namespace'>;

/** Returns the declaration of `tool` and the encoding of `call` that `model` would send. */
function compileCall(model: Model, tool: AnyTool, call: WireCall) {
  const { body } = compile({
    model: { ...model, profile: { ...model.profile, refusesTools: undefined } },
    tools: [tool],
    messages: [{ role: 'assistant', content: [{ ...call, type: 'tool_call', id: 'scripted' }] }],
  });
  const { tools, messages } = model.wire.decodeRequest(body);
  const [encodedCall] = messages.flatMap((message) =>
    message.role === 'assistant' ? getToolCalls(message.content) : [],
  );
  return { declaration: tools[0], encodedCall };
}

/**
 * A real model uses the tool's alias and the lowered schema. The request does not record that mapping, so this searches
 * for the adapter and `strict` value that compile the source tool to one of `request.tools`.
 */
export function toWireCall(scripted: ScriptedCall, request: ReceivedRequest, tools: readonly AnyTool[]): WireCall {
  const call: WireCall = { ...scripted, arguments: JSON.parse(JSON.stringify(scripted.arguments ?? {})) };
  const sourceTool = findTool(tools, call);
  const findWireTool = (toolName: ToolName) =>
    request.tools.find((tool) => getQualifiedName(tool) === getQualifiedName(toolName));
  if (!call.name || (!sourceTool && findWireTool(call))) return call;

  const { name, namespace } = call;
  let renamedCall = call;
  for (const adapter of SERVICES[request.wire].adapters) {
    for (const strict of [false, true]) {
      const { declaration, encodedCall } = compileCall(
        adapter(request.model),
        { name, namespace, ...sourceTool, strict, deferred: false },
        call,
      );
      const wireTool = declaration && findWireTool(declaration);
      if (!wireTool || !encodedCall) break;
      renamedCall = { ...call, name: wireTool.name, namespace: wireTool.namespace };
      if (!sourceTool) return renamedCall;
      if (JSON.stringify(wireTool.parameters) === JSON.stringify(declaration?.parameters))
        return { ...renamedCall, arguments: encodedCall.arguments };
    }
  }
  return renamedCall;
}
