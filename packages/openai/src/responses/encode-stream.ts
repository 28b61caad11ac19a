import type { AssistantPart } from '@toolwire/core';
import { formatSseEvent, type ResponseInfo, type StreamEncoder, splitIntoChunks } from '@toolwire/core/adapter';
import type { ReplyEnd } from '../ending.ts';
import { encodeError } from '../errors.ts';
import { createResponse } from './encode-response.ts';
import type { CallItem, OutputItem, OutputPart } from './item-types.ts';
import { OutputEncoder } from './output-encoder.ts';

/** The event names and index fields for each kind of text. */
const TEXT_EVENTS = {
  text: {
    part: 'content_part',
    text: 'output_text',
    indexFields: { content_index: 0, logprobs: [] },
    empty: { content: [] },
  },
  reasoning: {
    part: 'reasoning_summary_part',
    text: 'reasoning_summary_text',
    indexFields: { summary_index: 0 },
    empty: { summary: [] },
  },
};

export function createStreamEncoder(info: ResponseInfo): StreamEncoder {
  const encoder = new OutputEncoder(info);
  const output: OutputItem[] = [];
  let open: { type: 'text' | 'reasoning'; text: string; id: string | undefined } | undefined;
  let sequence = 0;

  const formatEvent = (type: string, fields: object): string =>
    formatSseEvent({ type, sequence_number: sequence++, ...fields }, type);
  const formatItemEvent = (name: string, fields: object): string =>
    formatEvent(`response.${name}`, { output_index: output.length, ...fields });
  const createContentPart = (type: 'text' | 'reasoning', text: string): object =>
    type === 'text' ? { type: 'output_text', text, annotations: [] } : { type: 'summary_text', text };
  const formatItemAdded = (item: OutputItem, empty: object): string =>
    formatItemEvent('output_item.added', { item: { ...item, status: 'in_progress', ...empty } });
  const formatItemDone = (item: OutputItem): string => {
    const text = formatItemEvent('output_item.done', { item });
    output.push(item);
    return text;
  };

  const openItem = (type: 'text' | 'reasoning'): string => {
    const { part, indexFields, empty } = TEXT_EVENTS[type];
    const item = encoder.encodeText({ type, text: '' }, output.length);
    open = { type, text: '', id: item.id };
    return (
      formatItemAdded(item, empty) +
      formatItemEvent(`${part}.added`, { item_id: item.id, ...indexFields, part: createContentPart(type, '') })
    );
  };

  const closeItem = (ending?: AssistantPart): string => {
    if (!open) return '';
    const { type, text, id } = open;
    const names = TEXT_EVENTS[type];
    const location = { item_id: id, ...names.indexFields };
    const item = encoder.encodeText({ ...ending, type, text }, output.length);
    const part = item.type === 'message' ? (item.content[0] as OutputPart) : createContentPart(type, text);
    const annotations = 'annotations' in part ? (part.annotations as object[]) : [];
    open = undefined;
    return (
      annotations
        .map((annotation, annotation_index) =>
          formatItemEvent('output_text.annotation.added', { ...location, annotation_index, annotation }),
        )
        .join('') +
      formatItemEvent(`${names.text}.done`, { ...location, text }) +
      formatItemEvent(`${names.part}.done`, { ...location, part }) +
      formatItemDone(item)
    );
  };

  const formatStreamedCall = (item: CallItem, field: 'arguments' | 'input', value: string, name: string): string => {
    const eventName = field === 'input' ? 'custom_tool_call_input' : 'function_call_arguments';
    return (
      formatItemAdded(item, { [field]: '' }) +
      splitIntoChunks(value, info.pieceSize)
        .map((delta) => formatItemEvent(`${eventName}.delta`, { item_id: item.id, delta }))
        .join('') +
      formatItemEvent(`${eventName}.done`, { item_id: item.id, name, [field]: value }) +
      formatItemDone(item)
    );
  };

  const formatCompleteItem = (item: OutputItem | undefined): string => {
    if (item?.type === 'function_call') return formatStreamedCall(item, 'arguments', item.arguments, item.name);
    if (item?.type === 'custom_tool_call') return formatStreamedCall(item, 'input', item.input, item.name);
    return item ? formatItemAdded(item, {}) + formatItemDone(item) : '';
  };

  return {
    encodeStart: () =>
      formatEvent('response.created', { response: createResponse(info, []) }) +
      formatEvent('response.in_progress', { response: createResponse(info, []) }),
    encodeDelta(type, delta) {
      const opening = open?.type === type ? '' : closeItem() + openItem(type);
      if (open) open.text += delta;
      return (
        opening +
        formatItemEvent(`${TEXT_EVENTS[type].text}.delta`, {
          item_id: open?.id,
          ...TEXT_EVENTS[type].indexFields,
          delta,
        })
      );
    },
    encodePart: (part) =>
      open?.type === part.type
        ? closeItem(part)
        : closeItem() + formatCompleteItem(encoder.encodePart(part, output.length)),
    encodeFinish(reply: ReplyEnd) {
      let last = closeItem();
      const unsent = output.some(({ type }) => type === 'message') ? '' : (reply.text ?? '');
      if (reply.stop === 'refusal') last += formatCompleteItem(encoder.encodeRefusal(unsent, output.length));
      const response = createResponse(info, output, reply);
      return last + formatEvent(`response.${response.status}`, { response });
    },
    encodeError(error) {
      const body = encodeError(error);
      // A failed response requires a code. Codex retries a rejected request unless it has this one.
      const failure = { status: 'failed', error: { ...body.error, code: body.error.code ?? 'invalid_prompt' } };
      return (
        formatEvent('error', { ...body.error, ...body, type: 'error' }) +
        formatEvent('response.failed', { response: { ...createResponse(info, output), ...failure } })
      );
    },
  };
}
