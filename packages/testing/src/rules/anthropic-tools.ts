import { getBlocks } from './anthropic-thinking.ts';
import { findUnknownKey, type RuleInput, type RuleViolations, splitWords, type UntypedJson } from './rule.ts';

const COMMON_FIELDS = splitWords('type name cache_control defer_loading allowed_callers strict');
const WEB_FIELDS = 'allowed_domains blocked_domains max_uses response_inclusion';

/** The required name and further fields of each family of tool types. */
const VENDOR_TOOLS: Readonly<Record<string, readonly [name: string | undefined, fields: string]>> = {
  bash: ['bash', 'input_examples'],
  text_editor: ['str_replace_based_edit_tool', 'input_examples max_characters'],
  memory: ['memory', 'input_examples'],
  computer: ['computer', 'input_examples display_width_px display_height_px display_number enable_zoom'],
  computer_toolset: [undefined, 'configs'],
  web_search: ['web_search', `${WEB_FIELDS} user_location`],
  web_fetch: ['web_fetch', `${WEB_FIELDS} citations max_content_tokens url_sources use_cache`],
  code_execution: ['code_execution', ''],
};

/** The beta flag of a tool type, and the range of model versions that accept it. */
const AVAILABILITY: Readonly<Record<string, readonly [beta: string, minVersion: number, maxVersion: number]>> = {
  computer_20250124: ['computer-use-2025-01-24', 3.7, 4.5],
  computer_20251124: ['computer-use-2025-11-24', 4.5, 5.1],
  computer_toolset_20260801: ['', 4.8, 99],
  mcp_toolset: ['mcp-client-', 0, 99],
};

const hasBeta = ({ headers }: RuleInput, flag: string): boolean => (headers['anthropic-beta'] ?? '').includes(flag);

/** The tools that system messages define inline. */
export const getAddedTools = (messages: readonly UntypedJson[]): UntypedJson[] =>
  messages
    .filter(({ role }) => role === 'system')
    .flatMap(({ content }) => getBlocks(content))
    .flatMap((block) => block.tool?.definition ?? []);

export function* checkVendorTools(tools: readonly UntypedJson[], request: RuleInput, version: number): RuleViolations {
  if (tools.length && tools.every((tool) => tool.defer_loading))
    yield 'At least one tool must have defer_loading=false.';
  for (const [index, tool] of tools.entries()) {
    const { type = 'custom' } = tool;
    if (tool.defer_loading && tool.cache_control) yield `tools.${index}: a deferred tool cannot have cache_control`;
    const [beta = '', minVersion = 0, maxVersion = 99] = AVAILABILITY[type] ?? [];
    if (!hasBeta(request, beta)) yield `tools.${index}: Input tag '${type}' requires the beta ${beta}`;
    if (version < minVersion || version > maxVersion) yield `'${request.model}' does not support tool types: ${type}.`;
    const rule = VENDOR_TOOLS[type.replace(/_\d+$/, '')];
    if (!rule) continue;
    if (tool.name !== rule[0]) yield `tools.${index}.${type}.name: Input should be '${rule[0]}'`;
    const unknownField = findUnknownKey(tool, [...COMMON_FIELDS, ...splitWords(rule[1])]);
    if (unknownField) yield `tools.${index}.${type}.${unknownField}: Extra inputs are not permitted`;
    if (tool.name === 'computer' && !(tool.display_width_px > 0 && tool.display_height_px > 0))
      yield `tools.${index}.${type}.display_width_px: Field required`;
    if (tool.allowed_domains && tool.blocked_domains)
      yield `tools.${index}: Cannot specify both allowed_domains and blocked_domains.`;
  }
}

/** Checks the blocks, of all turns in order, that refer to tools or to the calls of server tools and toolsets. */
export function* checkToolBlocks(
  blocks: readonly UntypedJson[],
  tools: readonly UntypedJson[],
  request: RuleInput,
): RuleViolations {
  const calls = new Map<string, UntypedJson>();
  const names = new Set(tools.map(({ name }) => name));
  for (const block of blocks) {
    const { type, id, tool_use_id: callId, content } = block;
    if (type.endsWith('tool_use')) calls.set(id, block);
    if (type.endsWith('_tool_result') && !calls.has(callId))
      yield `unexpected \`tool_use_id\` found in \`${type}\` blocks: ${callId}`;
    if (block.tool?.definition && !hasBeta(request, 'inline-tools-2026-09-15'))
      yield 'tool_definition: requires the beta inline-tools-2026-09-15';
    if (type !== 'tool_result') continue;
    if ((block.toolset_name ?? null) !== (calls.get(callId)?.toolset_name ?? null))
      yield `${callId}: toolset_name must equal that of its tool_use`;
    const references = getBlocks(content).filter((inner) => inner.type === 'tool_reference');
    if (references.length && references.length < content.length)
      yield 'Tool definitions cannot be mixed with other content.';
    for (const { tool_name } of references)
      if (!names.has(tool_name)) yield `Tool reference '${tool_name}' not found in available tools`;
  }
}
