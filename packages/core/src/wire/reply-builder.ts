import { ToolwireError } from '../types/errors.ts';
import type { HostedCall, HostedResult, Source } from '../types/messages.ts';
import type { Note, NoteCode, Stop } from '../types/reply.ts';
import type { BuilderCall, BuilderListener, BuilderPart, BuilderText, ReplyBuilder } from '../types/reply-builder.ts';
import { NO_USAGE, type Usage } from '../types/usage.ts';
import { isArray, type Json, type JsonObject, omitNullish } from '../util/json.ts';
import { LIMITS } from '../util/limits.ts';
import { createRandomHex } from '../util/random.ts';

/**
 * Estimates the JSON length of `value`. Nesting beyond the depth limit is not counted, because that call is rejected.
 */
function estimateJsonSize(value: Json, depth: number): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null || depth > LIMITS.argumentDepth) return 1;
  let size = 2;
  if (isArray(value)) for (const item of value) size += 1 + estimateJsonSize(item, depth + 1);
  else for (const key in value) size += 4 + key.length + estimateJsonSize(value[key] as Json, depth + 1);
  return size;
}

/** The `ReplyBuilder` implementation. Streaming and non-streaming decoders share it, so they produce equal replies. */
export class ReplyAccumulator implements ReplyBuilder {
  readonly parts: BuilderPart[] = [];
  stop: Stop | undefined;
  rawStop: string | undefined;
  stopDetails: Json | undefined;
  responseId: string | undefined;
  responseModel: string | undefined;
  native: JsonObject | undefined;
  readonly notes: Note[] = [];
  usage: Usage = NO_USAGE;
  ended = false;
  callRejectionReason: string | undefined;
  continuation: JsonObject | undefined;
  readonly hasTool: ReplyBuilder['hasTool'];
  readonly #listener: BuilderListener | undefined;
  readonly #ids = new Set<string>();
  #current: BuilderText | undefined;

  constructor(listener?: BuilderListener, hasTool: ReplyBuilder['hasTool'] = () => true) {
    this.hasTool = hasTool;
    this.#listener = listener;
  }

  appendText(delta: string, phase?: BuilderText['phase']): BuilderText {
    if (delta) this.#listener?.onText(delta, phase);
    return this.#extendPart('text', delta, phase);
  }

  appendReasoning(delta: string): BuilderText {
    if (delta) this.#listener?.onReasoning(delta);
    return this.#extendPart('reasoning', delta);
  }

  closePart(): void {
    this.#current = undefined;
  }

  startCall(id: string | null | undefined, name: string, namespace?: string): BuilderCall {
    const uniqueId = id && !this.#ids.has(id) ? id : `call_${createRandomHex(12)}`;
    this.#ids.add(uniqueId);
    const call: BuilderCall = { type: 'tool_call', id: uniqueId, name, namespace, arguments: '' };
    this.#addPart(call);
    this.#listener?.onCall(call, '');
    return call;
  }

  appendArguments(call: BuilderCall, delta: Json): void {
    call.arguments = typeof delta === 'string' && typeof call.arguments === 'string' ? call.arguments + delta : delta;
    if (estimateJsonSize(call.arguments, 0) > LIMITS.argumentSize) {
      throw new ToolwireError(
        'too_large',
        `The arguments of a call exceed the limit of ${LIMITS.argumentSize} characters.`,
      );
    }
    this.#listener?.onCall(call, delta);
  }

  addOpaque(value: JsonObject): void {
    this.#addPart({ type: 'opaque', value });
  }

  addHostedCall(call: Omit<HostedCall, 'type'>): void {
    this.#addHostedPart({ type: 'hosted_call', ...omitNullish(call) });
  }

  addHostedResult(result: Omit<HostedResult, 'type'>): void {
    this.#addHostedPart({ type: 'hosted_result', ...omitNullish(result) });
  }

  addSource(
    source: Source,
    part = this.parts.findLast(({ type }) => type === 'text') as BuilderText | undefined,
  ): void {
    const target = part ?? this.appendText('');
    target.sources ??= [];
    target.sources.push(omitNullish(source));
  }

  addNote(code: NoteCode, message: string): void {
    if (!this.notes.some((note) => note.message === message)) this.notes.push({ code, message });
  }

  markUnknown(description: string): void {
    this.addNote('unknown_reply', `The reply has ${description}, which toolwire does not recognize.`);
  }

  markUnanswerable(description: string, factoryName: string): void {
    this.addNote(
      'call_unanswerable',
      `The reply has ${description}, which no tool in tools can answer. Declare the tool with ${factoryName} instead of providerOptions.`,
    );
  }

  #addHostedPart(part: HostedCall | HostedResult): void {
    this.#addPart(part);
    this.#listener?.onHostedPart(part);
  }

  #addPart(part: BuilderPart): void {
    this.closePart();
    this.parts.push(part);
  }

  #extendPart(type: BuilderText['type'], delta: string, phase?: BuilderText['phase']): BuilderText {
    if (this.#current?.type === type && this.#current.phase === phase) this.#current.text += delta;
    else {
      this.#current = phase ? { type, text: delta, phase } : { type, text: delta };
      this.parts.push(this.#current);
    }
    return this.#current;
  }
}
