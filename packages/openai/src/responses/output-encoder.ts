import type { AssistantPart, JsonObject, Reasoning, Text, ToolCall } from '@toolwire/core';
import type { ResponseInfo } from '@toolwire/core/adapter';
import { CALL_FORMATS, encodeCall, getCallType } from './calls.ts';
import { encodeAnnotations } from './citations.ts';
import { encodeHostedItem } from './hosted.ts';
import { readToolKinds } from './import-tools.ts';
import type { MessageItem, OutputItem, ReasoningItem } from './item-types.ts';
import { encodeMessageItem, encodeReasoningItem } from './text-items.ts';

/** Encodes the parts of one reply as output items. `index` is the index of the item in the output. */
export class OutputEncoder {
  readonly #info: ResponseInfo;
  /** The input of each hosted call of another provider, whose item is encoded with its result. */
  readonly #hostedInputs = new Map<string, JsonObject>();
  #getKind: ((call: ToolCall) => string | undefined) | undefined;

  constructor(info: ResponseInfo) {
    this.#info = info;
  }

  /** Returns `undefined` for the half of a hosted call and result that has no item of its own. */
  encodePart(part: AssistantPart, index: number): OutputItem | undefined {
    if (part.type === 'text' || part.type === 'reasoning') return this.encodeText(part, index);
    if (part.type === 'tool_call') return this.#encodeCall(part, index);
    if (part.type === 'opaque') return part.value as OutputItem;
    if (part.native) return part.native.type ? (part.native as OutputItem) : undefined;
    if (part.type === 'hosted_call') return void this.#hostedInputs.set(part.id, part.input);
    return encodeHostedItem(part, this.#hostedInputs.get(part.callId) ?? {}, this.#info.id + index);
  }

  encodeText(part: Text | Reasoning, index: number): MessageItem | ReasoningItem {
    return part.type === 'text'
      ? encodeMessageItem(part, `msg_${this.#info.id}${index}`, encodeAnnotations(part))
      : encodeReasoningItem(part, `rs_${this.#info.id}${index}`);
  }

  /** This format marks a refusal on a message's content, and has no stop reason for it. */
  encodeRefusal(refusal: string, index: number): MessageItem {
    return {
      ...(this.encodeText({ type: 'text', text: '' }, index) as MessageItem),
      content: [{ type: 'refusal', refusal }],
    };
  }

  /** The item type follows the client's declaration of the tool, whichever type the upstream model used. */
  #encodeCall(call: ToolCall, index: number): OutputItem {
    const { id, request } = this.#info;
    this.#getKind ??= request && readToolKinds(request);
    const kind = this.#getKind?.(call);
    const status = 'completed';
    if (kind === 'tool_search')
      return {
        type: 'tool_search_call',
        id: `tsc_${id}${index}`,
        call_id: call.id,
        execution: 'client',
        arguments: call.arguments,
        status,
      };
    const type = getCallType(kind ? { ...call, kind, native: undefined } : call);
    const item = encodeCall(call, type, `${CALL_FORMATS[type].idPrefix}_${id}${index}`);
    if (item.type === 'computer_call' && call.approvalRequest && !item.pending_safety_checks.length)
      item.pending_safety_checks = [{ id: `sc_${id}${index}`, message: call.approvalRequest }];
    return item.type === 'mcp_approval_request' ? item : { ...item, status };
  }
}
