import type { Profile } from '@toolwire/core';
import type { WireRequest } from '@toolwire/core/adapter';
import { OUTPUT_NAME, usesJsonMode } from '../output.ts';
import { encodeChoice, encodeTools } from './declarations.ts';
import { encodeInput } from './input.ts';
import type { ResponsesRequest } from './types.ts';

export function encodeRequest(request: WireRequest, profile: Profile): ResponsesRequest {
  const { tools, output, reasoning } = request;
  return {
    model: request.model,
    instructions: request.system,
    input: encodeInput(request.messages),
    tools: tools.length ? encodeTools(tools) : undefined,
    tool_choice: request.toolChoice && encodeChoice(request.toolChoice, request),
    parallel_tool_calls: request.parallelCalls,
    text: output && {
      format: usesJsonMode(request)
        ? { type: 'json_object' }
        : { type: 'json_schema', name: OUTPUT_NAME, schema: output.schema, strict: output.strict },
    },
    reasoning: reasoning && {
      effort: reasoning,
      summary: profile.reasoningSummary && reasoning !== 'none' ? 'auto' : undefined,
    },
    max_output_tokens: request.maxTokens,
    temperature: request.temperature,
    top_p: request.topP,
    include: listIncludedData(request, profile.efforts.length > 0),
    store: false,
    stream: request.stream || undefined,
  };
}

/** The data that a response omits unless it is requested. With nothing stored, the history must contain it. */
function listIncludedData({ tools }: WireRequest, isReasoningModel: boolean): ResponsesRequest['include'] {
  const include: ResponsesRequest['include'] = isReasoningModel ? ['reasoning.encrypted_content'] : [];
  for (const { kind } of tools) {
    if (kind === 'code_execution') include.push('code_interpreter_call.outputs');
    if (kind === 'web_search') include.push('web_search_call.action.sources');
    if (kind === 'web_search' && isReasoningModel) include.push('web_search_call.results');
  }
  return include.length ? include : undefined;
}
