import { isObject } from '@toolwire/core/internal';
import { checkAnthropicSchemas } from './anthropic-schema.ts';
import { checkThinkingSignatures, getBlocks, isThinking } from './anthropic-thinking.ts';
import { checkToolBlocks, checkVendorTools, getAddedTools } from './anthropic-tools.ts';
import {
  checkPattern,
  checkToolNames,
  findUnknownKey,
  type RuleInput,
  type RuleViolations,
  splitWords,
  type UntypedJson,
} from './rule.ts';

const TOOL_NAME = /^[\w-]{1,128}$/;
const MAX_IMAGE_CHARACTERS = 10 * 2 ** 20;
const REQUEST_FIELDS =
  splitWords(`model messages max_tokens system tools tool_choice thinking output_config stream stop_sequences
  temperature top_p top_k metadata cache_control service_tier container context_management mcp_servers inference_geo speed`);

/** Parses `claude-opus-4-8` as family `opus`, version 4.8. An unrecognized id is treated as the latest version. */
function parseModelId(model: string): { family: string; version: number } {
  const [, family = '', major = 9, minor = 0] = /claude-(?:([a-z]+)-)?(\d)(?:[-.](\d)(?!\d))?/.exec(model) ?? [];
  return { family, version: Number(`${major}.${minor}`) };
}

function getThinkingTypes(family: string, version: number): string[] {
  if (version < 3.7) return ['disabled'];
  if (version < 4.6) return ['enabled', 'disabled'];
  if (version === 4.6) return ['adaptive', 'enabled', 'disabled'];
  if (family === 'haiku' || (version <= 5 && /opus|sonnet/.test(family))) return ['adaptive', 'disabled'];
  return family === 'sonnet' && version === 5.5 ? ['adaptive', 'between_tools'] : ['adaptive'];
}

export function* checkAnthropicRequest(request: RuleInput): RuleViolations {
  const { model, headers, body } = request;
  const { tool_choice: choice, thinking } = body;
  const { family, version } = parseModelId(model);
  if (!headers['anthropic-version']) yield 'anthropic-version: header is required';
  const unknownField = findUnknownKey(body, REQUEST_FIELDS);
  if (unknownField) yield `${unknownField}: Extra inputs are not permitted`;
  if (!Number.isInteger(body.max_tokens)) yield 'max_tokens: Field required';
  const sampling = ['temperature', 'top_p', 'top_k'].find((key) => key in body);
  if (sampling && (version >= 4.7 || headers['anthropic-version'] !== '2023-06-01'))
    yield `${sampling}: is not supported for this model and API version.`;
  if (body.temperature > 1) yield 'temperature: range: 0..1';

  const tools: UntypedJson[] = [...(body.tools ?? []), ...getAddedTools(body.messages)];
  yield* checkVendorTools(tools, request, version);
  yield* checkToolNames(
    tools.filter(({ type }) => !/toolset/.test(type)).map((tool) => tool.name),
    TOOL_NAME,
    Number.POSITIVE_INFINITY,
    [choice?.name],
  );
  yield* checkAnthropicSchemas(
    tools.filter(({ type = 'custom' }) => type === 'custom'),
    body.output_config?.format?.schema,
  );
  if (choice?.type === 'none' && 'disable_parallel_tool_use' in choice)
    yield 'tool_choice.none.disable_parallel_tool_use: Extra inputs are not permitted';
  if (choice?.type === 'any' || choice?.type === 'tool') {
    if (version > 5 && family !== 'haiku') yield 'tool_choice: type "tool" and "any" are not supported for this model.';
    if (thinking?.type === 'enabled') yield 'Thinking may not be enabled when tool_choice forces tool use.';
  }
  if (thinking && !getThinkingTypes(family, version).includes(thinking.type))
    yield `thinking.type: "${thinking.type}" is not supported for this model.`;
  if (thinking?.type === 'enabled' && !(thinking.budget_tokens >= 1024 && thinking.budget_tokens < body.max_tokens))
    yield 'thinking.budget_tokens: must be at least 1024, and less than max_tokens.';

  const turns = mergeTurns(body.messages);
  yield* checkTurnOrder(turns, version, version >= 4.8 && !(family === 'sonnet' && version === 5));
  yield* checkBlocks(turns);
  yield* checkCallPairing(turns);
  yield* checkToolBlocks(
    turns.flatMap((turn) => turn.blocks),
    tools,
    request,
  );
  yield* checkContainer(turns, body.container);
  yield* checkThinkingSignatures(request);
  if (thinking?.type === 'enabled') yield* checkInitialThinking(turns);
  const cacheableElements = [body, ...tools, ...getBlocks(body.system), ...turns.flatMap((turn) => turn.blocks)];
  if (cacheableElements.filter((element) => element.cache_control).length > 4)
    yield 'A maximum of 4 blocks with cache_control may be provided.';
  // The top-level breakpoint is placed last.
  const ttls = [...cacheableElements.slice(1), body].flatMap(({ cache_control }) =>
    cache_control ? (cache_control.ttl ?? '5m') : [],
  );
  if (/5m.*1h/.test(ttls.join())) yield "cache_control: a ttl='1h' block must not come after a ttl='5m' block.";
}

