// Type tests compare these tables with the SDK's types. A value that they lack makes the stop `'unknown'`.
import type { Stop } from '@toolwire/core';

export const STOP_BY_REASON = {
  end_turn: 'end',
  tool_use: 'end',
  stop_sequence: 'end',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  server_timeout: 'length',
  refusal: 'refusal',
  pause_turn: 'pause',
  compaction: 'pause',
  // Other hosts of this format also send the reasons of Chat Completions.
  stop: 'end',
  tool_calls: 'end',
  length: 'length',
  content_filter: 'filtered',
} as const satisfies Record<string, Stop>;

export const HOSTED_CALL_TYPES = ['server_tool_use', 'mcp_tool_use'] as const;

/** The canonical tool name for each type of result block. */
export const HOSTED_NAME_BY_RESULT_TYPE = {
  web_search_tool_result: 'web_search',
  web_fetch_tool_result: 'web_fetch',
  code_execution_tool_result: 'code_execution',
  bash_code_execution_tool_result: 'code_execution',
  text_editor_code_execution_tool_result: 'code_execution',
  tool_search_tool_result: 'tool_search',
  advisor_tool_result: 'advisor',
  mcp_tool_result: 'mcp',
} as const;

/** Blocks that have no canonical form and require no action. */
export const OPAQUE_BLOCK_TYPES = ['compaction', 'container_upload', 'fallback', 'mcp_tool_listing'] as const;
