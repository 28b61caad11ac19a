import type { Json, JsonObject, Stop, Usage } from '@toolwire/core';
import type { BuilderCall, BuilderText, ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, getOwnProperty, omitNullish } from '@toolwire/core/internal';
import { createInBandError } from '../errors.ts';
import { decodeCall, isCallItem } from './calls.ts';
import { FACTORY_BY_ITEM_TYPE, OPAQUE_ITEM_TYPES, STOP_BY_INCOMPLETE_REASON } from './classification.ts';
import { decodeHostedItem } from './hosted.ts';
import type { CallItem, MessageItem, OutputItem, ReasoningItem } from './item-types.ts';
import { decodeTextMetadata, getItemText, getPhase } from './text-items.ts';
import type { ResponsesResponse, ResponsesUsage } from './types.ts';

export type ItemPart = BuilderText | BuilderCall;

/** Decodes complete output items, in a non-streaming response or after their deltas. */
export class ItemReader {
  readonly #builder: ReplyBuilder;
  #hasRefusal = false;
  #lastHostedCallId: string | undefined;

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
  }

  /** Starts the call for `item`, unless it is a call to a vendor-defined tool that the request does not declare. */
  startCall(item: CallItem): BuilderCall | undefined {
    const { hasTool } = this.#builder;
    const { id, name, namespace, isRemote } = decodeCall(item, hasTool);
    const isBuiltIn = ['shell_call', 'apply_patch_call', 'computer_call'].includes(item.type);
    if (item.type !== 'function_call' && !isRemote && !hasTool(name, namespace, isBuiltIn)) return undefined;
    return this.#builder.startCall(id, name, namespace);
  }

  /** Decodes a complete item. `startedPart` is the part that received its deltas, if there were any. */
  readItem(item: OutputItem, startedPart?: ItemPart): ItemPart | undefined {
    if (item.type === 'message' || item.type === 'reasoning') return this.#readText(item, startedPart);
    if (!isCallItem(item)) return void this.#readHostedItem(item);
    const call = startedPart?.type === 'tool_call' ? startedPart : this.startCall(item);
    return call ? this.#finishCall(call, item) : void this.#readOpaqueItem(item as JsonObject);
  }

  readFinish(response: ResponsesResponse): void {
    const { status = 'completed', error, usage } = response;
    const builder = this.#builder;
    builder.responseId = response.id;
    builder.responseModel = response.model;
    if (usage) builder.usage = decodeUsage(usage, response.tool_usage?.web_search?.num_requests);
    if (error || !['completed', 'incomplete'].includes(status))
      throw createInBandError(error || `The response is ${status}.`);
    for (const { reason } of response.input_transformations ?? [])
      builder.addNote('reasoning_dropped', `The provider removed earlier reasoning from the request (${reason}).`);

    const reason = response.incomplete_details?.reason;
    builder.rawStop = reason || status;
    if (status === 'completed') builder.stop = this.#hasRefusal ? 'refusal' : 'end';
    else builder.stop = reason ? (getOwnProperty<Stop>(STOP_BY_INCOMPLETE_REASON, reason) ?? 'unknown') : 'length';
    if (builder.stop === 'unknown') builder.markUnknown(`the incomplete reason ${formatValue(reason)}`);
  }

  #readText(item: MessageItem | ReasoningItem, startedPart: ItemPart | undefined): ItemPart {
    const builder = this.#builder;
    if (item.type === 'message') this.#classifyContent(item);
    const part =
      startedPart ??
      (item.type === 'message'
        ? builder.appendText(getItemText(item), getPhase(item))
        : builder.appendReasoning(getItemText(item)));
    builder.closePart();
    return Object.assign(part, decodeTextMetadata(item));
  }

  #finishCall(call: BuilderCall, item: CallItem): BuilderCall {
    const builder = this.#builder;
    const { arguments: args, native, approvalRequest, isRemote } = decodeCall(item, builder.hasTool);
    if (call.arguments === '') builder.appendArguments(call, args);
    else if (args) call.arguments = args;
    if ('status' in item && item.status === 'incomplete')
      builder.callRejectionReason = 'a call of the reply was cut off.';
    return Object.assign(call, omitNullish({ native, approvalRequest, isRemote }));
  }

  #readHostedItem(item: OutputItem): void {
    const parts = decodeHostedItem(item, this.#lastHostedCallId);
    if (!parts.length) this.#readOpaqueItem(item as JsonObject);
    for (const part of parts) {
      if (part.type === 'hosted_result') this.#builder.addHostedResult(part);
      else {
        this.#builder.addHostedCall(part);
        this.#lastHostedCallId = part.id;
      }
    }
  }

  #readOpaqueItem(item: JsonObject): void {
    const { type, execution } = item;
    const factoryName = getOwnProperty<string>(FACTORY_BY_ITEM_TYPE, String(type));
    this.#builder.addOpaque(item);
    if (factoryName) this.#builder.markUnanswerable(`a ${type}`, factoryName);
    else if (execution === 'client' || !OPAQUE_ITEM_TYPES.includes(type as never))
      this.#builder.markUnknown(`an output item of the type ${formatValue(type)}`);
  }

  #classifyContent({ content }: MessageItem): void {
    for (const { type } of content ?? []) {
      if (type === 'refusal') this.#hasRefusal = true;
      else if (type !== 'output_text') this.#builder.markUnknown(`a content part of the type ${formatValue(type)}`);
    }
  }
}

export function decodeResponse(body: Json, builder: ReplyBuilder): void {
  const response = body as ResponsesResponse;
  if (!response.output && !response.error && !response.status) throw new Error('it has no output');
  const reader = new ItemReader(builder);
  for (const item of response.output ?? []) reader.readItem(item);
  reader.readFinish(response);
}

const decodeUsage = (usage: ResponsesUsage, searchCount: number | undefined): Usage =>
  omitNullish({
    input: usage.input_tokens ?? 0,
    output: usage.output_tokens ?? 0,
    cached: usage.input_tokens_details?.cached_tokens,
    cacheWrite: usage.input_tokens_details?.cache_write_tokens,
    reasoning: usage.output_tokens_details?.reasoning_tokens,
    hostedCalls: searchCount ? { web_search: searchCount } : undefined,
  });
