import {
  type AssistantPart,
  type ContentPart,
  createErrorResult,
  createNotExecutedResult,
  type ToolCall,
  type ToolResult,
} from '../types/messages.ts';
import type { WireCall, WireMessage, WireResult } from '../types/wire.ts';
import { createIdAllocator } from '../util/aliases.ts';
import { type HashCache, hashValue } from '../util/hash.ts';
import type { JsonObject } from '../util/json.ts';
import { adaptResult, createTextPart } from './content.ts';
import type { AdaptContext } from './context.ts';
import type { LateTools } from './loaded-tools.ts';
import { ACKNOWLEDGEMENT_TURN, formatLoadedTools, OPENING_USER_TURN, UNKNOWN_OUTCOME } from './prompt-text.ts';

interface OpenCall {
  readonly stored: ToolCall;
  readonly sent: WireCall;
  /** The index of the call among the open calls. */
  readonly callIndex: number;
  /** The index of the message with the result, or with the call while there is no result. */
  messageIndex: number;
  result?: ToolResult;
}

/**
 * Builds a turn sequence that the model accepts. It is append-only, because prompt caches and signatures require the
 * bytes of an answered turn to stay constant.
 */
export class HistoryBuilder {
  readonly messages: WireMessage[] = [];
  readonly #context: AdaptContext;
  readonly #lateTools: LateTools | undefined;
  readonly #allocateId: (id: string) => string;
  #openCalls: OpenCall[] = [];
  /** Calls without a result, by stored id, which need not be unique. Built when a result arrives out of order. */
  #unansweredById: Map<string, OpenCall[]> | undefined;
  #callCount = 0;
  #resultCount = 0;
  /** The `callIndex` of the most recent result. */
  #lastCallIndex = 0;
  /** Turns between the open calls and their results, which are appended after the results. */
  #deferredTurns: WireMessage[] = [];
  #hash = 0;
  #hashedCount = 0;

  constructor(lateTools: LateTools | undefined, context: AdaptContext) {
    this.#lateTools = lateTools;
    this.#context = context;
    this.#allocateId = createIdAllocator(context.profile.callId);
  }

  get lastMessage(): WireMessage | undefined {
    return this.messages[this.messages.length - 1];
  }

  /** Adds a user turn, after closing the current tool turn. */
  addUserTurn(content: string | readonly ContentPart[]): void {
    this.closeToolTurn();
    this.#appendTurn({ role: 'user', content });
  }

