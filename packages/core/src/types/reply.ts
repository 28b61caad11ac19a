import type { Json, JsonObject } from '../util/json.ts';
import type { AssistantPart, HostedCall, HostedResult, Origin, Source, ToolCall, ToolResult } from './messages.ts';
import type { AnyTool, CallOf } from './tool.ts';
import type { Usage } from './usage.ts';

/**
 * Why the model stopped. It is `'tool_calls'` whenever a complete reply has any call, and `'unknown'` if the reply has a
 * finish reason or an item that the adapter does not recognize.
 */
export type Stop = 'end' | 'tool_calls' | 'length' | 'refusal' | 'filtered' | 'pause' | 'unknown';

/** The category of a note. */
export type NoteCode =
  | 'name_aliased'
  | 'schema_rewritten'
  | 'checked_locally'
  | 'strict_dropped'
  | 'choice_emulated'
  | 'parallel_emulated'
  | 'output_emulated'
  | 'setting_changed'
  | 'history_repaired'
  | 'id_aliased'
  | 'reasoning_dropped'
  | 'media_moved'
  | 'media_dropped'
  | 'not_imported'
  | 'field_dropped'
  | 'arguments_repaired'
  | 'call_recovered'
  | 'result_cut'
  | 'asked_again'
  | 'retried'
  | 'remedy_applied'
  | 'fell_back'
  | 'unknown_reply'
  | 'call_unanswerable'
  | 'tool_emulated'
  | 'tool_unloaded'
  | 'history_shortened'
  | 'empty_reply'
  | 'call_deduplicated';

/** A report that part of a request or reply was adapted, dropped or repaired. */
export interface Note {
  readonly code: NoteCode;
  /** The location, as a JSON Pointer such as `/tools/get_weather/properties/days` or `/messages/3`. */
  readonly path?: string;
  readonly message: string;
  /** On a call's first `arguments_repaired` note: the original arguments, as a string if they did not parse. */
  readonly written?: Json;
  /** On a `strict_dropped` note: why strict mode is not possible. */
  readonly problem?: string;
}

/** A call that must not be executed, with the error result that reports the reason to the model. */
export interface Rejection {
  readonly call: ToolCall;
  readonly cause: 'unknown_tool' | 'not_permitted' | 'not_parallel' | 'incomplete' | 'invalid_arguments';
  readonly reason: string;
  /** With `invalid_arguments`: the validation errors, without the instruction to the model that `reason` adds. */
  readonly problem?: string;
  readonly result: ToolResult;
}

/** One reply of a model. */
export interface Reply<T extends AnyTool = AnyTool, Output = unknown> {
  /** Append it to the history unmodified. `origin` identifies the provider and model. */
  readonly message: { readonly role: 'assistant'; readonly content: readonly AssistantPart[]; readonly origin: Origin };
  /** The text of the message. Commentary is excluded if there is other text. */
  readonly text: string;
  /** The calls that are complete, permitted and valid. */
  readonly calls: readonly CallOf<T>[];
  readonly rejected: readonly Rejection[];
  /** Every citation, with spans relative to `text`. */
  readonly sources: readonly Source[];
  /** The validated value, if the request set `output` and this reply is the final answer. */
  readonly output?: Output;
  readonly stop: Stop;
  /** The provider's original finish reason. */
  readonly rawStop?: string;
  /** The provider's explanation of a refusal or another stop. */
  readonly stopDetails?: Json;
  /** The provider's id for this response. */
  readonly responseId?: string;
  /** The model that the provider reports, which can be more specific than the requested id. */
  readonly responseModel?: string;
  /** The total over all attempts. */
  readonly usage: Usage;
  readonly notes: readonly Note[];
}

/** An event emitted while the model is generating. */
export type DeltaEvent<T extends AnyTool = AnyTool> =
  | { readonly type: 'text'; readonly text: string; readonly phase?: 'commentary' }
  | { readonly type: 'reasoning'; readonly text: string }
  | { readonly type: 'call_start'; readonly id: string; readonly name: T['name']; readonly namespace?: string }
  | {
      readonly type: 'call_delta';
      readonly id: string;
      readonly name: T['name'];
      /**
       * The partial arguments: not validated, for display only. Arrays and objects above 32 members are mutated in
       * place.
       */
      readonly partial: JsonObject;
      /** The new JSON text, if the model writes the arguments in the shape of the tool's own schema. */
      readonly text?: string;
    }
  | { readonly type: 'call'; readonly call: CallOf<T> }
  | HostedCall
  | HostedResult
  | { readonly type: 'source'; readonly source: Source };

/** An event of `stream`. `call` is emitted only after the stop reason is known and the call is validated. */
export type StreamEvent<T extends AnyTool = AnyTool, Output = unknown> =
  DeltaEvent<T> | { readonly type: 'finish'; readonly reply: Reply<T, Output> };
