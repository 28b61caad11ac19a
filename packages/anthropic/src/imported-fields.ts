import type { JsonObject } from '@toolwire/core';
import { decodeTool } from './import-tools.ts';
import type { Block, Turn } from './types.ts';

/** A specification of the imported fields, nested like the blocks. */
type Table = { readonly [field: string]: boolean | Table | typeof getBlockSpec };

const TEXT = { type: true, text: true };
const MEDIA = { type: true, title: true, source: { '*': true, content: getBlockSpec } };
const BLOCKS = new Map<string, Table>([
  ['text', TEXT],
  ['image', MEDIA],
  ['document', MEDIA],
  ['search_result', { type: true, title: true, source: true, content: getBlockSpec }],
  ['tool_result', { type: true, tool_use_id: true, is_error: true, toolset_name: true, content: getBlockSpec }],
]);
const REPLY_BLOCKS = new Map<string, Table>([
  ['text', { ...TEXT, citations: true }],
  ['thinking', { type: true, thinking: true, signature: true }],
  ['tool_use', { type: true, id: true, name: true, input: true, caller: true, toolset_name: true }],
]);
const OPAQUE = { '*': true, cache_control: false };
const REPLY = { role: true, content: ({ type }: Block) => REPLY_BLOCKS.get(type) ?? OPAQUE };
const USER = { role: true, content: getBlockSpec };
const SYSTEM = { role: true, content: { ...TEXT, tool: true }, output_config: { effort: true } };
const FORMAT = { type: true, schema: true };
export const IMPORTED_FIELDS = {
  '*': true,
  system: TEXT,
  messages: ({ role }: Turn) => (role === 'assistant' ? REPLY : role === 'user' ? USER : SYSTEM),
  tools: (tool: JsonObject) => !tool.cache_control || !decodeTool(tool) || OPAQUE,
  tool_choice: { type: true, name: true, disable_parallel_tool_use: true },
  thinking: {
    type: true,
    display: (display: string) => display === 'summarized',
    budget_tokens: 'The thinking budget becomes the nearest reasoning effort.',
  },
  output_config: { '*': true, format: FORMAT },
  output_format: FORMAT,
};

/** A block of any other type is reported by `skipUnsupported`. */
function getBlockSpec({ type }: Block): true | Table {
  return BLOCKS.get(type) ?? true;
}
