import type { JsonObject } from '@toolwire/core';
import type { BuilderText, ReplyBuilder } from '@toolwire/core/adapter';
import { createInBandError } from '../errors.ts';
import { type ItemPart, ItemReader } from './response.ts';
import { getPhase, SUMMARY_BREAK } from './text-items.ts';
import type { ResponsesEvent, ResponsesResponse } from './types.ts';

export function decodeStream(builder: ReplyBuilder): (data: string) => void {
  const reader = new ItemReader(builder);
  /** The part of each item, by output index. Argument events name neither the call nor its id. */
  const parts = new Map<number | undefined, ItemPart | undefined>();
  let phase: BuilderText['phase'];
  const done = new Set<number | undefined>();

  // The final event repeats the output, but some hosts send an empty copy, so it only supplies items that were not
  // streamed.
  const finishResponse = (response: ResponsesResponse): void => {
    const output = response.output ?? [];
    if (!done.size && !parts.has(undefined))
      for (const [index, item] of output.entries()) reader.readItem(item, parts.get(index));
    for (const item of output) {
      if (item.type !== 'reasoning' || !item.encrypted_content) continue;
      const part = [...parts.values()].find((candidate) => candidate?.native?.id === item.id);
      if (part) part.signature ??= item.encrypted_content;
    }
    reader.readFinish(response);
    builder.ended = true;
  };

  return (data) => {
    if (data.startsWith('[DONE]')) return;
    // Arguments are JSON strings on this wire, so this parse cannot round a number.
    const event: ResponsesEvent = JSON.parse(data);
    const index = event.output_index;
    switch (event.type) {
      case 'response.output_text.delta':
      case 'response.refusal.delta':
        return void parts.set(index, builder.appendText(event.delta, phase));
      case 'response.function_call_arguments.delta':
      case 'response.custom_tool_call_input.delta': {
        const call = parts.get(index);
        if (call?.type !== 'tool_call') return;
        if (event.type === 'response.function_call_arguments.delta') return builder.appendArguments(call, event.delta);
        // Free text is streamed as the JSON text of `{ input }`.
        return builder.appendArguments(
          call,
          (call.arguments ? '' : '{"input":"') + JSON.stringify(event.delta).slice(1, -1),
        );
      }
      case 'response.reasoning_summary_text.delta':
      case 'response.reasoning_text.delta':
        return void parts.set(index, builder.appendReasoning(event.delta));
      case 'response.reasoning_summary_part.added':
        return void (event.summary_index && builder.appendReasoning(SUMMARY_BREAK));
      case 'response.output_item.added': {
        const { item } = event;
        const hasDeltas = item.type === 'function_call' || item.type === 'custom_tool_call';
        builder.closePart();
        phase = getPhase(item);
        return void parts.set(index, hasDeltas ? reader.startCall(item) : undefined);
      }
      case 'response.output_item.done': {
        const part = parts.get(index);
        if (event.item.type === 'custom_tool_call' && part?.type === 'tool_call' && part.arguments)
          builder.appendArguments(part, '"}');
        done.add(index);
        return void parts.set(index, reader.readItem(event.item, part));
      }
      case 'response.completed':
      case 'response.incomplete':
      case 'response.failed':
        return finishResponse({ status: event.type.slice('response.'.length), ...event.response });
      default:
        // The error event is documented as flat, but also occurs nested.
        if (event.type === 'error' || event.error)
          throw createInBandError(event.error ?? (event as unknown as JsonObject));
    }
  };
}
