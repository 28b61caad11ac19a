import { checkHostRules, isHostedTool } from './chat-hosts.ts';
import { checkOpenaiSchema, checkOpenaiSettings, NON_REASONING_MODEL, REASONING_ONLY_MODEL } from './openai.ts';
import {
  checkPattern,
  checkToolNames,
  type RuleInput,
  type RuleViolations,
  TOOL_NAME,
  type UntypedJson,
} from './rule.ts';

const OPENAI_MODEL = /^(gpt-\d|chatgpt-|o\d|ft:)/;

/** The rules that every Chat Completions host shares. */
export function* checkCommonChatRules(body: UntypedJson, maxToolCount = 128): RuleViolations {
  const choice = body.tool_choice;
  const getToolNames = (tools: readonly UntypedJson[]): unknown[] =>
    tools.filter((tool) => !isHostedTool(tool)).map((tool) => (tool?.function ?? tool?.custom)?.name);
  yield* checkToolNames(
    getToolNames(body.tools ?? []),
    TOOL_NAME,
    maxToolCount,
    getToolNames(choice?.allowed_tools?.tools ?? [choice]),
  );
  if (!body.messages.length) yield "Invalid 'messages': empty array.";

  let pendingCallIds = new Set<string>();
  for (const [index, message] of [...body.messages, {}].entries()) {
    if (message.role === 'tool') {
      if (!pendingCallIds.delete(message.tool_call_id))
        yield `messages[${index}]: Unexpected tool call id ${message.tool_call_id}: it matches no pending call of the preceding message.`;
      continue;
    }
    if (pendingCallIds.size)
      yield `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. These have none: ${[...pendingCallIds].join(', ')}`;
    const calls: UntypedJson[] = message.tool_calls ?? [];
    pendingCallIds = new Set(calls.map((call) => call.id));
    if (pendingCallIds.size < calls.length) yield `messages[${index}]: Duplicate tool call id.`;
    for (const name of getToolNames(calls))
      yield* checkPattern(name, TOOL_NAME, `messages[${index}].tool_calls.function.name`);
  }
}

export function* checkChatRequest({ model, url, body }: RuleInput): RuleViolations {
  const { hostname } = new URL(url);
  const isUnlimited = hostname === 'openrouter.ai' && !model.startsWith('openai/');
  yield* checkCommonChatRules(body, isUnlimited ? Number.POSITIVE_INFINITY : undefined);
  yield* checkHostRules(hostname, model, body);
  for (const [index, { role, content, tool_calls: calls }] of body.messages.entries()) {
    if (calls?.length === 0) yield `Invalid 'messages[${index}].tool_calls': empty array.`;
    if (content == null && !calls) yield `Invalid 'messages[${index}].content': expected a string, got null.`;
    if (
      calls?.some(
        (call: UntypedJson) => typeof (call.custom ? call.custom.input : call.function.arguments) !== 'string',
      )
    )
      yield `Invalid type for 'messages[${index}].tool_calls.function.arguments': expected a string.`;
    if (role === 'tool' && Array.isArray(content) && content.some((part) => part.type !== 'text'))
      yield `Invalid 'messages[${index}]': a tool message can contain only text.`;
  }
  if (body.stream_options && !body.stream) yield "'stream_options' is only allowed when 'stream' is enabled.";
  if (OPENAI_MODEL.test(model)) yield* checkOpenaiChatRules(model, body);
}

/** Rules specific to OpenAI. Other Chat Completions hosts vary, so they are not applied there. */
function* checkOpenaiChatRules(model: string, body: UntypedJson): RuleViolations {
  const { tools, reasoning_effort: effort } = body;
  if (tools?.length === 0) yield "Invalid 'tools': empty array.";
  for (const key of ['tool_choice', 'parallel_tool_calls'])
    if (key in body && !tools) yield `'${key}' is only allowed when 'tools' are specified.`;
  for (const { function: declared, custom } of tools ?? []) {
    if (!custom) yield* checkOpenaiSchema(`function '${declared.name}'`, declared.parameters, declared.strict, model);
    else if (NON_REASONING_MODEL.test(model))
      yield "Invalid value: 'custom'. Custom tools are not supported with this model.";
    else if (custom.format?.type === 'grammar' && !['lark', 'regex'].includes(custom.format.grammar?.syntax))
      yield "Missing required parameter: 'tools.custom.format.grammar.syntax'.";
  }
  const chosen = body.tool_choice;
  if (chosen?.function && tools.some(({ custom }: UntypedJson) => custom?.name === chosen.function.name))
    yield `Invalid value for 'tool_choice': no function named '${chosen.function.name}' was specified.`;
  const format = body.response_format?.json_schema;
  if (format?.strict) yield* checkOpenaiSchema(`response_format '${format.name}'`, format.schema, true, model);
  for (const [index, message] of body.messages.entries())
    for (const { id } of message.tool_calls ?? [])
      yield* checkPattern(id, /^.{1,40}$/s, `messages[${index}].tool_calls.id`);

  const needsNoEffort = /^gpt-(5\.6|6-(sol|luna)|6\.1-terra)/.test(model) || (/^gpt-5\.[45]/.test(model) && effort);
  if (tools && (REASONING_ONLY_MODEL.test(model) || (needsNoEffort && effort !== 'none')))
    yield `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions.`;
  if ('max_tokens' in body && !NON_REASONING_MODEL.test(model))
    yield "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
  yield* checkOpenaiSettings(model, effort, body);
}
