// These checks fail when an SDK upgrade adds a status, reason, item, part or event that the wire has not classified.
import type {
  Response,
  ResponseOutputItem,
  ResponseOutputMessage,
  ResponseOutputText,
  ResponseStatus,
  ResponseStreamEvent,
  ComputerAction as SdkComputerAction,
} from 'openai/resources/responses/responses';
import type {
  FACTORY_BY_ITEM_TYPE,
  OPAQUE_ITEM_TYPES,
  STOP_BY_INCOMPLETE_REASON,
} from '../../packages/openai/src/responses/classification.ts';
import type {
  Annotation,
  ComputerAction,
  OutputItem,
  OutputPart,
} from '../../packages/openai/src/responses/item-types.ts';
import type { Fits } from './fits.ts';

type DecodedEvent =
  | `${'output_text' | 'refusal' | 'function_call_arguments' | 'custom_tool_call_input' | 'reasoning_summary_text' | 'reasoning_text'}.delta`
  | `output_item.${'added' | 'done'}`
  | 'reasoning_summary_part.added'
  | 'completed'
  | 'incomplete'
  | 'failed';

/** Progress events, and events whose data `response.output_item.done` repeats. */
type RedundantEvent =
  | 'created'
  | 'queued'
  | 'in_progress'
  | 'compaction.compacting'
  | 'output_text.annotation.added'
  | `content_part.${'added' | 'done'}`
  | `${'output_text' | 'refusal' | 'function_call_arguments' | 'custom_tool_call_input' | 'reasoning_summary_part' | 'reasoning_summary_text' | 'reasoning_text'}.done`
  | `${'code_interpreter_call_code' | 'mcp_call_arguments' | 'shell_call_command' | 'shell_call_output_content'}.${'added' | 'delta' | 'done'}`
  | `${'web_search_call' | 'file_search_call' | 'code_interpreter_call' | 'image_generation_call' | 'mcp_call' | 'mcp_list_tools'}.${'in_progress' | 'searching' | 'interpreting' | 'generating' | 'partial_image' | 'completed' | 'failed'}`;

/** The wire never requests audio output. */
type AudioEvent = `audio${'' | '.transcript'}.${'delta' | 'done'}`;

export type Checks = [
  Fits<ResponseStatus, 'completed' | 'incomplete' | 'failed' | 'cancelled' | 'queued' | 'in_progress'>,
  Fits<NonNullable<Response.IncompleteDetails['reason']>, keyof typeof STOP_BY_INCOMPLETE_REASON>,
  Fits<
    ResponseOutputItem['type'],
    OutputItem['type'] | (typeof OPAQUE_ITEM_TYPES)[number] | keyof typeof FACTORY_BY_ITEM_TYPE
  >,
  Fits<ResponseOutputMessage['content'][number]['type'], OutputPart['type']>,
  Fits<ResponseOutputText['annotations'][number]['type'], Annotation['type']>,
  Fits<SdkComputerAction['type'], ComputerAction['type']>,
  Fits<ResponseStreamEvent['type'], 'error' | `response.${DecodedEvent | RedundantEvent | AudioEvent}`>,
];
