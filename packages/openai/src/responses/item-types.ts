import type { Json, JsonObject, Tool } from '@toolwire/core';
import type { APPLY_PATCH, COMPUTER } from '../tools/definitions.ts';

export type InputPart =
  | { type: 'input_text'; text: string }
  | { type: 'input_image'; image_url?: string; detail: 'auto' }
  | { type: 'input_file'; file_data?: string; file_url?: string; filename?: string };

export type Annotation =
  | { type: 'url_citation'; url: string; title: string; start_index: number; end_index: number }
  | { type: 'file_citation'; file_id: string; filename: string; index: number }
  | { type: 'file_path'; file_id: string; index: number }
  | {
      type: 'container_file_citation';
      container_id: string;
      file_id: string;
      filename: string;
      start_index: number;
      end_index: number;
    };

export type OutputPart =
  { type: 'output_text'; text: string; annotations: Annotation[] } | { type: 'refusal'; refusal: string };

export type Phase = 'commentary' | 'final_answer';

export interface MessageItem {
  type: 'message';
  id: string;
  role: 'assistant';
  status: 'in_progress' | 'completed';
  content: OutputPart[];
  phase?: Phase;
}

export interface ReasoningItem {
  type: 'reasoning';
  id: string;
  summary: { type: 'summary_text'; text: string }[];
  content?: { type: 'reasoning_text'; text: string }[];
  encrypted_content?: string;
}

/** Whether the model made a call directly, or from a program. */
export type Caller = { type: 'direct' } | { type: 'program'; caller_id: string };

type ToolArguments<Definition extends { parameters: object }> = Parameters<
  NonNullable<Tool<string, Definition['parameters']>['execute']>
>[0];
type CanonicalAction = ToolArguments<typeof COMPUTER>['actions'][number];
export type ComputerAction =
  | Exclude<CanonicalAction, { type: 'double_click' }>
  | { type: 'double_click'; x: number; y: number; keys: string[] | null };
type SafetyCheck = { id: string; code?: string | null; message?: string | null };
type Status = 'in_progress' | 'completed' | 'incomplete';
type CallFields = { id?: string; call_id: string; caller?: Caller; status?: Status };

/** A call that the client answers. */
export type CallItem =
  | (CallFields & { type: 'function_call'; name: string; namespace?: string; arguments: string })
  | (CallFields & { type: 'custom_tool_call'; name: string; namespace?: string; input: string })
  | (CallFields & {
      type: 'shell_call';
      action: { commands: string[]; timeout_ms?: number | null; max_output_length?: number | null };
      environment?: { type: 'local' } | { type: 'container_reference'; container_id: string } | null;
    })
  | (CallFields & { type: 'apply_patch_call'; status: 'completed' } & ToolArguments<typeof APPLY_PATCH>)
  | (CallFields & {
      type: 'computer_call';
      id: string;
      status: Status;
      actions?: ComputerAction[];
      action?: ComputerAction;
      pending_safety_checks: SafetyCheck[];
    })
  | { type: 'mcp_approval_request'; id: string; server_label: string; name: string; arguments: string };

export type CommandOutput = {
  stdout: string;
  stderr: string;
  outcome: { type: 'timeout' } | { type: 'exit'; exit_code: number };
};
type ResultFields = { call_id: string; caller?: Caller };

/** The answer to a {@link CallItem}. */
export type ResultItem =
  | (ResultFields & { type: 'function_call_output'; output: string | InputPart[] })
  | (ResultFields & { type: 'custom_tool_call_output'; output: string | InputPart[] })
  | (ResultFields & { type: 'shell_call_output'; output: CommandOutput[]; max_output_length?: number })
  | (ResultFields & { type: 'apply_patch_call_output'; status: 'completed' | 'failed'; output?: string })
  | (ResultFields & {
      type: 'computer_call_output';
      output: { type: 'computer_screenshot'; image_url?: string };
      acknowledged_safety_checks?: SafetyCheck[];
    })
  | { type: 'mcp_approval_response'; approval_request_id: string; approve: boolean; reason?: string };

type HostedFields = { id: string; status: 'completed' | 'failed' };

/** A call that the provider executes. The item also contains its result. */
export type HostedItem =
  | (HostedFields & {
      type: 'web_search_call';
      action: { type: 'search' | 'open_page'; query?: string; url?: string; sources?: { type: 'url'; url: string }[] };
      results?: { type: 'text_result'; url?: string; title?: string; snippet?: string }[];
    })
  | (HostedFields & {
      type: 'file_search_call';
      queries: string[];
      results?: { file_id?: string; filename?: string; text?: string }[];
    })
  | (HostedFields & {
      type: 'code_interpreter_call';
      container_id: string;
      code: string | null;
      outputs: ({ type: 'logs'; logs: string } | { type: 'image'; url: string })[] | null;
    })
  | (HostedFields & {
      type: 'image_generation_call';
      result: string | null;
      revised_prompt?: string;
      output_format?: 'png' | 'webp' | 'jpeg' | 'gif' | 'svg';
    })
  | (HostedFields & {
      type: 'mcp_call';
      server_label: string;
      name: string;
      arguments: string;
      output?: string | null;
      error?: Json;
    });

/** The items of a search for deferred tools, which the server or the client executes. */
export type ToolSearchItem =
  | {
      type: 'tool_search_call';
      id?: string;
      call_id?: string | null;
      execution?: 'server' | 'client';
      arguments: JsonObject;
      status?: Status;
    }
  | { type: 'tool_search_output'; call_id?: string | null; execution?: 'server' | 'client'; tools: JsonObject[] };

/** The output items that have a canonical form. */
export type OutputItem =
  | MessageItem
  | ReasoningItem
  | CallItem
  | HostedItem
  | ToolSearchItem
  | Extract<ResultItem, { type: 'shell_call_output' }>;
