import type { JsonObject } from '@toolwire/core';
import type { AnthropicProfile } from './profile.ts';
import type { Block, CacheControl, MessagesRequest, Turn } from './types.ts';

const EPHEMERAL: CacheControl = { type: 'ephemeral' };
const MAX_BREAKPOINT_COUNT = 4;

/**
 * Adds a breakpoint at the end of `body`, for the next step, and one after its tools and system text, which separate
 * conversations share. `options` are merged into the body later.
 */
export function addCacheBreakpoints(
  body: MessagesRequest,
  options: JsonObject | undefined,
  { caching }: AnthropicProfile,
): void {
  if (caching === 'automatic') body.cache_control = EPHEMERAL;
  else markLastBlock(body.messages.at(-1) as Turn);

  const { system, tools = [] } = body;
  const optionTools = Array.isArray(options?.tools) ? options.tools : [];
  const ownCount = [...tools, ...optionTools].filter((tool) => tool?.cache_control).length;
  if (options?.system || ownCount + 2 > MAX_BREAKPOINT_COUNT) return;
  // A breakpoint may not have a shorter lifetime than a later one.
  const cache_control = { ...EPHEMERAL, ...(options?.cache_control as object) };
  if (typeof system === 'string' && system) body.system = [{ type: 'text', text: system, cache_control }];
  else {
    const lastTool = tools.findLast((tool) => !tool.defer_loading);
    // A tool in `options` follows these, and may have a breakpoint with a longer lifetime.
    if (lastTool && !ownCount) lastTool.cache_control = cache_control;
  }
}

function markLastBlock(turn: Turn): void {
  const blocks = typeof turn.content === 'string' ? [{ type: 'text', text: turn.content }] : turn.content;
  turn.content = (blocks as Block[]).with(-1, { ...(blocks.at(-1) as Block), cache_control: EPHEMERAL });
}
