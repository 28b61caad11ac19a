import type { Json, JsonObject } from '@toolwire/core';
import type { BuilderCall, ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, isJsonEqual, tryParseJson } from '@toolwire/core/internal';
import type { CallFragment, ChatDelta } from './types.ts';

interface OpenCall {
  readonly call: BuilderCall;
  /** The id that the host sent. */
  readonly id: string | undefined;
  /** The number of fragments with arguments. */
  fragmentCount: number;
  readonly hasTextInput: boolean;
}

const NO_FRAGMENTS: readonly CallFragment[] = [];

/** Some hosts send the string "null" for a missing id. */
export const getCallId = ({ id }: CallFragment): string | undefined => (id && id !== 'null' ? String(id) : undefined);

const getCallName = (fragment: CallFragment): string | null | undefined => (fragment.function ?? fragment.custom)?.name;

/** Returns `tool_calls`, or else the deprecated `function_call`, which some hosts send with empty strings. */
export function listCallFragments({ tool_calls, function_call }: ChatDelta): readonly CallFragment[] {
  if (tool_calls?.length) return tool_calls;
  return function_call?.name || function_call?.arguments ? [{ function: function_call }] : NO_FRAGMENTS;
}

/** Whether `delta` repeats the complete arguments of `call`, as some hosts do after the last fragment. */
function isRepetition({ arguments: text }: BuilderCall, delta: Json | undefined): boolean {
  // The length check keeps the total parsing time linear in the length of the stream.
  if (typeof text !== 'string' || typeof delta !== 'string' || delta[0] !== '{' || delta.length * 4 < text.length)
    return false;
  const value = tryParseJson(delta);
  return value !== undefined && isJsonEqual(value, tryParseJson(text) ?? null);
}

/**
 * Whether `fragment` starts a new call. Its `index` is unreliable: some hosts omit it, and some use one index for all
 * calls.
 */
function startsNewCall({ call, id, fragmentCount }: OpenCall, fragment: CallFragment): boolean {
  const name = getCallName(fragment);
  const argumentDelta = fragment.function?.arguments;
  if (!name || !call.name) return false;
  if (name !== call.name) return true;
  if (getCallId(fragment)) return getCallId(fragment) !== id;
  if (fragmentCount > 1 && isRepetition(call, argumentDelta)) return false;
  const opensObject =
    typeof argumentDelta === 'object' || (typeof argumentDelta === 'string' && argumentDelta.startsWith('{'));
  return (
    opensObject &&
    (typeof call.arguments !== 'string' || (call.arguments.endsWith('}') && tryParseJson(call.arguments) !== undefined))
  );
}

/** Adds the calls of one reply to its builder. */
export class CallAssembler {
  readonly #builder: ReplyBuilder;
  readonly #callsByIndex = new Map<number | null | undefined, OpenCall>();
  readonly #callsById = new Map<string | undefined, OpenCall>();
  #textInputCalls: OpenCall[] = [];
  #latestCall: OpenCall | undefined;

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
  }

  /** Adds a call of a non-streaming response. */
  addCall(call: CallFragment): void {
    if (call.function || call.custom) this.#extendCall(this.#startCall(call), call);
    else this.#addUnknownCall(call);
  }

  /** Appends a stream fragment to its call, or starts a call. */
  addFragment(fragment: CallFragment): void {
    const id = getCallId(fragment);
    const name = getCallName(fragment);
    if (!fragment.function && !fragment.custom && (fragment.type || 'function') !== 'function') {
      this.#addUnknownCall(fragment);
      return;
    }
    const callWithId = id === undefined ? undefined : this.#callsById.get(id);
    let open = typeof fragment.index === 'number' ? this.#callsByIndex.get(fragment.index) : this.#latestCall;
    if (callWithId && open?.id !== id && !name) open = callWithId;
    if (!open || startsNewCall(open, fragment)) {
      if (!fragment.function && !name && !id) return;
      open = this.#startCall(fragment);
    } else if (name) open.call.name = name;
    this.#extendCall(open, fragment);
  }

  /** Completes the JSON of each text input. That of a truncated input stays invalid, so that its call is rejected. */
  closeTextInputs(): void {
    const isTruncated = (this.#builder.stop ?? 'end') !== 'end';
    for (const open of this.#textInputCalls)
      if (!isTruncated || open !== this.#latestCall) this.#builder.appendArguments(open.call, '"}');
    this.#textInputCalls = [];
  }

  #startCall(fragment: CallFragment): OpenCall {
    const id = getCallId(fragment);
    const hasTextInput = !fragment.function && Boolean(fragment.custom);
    const open = { call: this.#builder.startCall(id, getCallName(fragment) ?? ''), id, fragmentCount: 0, hasTextInput };
    if (hasTextInput) {
      this.#textInputCalls.push(open);
      this.#builder.appendArguments(open.call, '{"input":"');
    }
    this.#callsByIndex.set(fragment.index, open);
    this.#callsById.set(id, open);
    return open;
  }

  #extendCall(open: OpenCall, { function: called, custom, extra_content }: CallFragment): void {
    this.#latestCall = open;
    if (extra_content?.google?.thought_signature) open.call.signature = extra_content.google.thought_signature;
    if (open.hasTextInput && custom?.input)
      this.#builder.appendArguments(open.call, JSON.stringify(custom.input).slice(1, -1));
    if (!called?.arguments || (open.fragmentCount && isRepetition(open.call, called.arguments))) return;
    open.fragmentCount++;
    this.#builder.appendArguments(open.call, called.arguments);
  }

  #addUnknownCall(call: CallFragment): void {
    this.#builder.addOpaque(call as JsonObject);
    this.#builder.markUnknown(`a call of the type ${formatValue(call.type)}`);
  }
}
