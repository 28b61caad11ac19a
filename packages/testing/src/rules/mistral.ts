import { checkCommonChatRules } from './chat.ts';
import { findUnknownKey, type RuleInput, type RuleViolations, splitWords, type UntypedJson } from './rule.ts';
import { checkMetaSchema } from './schema.ts';

const REQUEST_FIELDS =
  splitWords(`model messages tools tool_choice parallel_tool_calls response_format max_tokens temperature top_p
  stop random_seed n presence_penalty frequency_penalty stream reasoning_effort prompt_mode prompt_cache_key prediction
  metadata guardrails service_tier safe_prompt`);

const ROLES: Readonly<Record<string, { readonly fields: string[]; readonly next: string[] }>> = {
  system: { fields: splitWords('role content'), next: splitWords('system user assistant') },
  user: { fields: splitWords('role content'), next: splitWords('system user assistant') },
  assistant: { fields: splitWords('role content tool_calls prefix'), next: splitWords('assistant user tool') },
  tool: { fields: splitWords('role content tool_call_id name'), next: splitWords('tool assistant user') },
};

const HOSTED_TOOL_TYPES = splitWords('image_generation document_library connector');
const CHUNK_TYPES = splitWords('text thinking image_url document_url file reference input_audio');
const NON_REASONING_MODEL = /^(ministral|mistral-large-2[45])/;
const EFFORTS_BY_MODEL: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^(mistral-5|zai-glm-5-3)/, splitWords('low high max')],
  [/^m(ag)?istral-(small|medium)-latest/, splitWords('none high')],
];

/** Violations of the request schema return HTTP 422. */
function* checkRequestSchema(body: UntypedJson): RuleViolations {
  const createSchemaViolation = (message: string) => ({ status: 422, message });
  function* checkKnownFields(object: UntypedJson, fields: readonly string[], path: string): RuleViolations {
    const unknownField = findUnknownKey(object, fields);
    if (unknownField)
      yield createSchemaViolation(`${path}.${unknownField}: Extra inputs are not permitted (extra_forbidden)`);
  }
  yield* checkKnownFields(body, REQUEST_FIELDS, 'body');
  for (const [index, message] of body.messages.entries()) {
    const role = ROLES[message.role];
    if (role) yield* checkKnownFields(message, role.fields, `messages.${index}`);
    else yield createSchemaViolation(`messages.${index}.role: '${message.role}' is not a role`);
    for (const call of message.tool_calls ?? [])
      yield* checkKnownFields(call, splitWords('id type function index'), `messages.${index}.tool_calls`);
    for (const { type } of Array.isArray(message.content) ? message.content : [])
      if (!CHUNK_TYPES.includes(type))
        yield createSchemaViolation(`messages.${index}.content: '${type}' is not a type of chunk`);
  }
  if (body.tools?.some((tool: UntypedJson) => !HOSTED_TOOL_TYPES.includes(tool.type) && !tool.function?.parameters))
    yield createSchemaViolation('tools.function.parameters: Field required');
  if (body.tool_choice?.allowed_tools) yield createSchemaViolation("tool_choice.type: Input should be 'function'");
  if (body.temperature > 1.5) yield createSchemaViolation('temperature: Input should be less than or equal to 1.5');
}

export function* checkMistralRequest({ model, body }: RuleInput): RuleViolations {
  yield* checkRequestSchema(body);
  yield* checkCommonChatRules(body);
  for (const tool of body.tools ?? [])
    if (tool.function) yield* checkMetaSchema(tool.function.parameters, 'draft 7', 'Invalid tool schema');
  const isForced = !['auto', 'none', undefined].includes(body.tool_choice);
  if (isForced && body.response_format?.type?.startsWith('json'))
    yield 'A JSON response format with tools is only compatible with `tool_choice: auto`.';
  if (body.reasoning_effort && NON_REASONING_MODEL.test(model)) yield 'reasoning_effort is not enabled for this model.';
  const efforts = EFFORTS_BY_MODEL.find(([pattern]) => pattern.test(model))?.[1];
  if (body.reasoning_effort && efforts && !efforts.includes(body.reasoning_effort))
    yield `reasoning_effort ${body.reasoning_effort} is not supported for this model. Supported values: ${efforts.join(', ')}.`;
  if (body.temperature === 0 && body.top_p !== 1) yield 'top_p must be 1 when using greedy sampling.';

  const messages: UntypedJson[] = body.messages;
  for (const [index, { role, content, tool_calls: calls, prefix }] of messages.entries()) {
    const previousRole = messages[index - 1]?.role;
    if (previousRole && !ROLES[previousRole]?.next.includes(role))
      yield `Unexpected role '${role}' after role '${previousRole}'`;
    if (role === 'assistant' && !content?.length && !calls?.length)
      yield 'Assistant message must have either content or tool_calls, but not none.';
    if (Array.isArray(content) && content.findLastIndex(({ type }) => type === 'thinking') > 0)
      yield 'Expected at most one leading ThinkChunk in an assistant message.';
    for (const { id } of calls ?? [])
      if (!/^[a-z\d]{9}$/i.test(id ?? ''))
        yield `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`;
    if (index < messages.length - 1) {
      if (prefix) yield 'Only the last message may have prefix: true.';
    } else if (!['user', 'tool', index ? '' : 'system'].includes(role) && !(prefix && index))
      yield `Expected last role User or Tool (or Assistant with prefix True) for serving but got ${role}`;
  }
}