  /** Adds a turn, or defers it until the open calls have their results. */
  addDeferredTurn(message: WireMessage): void {
    if (this.#openCalls.length) this.#deferredTurns.push(message);
    else this.#appendTurn(message);
  }

  /** Call before `addAssistantTurn`. Consecutive assistant messages are merged into one turn. */
  prepareAssistantTurn(): void {
    if (this.#resultCount || this.#deferredTurns.length) this.closeToolTurn();
    if (!this.lastMessage && this.#context.profile.opensWithUser) {
      this.#context.addNote(
        'history_repaired',
        'The history starts with an assistant turn, so a user turn is inserted before it.',
        0,
      );
      this.addUserTurn(OPENING_USER_TURN);
    }
  }

  /**
   * Adds `parts`, and takes ownership of the array. `stored` has the same calls as they are in the caller's history.
   */
  addAssistantTurn(parts: AssistantPart[], stored: readonly AssistantPart[], index: number, native?: JsonObject): void {
    let storedIndex = 0;
    for (let partIndex = 0; partIndex < parts.length; partIndex++) {
      const part = parts[partIndex];
      if (part?.type !== 'tool_call') continue;
      while (stored[storedIndex]?.type !== 'tool_call') storedIndex++;
      parts[partIndex] = this.#registerCall(part, stored[storedIndex++] as ToolCall, index);
    }
    const { lastMessage: last } = this;
    if (last?.role !== 'assistant') this.messages.push({ role: 'assistant', content: parts, native });
    else for (const part of parts) (last.content as AssistantPart[]).push(part);
  }

  /** Pairs `result` with an open call. Returns `false` if no open call has its id. */
  addResult(result: ToolResult, index: number): boolean {
    const call = this.#takeUnansweredCall(result.callId);
    if (!call) return false;
    if (this.#resultCount && call.callIndex < this.#lastCallIndex) {
      this.#context.addNote('history_repaired', 'Results are reordered to match their calls.', index);
    }
    this.#lastCallIndex = call.callIndex;
    call.result = result;
    call.messageIndex = index;
    if (++this.#resultCount === this.#openCalls.length) this.closeToolTurn();
    return true;
  }

  /** Ends the tool turn: appends one result for every open call, in call order. */
  closeToolTurn(): void {
    if (!this.#openCalls.length) return;
    const movedParts: ContentPart[] = [];
    const results = this.#openCalls.map((call) => this.#adaptResult(call, movedParts));
    if (results.length > 1 && !this.#context.profile.parallelHistory) this.#splitIntoPairs(results);
    else this.messages.push({ role: 'tool', content: results });
    if (movedParts.length) this.#appendTurn({ role: 'user', content: movedParts });
    for (const message of this.#deferredTurns) this.#appendTurn(message);
    this.#openCalls = [];
    this.#deferredTurns = [];
    this.#resultCount = 0;
    this.#unansweredById = undefined;
  }

  /** A hash of all turns. A final assistant turn can still be extended, so its hash is not cached. */
  getFingerprint(cache: HashCache): number {
    const finalCount = this.messages.length - (this.lastMessage?.role === 'assistant' ? 1 : 0);
    for (; this.#hashedCount < finalCount; this.#hashedCount++)
      this.#hash = hashValue(this.messages[this.#hashedCount], this.#hash, cache);
    return finalCount < this.messages.length ? hashValue(this.lastMessage, this.#hash) : this.#hash;
  }

  #adaptResult(call: OpenCall, movedParts: ContentPart[]): WireResult {
    const result = call.result ?? this.#createMissingResult(call);
    const wireResult = adaptResult(result, call.sent, movedParts, call.messageIndex, this.#context);
    if (!this.#lateTools) return wireResult;
    const lateTools = [call.stored, result].flatMap((part) => this.#lateTools?.get(part) ?? []);
    if (!lateTools.length) return wireResult;
    if (this.#context.profile.loadsToolsLate) return { ...wireResult, lateTools };
    const [{ content }, listing] = [wireResult, formatLoadedTools(lateTools)];
    return {
      ...wireResult,
      content: typeof content === 'string' ? content + listing : [...content, createTextPart(listing)],
    };
  }

  #registerCall(call: ToolCall, stored: ToolCall, index: number): ToolCall {
    const { placeholderSignature, createCallId } = this.#context.profile;
    let sent = call;
    const id = createCallId?.(call.name, this.#callCount++) ?? this.#allocateId(call.id);
    if (id !== call.id) {
      this.#context.addNote(
        'id_aliased',
        'Call ids that are invalid for this model, or duplicated, are sent under aliases.',
        index,
      );
      sent = { ...sent, id };
    }
    if (placeholderSignature && !this.#openCalls.length && !call.signature) {
      this.#context.addNote(
        'history_repaired',
        'Steps that this provider did not sign carry its placeholder signature.',
        index,
      );
      sent = { ...sent, signature: placeholderSignature };
    }
    this.#openCalls.push({ stored, sent, callIndex: this.#openCalls.length, messageIndex: index, result: undefined });
    return sent;
  }

  /** The first open call with this `id` that has no result. */
  #takeUnansweredCall(id: string): OpenCall | undefined {
    const next = this.#openCalls[this.#resultCount];
    if (!this.#unansweredById && (!next || next.stored.id === id)) return next;
    this.#unansweredById ??= Map.groupBy(this.#openCalls.slice(this.#resultCount), (call) => call.stored.id);
    return this.#unansweredById.get(id)?.shift();
  }

  #createMissingResult({ stored, messageIndex }: OpenCall): ToolResult {
    this.#context.addNote(
      'history_repaired',
      `Call ${stored.id} has no result, so an error result is inserted.`,
      messageIndex,
    );
    if (stored.rejected) return createNotExecutedResult(stored.id, stored.rejected);
    return createErrorResult(stored.id, UNKNOWN_OUTCOME);
  }

  #splitIntoPairs(results: readonly WireResult[]): void {
    this.#context.addNote(
      'history_repaired',
      'The model accepts one call per turn, so parallel calls are replayed in pairs with their results.',
    );
    const parts = this.messages.pop()?.content as readonly AssistantPart[];
    const otherParts = parts.filter((part) => part.type !== 'tool_call');
    for (const [partIndex, { sent }] of this.#openCalls.entries()) {
      this.messages.push(
        { role: 'assistant', content: partIndex ? [sent] : [...otherParts, sent] },
        { role: 'tool', content: [results[partIndex] as WireResult] },
      );
    }
  }

  #appendTurn(message: WireMessage): void {
    if (!this.#context.profile.userAfterResult && this.lastMessage?.role === 'tool') {
      this.#context.addNote(
        'history_repaired',
        'The model rejects a user turn directly after a result, so an assistant turn is inserted.',
      );
      this.messages.push({ role: 'assistant', content: [{ type: 'text', text: ACKNOWLEDGEMENT_TURN }] });
    }
    this.messages.push(message);
  }
}
