// A type test compares these tables with the SDK's unions, so that an SDK upgrade cannot add an unclassified value.
import type { Stop } from '@toolwire/core';

export const STOP_BY_INCOMPLETE_REASON = {
  max_output_tokens: 'length',
  max_messages: 'length',
  reasoning_deadline_exceeded: 'length',
  steered: 'length',
  content_filter: 'filtered',
} as const satisfies Record<string, Stop>;

/** Output items that require no answer from the client. They are stored and replayed unchanged. */
export const OPAQUE_ITEM_TYPES = [
  'additional_tools',
  'compaction',
  'configuration_update',
  'current_time_reminder',
  'reasoning_deadline',
  'clock_call',
  'clock_call_output',
  'program',
  'program_output',
  'function_call_output',
  'custom_tool_call_output',
  'computer_call_output',
  'local_shell_call_output',
  'apply_patch_call_output',
  'mcp_approval_response',
  'mcp_list_tools',
  'video_metadata_call',
  'video_metadata_call_output',
  'video_read_call',
  'video_read_call_output',
] as const;

/** The function that declares a tool for each type of client-executed call. */
export const FACTORY_BY_ITEM_TYPE = {
  custom_tool_call: 'tool({ textInput })',
  shell_call: 'createShellTool',
  local_shell_call: 'createShellTool',
  apply_patch_call: 'createApplyPatchTool',
  computer_call: 'createOpenAiComputerTool',
  tool_search_call: 'createToolSearch',
} as const;
