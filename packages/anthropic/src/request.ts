import type { WireMessage, WireRequest } from '@toolwire/core/adapter';
import { addCacheBreakpoints } from './cache.ts';
import { encodeTools } from './declarations.ts';
import type { AnthropicProfile } from './profile.ts';
import { encodeEffort } from './thinking.ts';
import { COMPUTER_TOOLSET, isComputerKind } from './tool-types.ts';
import { encodeTurns } from './turns.ts';
import type { MessagesRequest, MessagesToolChoice } from './types.ts';

/** The output that Anthropic estimates for ten minutes. Its SDK rejects a larger non-streaming `max_tokens`. */
const MAX_NON_STREAMING_TOKENS = 21_333;

export function encodeRequest(request: WireRequest, profile: AnthropicProfile): MessagesRequest {
  const { output, stream } = request;
  const maxTokens =
    request.maxTokens ??
    (stream ? profile.defaultMaxTokens : Math.min(profile.defaultMaxTokens, MAX_NON_STREAMING_TOKENS));
  const { thinking, depth } = encodeEffort(request.reasoning, maxTokens, profile);
  const tools = encodeTools(request, profile);
  const body: MessagesRequest = {
    model: request.model,
    max_tokens: maxTokens,
    system: request.system,
    messages: encodeTurns(request.messages, profile),
    tools: tools.length ? tools : undefined,
    tool_choice: encodeChoice(request, profile),
    thinking,
    output_config:
      depth || output ? { effort: depth, format: output && { type: 'json_schema', schema: output.schema } } : undefined,
    temperature: request.temperature,
    top_p: request.topP,
    stop_sequences: request.stopSequences as string[] | undefined,
    container: getContainerId(request),
    stream: stream || undefined,
  };
  if (request.cache) addCacheBreakpoints(body, request.providerOptions, profile);
  return body;
}

/**
 * The API requires the sandbox of the current turn while work in it is pending. With code execution, the sandbox of an
 * earlier turn is reused until it expires, so that its files persist.
 */
function getContainerId({ messages, tools }: WireRequest): string | undefined {
  let isCurrentTurn = true;
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index] as WireMessage;
    if (message.role !== 'assistant') continue;
    if (messages[index + 1]?.role === 'user') isCurrentTurn = false;
    if (!message.native?.container) continue;
    const { id, expires_at } = message.native.container as { id: string; expires_at: string };
    const isReusable = tools.some(({ kind }) => kind === 'code_execution') && Date.parse(expires_at) > Date.now();
    return isCurrentTurn || isReusable ? id : undefined;
  }
  return undefined;
}

function encodeChoice(
  { toolChoice, parallelCalls, tools }: WireRequest,
  { computerTool }: AnthropicProfile,
): MessagesToolChoice | undefined {
  if (toolChoice === 'none') return { type: 'none' };
  if (toolChoice === undefined && parallelCalls === undefined) return undefined;
  const disable_parallel_tool_use = parallelCalls === undefined ? undefined : !parallelCalls;
  if (typeof toolChoice !== 'object' || !('name' in toolChoice))
    return { type: toolChoice === 'required' ? 'any' : 'auto', disable_parallel_tool_use };
  const { name } = toolChoice;
  // A toolset has no name to choose. Core rejects a call to any other tool.
  const isToolset =
    computerTool === COMPUTER_TOOLSET && tools.some((tool) => tool.name === name && isComputerKind(tool.kind));
  return isToolset ? { type: 'any', disable_parallel_tool_use } : { type: 'tool', name, disable_parallel_tool_use };
}