interface Turn {
  readonly path: string;
  readonly role: string;
  readonly blocks: UntypedJson[];
}

/** Merges consecutive messages with the same role. */
function mergeTurns(messages: readonly UntypedJson[]): Turn[] {
  const turns: Turn[] = [];
  for (const [index, { role, content }] of messages.entries()) {
    if (turns.at(-1)?.role !== role) turns.push({ path: `messages.${index}`, role, blocks: [] });
    for (const block of getBlocks(content)) turns.at(-1)?.blocks.push(block);
  }
  return turns;
}

function* checkTurnOrder(turns: readonly Turn[], version: number, supportsSystemRole: boolean): RuleViolations {
  const last = turns.at(-1);
  if (!last) yield 'messages: at least one message is required';
  // A turn that was paused during server tool use is resent unchanged, and is not a prefill.
  const isPrefill = last?.role === 'assistant' && !last.blocks.some((block) => block.type === 'server_tool_use');
  if (isPrefill && version >= 4.6)
    yield 'This model does not support assistant message prefill. The conversation must end with a user message.';
  if (isPrefill && /\s/.test(last.blocks.at(-1)?.text?.at(-1) ?? ''))
    yield 'Final assistant content cannot end with trailing whitespace.';
  for (const [index, { path, role }] of turns.entries()) {
    if (role !== 'system') continue;
    if (!supportsSystemRole) yield `${path}: role 'system' is not supported on this model`;
    if (turns[index - 1]?.role !== 'user' || turns[index + 1]?.role === 'user')
      yield `${path}: a system message must follow a user turn, and come last or before an assistant turn`;
  }
}

function* checkBlocks(turns: readonly Turn[]): RuleViolations {
  for (const { path, role, blocks } of turns) {
    if (!blocks.length) yield `${path}: all messages must have non-empty content`;
    if (role === 'assistant' && isThinking(blocks.at(-1)))
      yield `${path}: The final block in an assistant message cannot be \`thinking\`.`;
    for (const block of blocks) {
      const resultBlocks = block.type === 'tool_result' && block.content ? getBlocks(block.content) : [];
      for (const { type, text, source } of Array.isArray(block.content) ? [block, ...resultBlocks] : [block]) {
        if (type === 'text' && !text.trim()) yield `${path}: text content blocks must be non-empty`;
        if (type === 'image' && source.data?.length > MAX_IMAGE_CHARACTERS)
          yield `${path}: image exceeds 10 MB maximum`;
        if (type === 'image' && source.media_type)
          yield* checkPattern(source.media_type, /^image\/(jpeg|png|gif|webp)$/, `${path}.media_type`);
      }
      if (block.is_error && !resultBlocks.length) yield `${path}: content cannot be empty if \`is_error\` is true`;
      if (block.is_error && resultBlocks.some(({ type }) => type !== 'text'))
        yield `${path}: all content must be type \`text\` if \`is_error\` is true`;
    }
  }
}

/** A call that sandboxed code made can be answered only in the same sandbox. */
function* checkContainer(turns: readonly Turn[], container: unknown): RuleViolations {
  const calls = turns.findLast(({ role }) => role === 'assistant')?.blocks ?? [];
  if (!container && calls.some(({ type, caller }) => type === 'tool_use' && caller?.tool_id))
    yield 'container_id is required when there are pending tool uses generated by code execution with tools.';
}

function* checkCallPairing(turns: readonly Turn[]): RuleViolations {
  const ids = new Set<string>();
  const pendingCallIds = new Set<string>();
  for (const { path, blocks } of [...turns, { path: 'messages', blocks: [] }]) {
    const resultCount = [...blocks, {}].findIndex(({ type }) => type !== 'tool_result');
    for (const { tool_use_id: id } of blocks.slice(0, resultCount))
      if (!pendingCallIds.delete(id))
        yield `${path}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}`;
    if (pendingCallIds.size)
      yield `${path}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...pendingCallIds].join(', ')}`;
    for (const { type, id, name, input } of blocks.slice(resultCount)) {
      if (type === 'tool_result') yield `${path}: \`tool_result\` blocks must come first in their message`;
      if (type !== 'tool_use') continue;
      yield* checkPattern(id, /^[\w-]+$/, `${path}.tool_use.id`);
      yield* checkPattern(name, TOOL_NAME, `${path}.tool_use.name`);
      if (!isObject(input)) yield `${path}.tool_use.input: Input should be a valid dictionary`;
      if (ids.has(id)) yield `${path}: \`tool_use\` ids must be unique`;
      ids.add(id);
      pendingCallIds.add(id);
    }
  }
}

/** With a thinking budget, the current tool-use turn must start with a thinking block. */
function* checkInitialThinking(turns: readonly Turn[]): RuleViolations {
  const lastUserIndex = turns.findLastIndex(({ role, blocks }) => role === 'user' && blocks[0].type !== 'tool_result');
  const firstAssistantTurn = turns.slice(lastUserIndex + 1).find(({ role }) => role === 'assistant');
  if (firstAssistantTurn && !isThinking(firstAssistantTurn.blocks[0]))
    yield `${firstAssistantTurn.path}.content.0.type: Expected \`thinking\` or \`redacted_thinking\`, but found \`${firstAssistantTurn.blocks[0].type}\`.`;
}
