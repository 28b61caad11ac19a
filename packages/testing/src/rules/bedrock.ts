import {
  checkPattern,
  checkToolNames,
  type RuleInput,
  type RuleViolations,
  TOOL_NAME,
  type UntypedJson,
} from './rule.ts';

const getMembers = (union: UntypedJson[] = [], key: string): UntypedJson[] => union.flatMap((item) => item[key] ?? []);

/** The ids of the `key` blocks that the client executes or answers, as a comparable string. */
const formatToolIds = (blocks: UntypedJson[] | undefined, key: string): string =>
  getMembers(blocks, key)
    .flatMap(({ type, toolUseId }) => (type && type !== 'tool_use' ? [] : toolUseId))
    .sort()
    .join();

function* checkToolConfig({ model, url, body: { toolConfig, messages } }: RuleInput): RuleViolations {
  if (!toolConfig) {
    if (messages.some(({ content }: UntypedJson) => getMembers(content, 'toolUse').length))
      yield 'The toolConfig field must be defined when using toolUse and toolResult content blocks.';
    return;
  }
  const { tools, toolChoice = {} } = toolConfig;
  const specs = getMembers(tools, 'toolSpec');
  const names = specs.map(({ name }) => name);
  if (!tools.length) yield 'toolConfig.tools must not be empty.';
  yield* checkToolNames(names, TOOL_NAME, Number.POSITIVE_INFINITY, [toolChoice.tool?.name]);
  if (specs.some(({ description }) => description === '')) yield 'toolSpec.description must not be empty.';
  if ((toolChoice.tool && /llama|mistral/.test(model)) || (toolChoice.any && /llama/.test(model)))
    yield `This model doesn't support the toolConfig.toolChoice.${Object.keys(toolChoice)[0]} field.`;
  if (/llama|nova/.test(model) && specs.some(({ strict }) => strict))
    yield "This model doesn't support the strict field.";
  if (/llama4/.test(model) && url.endsWith('-stream')) yield "This model doesn't support tool use in streaming mode.";
}

function* checkTurn(model: string, blocks: UntypedJson[], path: string): RuleViolations {
  if (!blocks.length || blocks.some(({ text }) => text?.trim() === '')) yield `${path}: The content must not be empty.`;
  for (const { name, toolUseId } of getMembers(blocks, 'toolUse')) {
    yield* checkPattern(name, TOOL_NAME, `${path}.toolUse.name`);
    yield* checkPattern(toolUseId, /mistral/.test(model) ? /^[a-zA-Z\d]{9}$/ : TOOL_NAME, `${path}.toolUse.toolUseId`);
  }
  const resultCount = getMembers(blocks, 'toolResult').length;
  if (/llama|mistral|writer/.test(model) && resultCount && resultCount < blocks.length)
    yield `${path}: Conversation blocks and tool result blocks cannot be provided in the same turn.`;
  if (!/claude/.test(model) && getMembers(blocks, 'reasoningContent').some((block) => block.reasoningText?.signature))
    yield `${path}: This model doesn't support the reasoningContent.reasoningText.signature field.`;
}

export function* checkBedrockRequest(input: RuleInput): RuleViolations {
  const { model, body } = input;
  yield* checkToolConfig(input);
  // The service merges consecutive messages of one role.
  const turns: UntypedJson[][] = [];
  for (const [index, { role, content }] of body.messages.entries()) {
    if (role === body.messages[index - 1]?.role) turns.at(-1)?.push(...content);
    else turns.push([...content]);
  }
  if (body.messages[0]?.role !== 'user' && !/claude|qwen|glm|kimi/.test(model))
    yield 'A conversation must start with a user message.';
  for (const [index, blocks] of [...turns, undefined].entries()) {
    if (blocks) yield* checkTurn(model, blocks, `messages.${index}`);
    if (formatToolIds(turns[index - 1], 'toolUse') !== formatToolIds(blocks, 'toolResult'))
      yield `messages.${index}: The toolResult blocks must match the toolUse blocks of the previous turn.`;
  }
}
