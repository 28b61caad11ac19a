import type { Plan } from '../adapt/plan.ts';
import type { ToolPlan } from '../adapt/tools.ts';
import type { HostedCall, HostedResult, ToolCall } from '../types/messages.ts';
import { getText } from '../types/messages.ts';
import type { DeltaEvent, Reply } from '../types/reply.ts';
import type { BuilderCall, BuilderListener, BuilderText } from '../types/reply-builder.ts';
import { isObject, type Json, type JsonObject } from '../util/json.ts';
import { PartialJsonParser } from '../util/partial-json.ts';
import { isPermittedHostedCall, isPermittedTool } from './calls.ts';
import { TextCallReader } from './text-calls.ts';

interface StreamingCall {
  readonly id: string;
  readonly tool: ToolPlan;
  readonly parser: PartialJsonParser;
  partial: JsonObject;
  /** The number of deltas since `partial` was last decoded. */
  skipped: number;
}

/** Decoding is linear in the size of the value, so a value is decoded once per `size / VALUES_PER_DELTA` deltas. */
const VALUES_PER_DELTA = 32;

/** Emits stream events as a reply is built, and buffers those that a later chunk could invalidate. */
export class StreamEventEmitter implements BuilderListener {
  /** Whether the caller has received an event, after which the request cannot be retried. */
  hasDeliveredEvents = false;
  readonly #plan: Plan;
  readonly #listener: (event: DeltaEvent) => void;
  readonly #reader: TextCallReader | undefined;
  /** Whether the text is structured output that must be decoded before it is emitted. */
  readonly #buffersText: boolean;
  readonly #calls = new Map<BuilderCall, StreamingCall | undefined>();
  /** Under a forced choice: the events that are buffered until a permitted call starts. */
  #bufferedEvents: DeltaEvent[] | undefined;
  #textLength = 0;

  constructor(plan: Plan, listener: (event: DeltaEvent) => void) {
    const { choice, output } = plan;
    this.#plan = plan;
    this.#listener = listener;
    this.#reader = TextCallReader.create(plan);
    this.#buffersText =
      output !== undefined && (output.wrapped || output.codec !== undefined || output.tool !== undefined);
    this.#bufferedEvents = choice.forced ? [] : undefined;
  }

  onText(delta: string, phase: BuilderText['phase']): void {
    if (this.#buffersText) return;
    const text = this.#reader ? this.#reader.release(delta) : delta;
    if (!text) return;
    this.#textLength += text.length;
    this.#emitOrBuffer(phase ? { type: 'text', text, phase } : { type: 'text', text });
  }

  onReasoning(text: string): void {
    // If the provider enforces the call, no re-prompt is expected, so reasoning is not buffered.
    if (this.#plan.choicePlan.forcesNatively && !this.#bufferedEvents?.length)
      this.#emitEvent({ type: 'reasoning', text });
    else this.#emitOrBuffer({ type: 'reasoning', text });
  }

  onCall(rawCall: BuilderCall, delta: Json): void {
    let streaming = this.#calls.get(rawCall);
    let chunk = delta;
    if (!streaming) {
      if (!rawCall.name || this.#calls.has(rawCall)) return;
      streaming = this.#startCall(rawCall);
      chunk = rawCall.arguments;
    }
    if (!streaming || chunk === '') return;

    const { id, tool, parser } = streaming;
    const text = typeof chunk === 'string' ? chunk : JSON.stringify(chunk);
    const wireValue = parser.push(text);
    if (!tool.codec) streaming.partial = wireValue;
    else if (typeof chunk !== 'string' || ++streaming.skipped * VALUES_PER_DELTA >= parser.size) {
      const decoded = tool.codec.decode(wireValue, true);
      streaming.partial = isObject(decoded) ? decoded : {};
      streaming.skipped = 0;
    }
    this.#emitEvent({
      type: 'call_delta',
      id,
      name: tool.name,
      partial: streaming.partial,
      text: tool.codec ? undefined : text,
    });
  }

  onHostedPart(part: HostedCall | HostedResult): void {
    if (!this.#plan.output && isPermittedHostedCall(this.#plan, part)) this.#flushBuffer();
    this.#emitOrBuffer(part);
  }

  /** Emits the buffered events, and then a `call` event for each executable call. */
  finish(reply: Reply): void {
    this.#flushBuffer();
    const text = this.#buffersText ? reply.text : getText(reply.message.content).slice(this.#textLength);
    if (text) this.#emitEvent({ type: 'text', text });
    for (const source of reply.sources) this.#emitEvent({ type: 'source', source });
    const startedIds = new Set([...this.#calls.values()].map((streaming) => streaming?.id));
    for (const call of reply.calls) {
      if (!startedIds.has(call.id)) {
        this.#emitEvent(createStartEvent(call.id, call));
        this.#emitEvent({ type: 'call_delta', id: call.id, name: call.name, partial: call.arguments });
      }
      this.#emitEvent({ type: 'call', call });
    }
  }

  /** Emits `call_start`, unless the call is already known to be rejected. */
  #startCall(rawCall: BuilderCall): StreamingCall | undefined {
    const { tools, parallelCalls } = this.#plan;
    const tool = rawCall.isRemote ? undefined : tools.resolveTool(rawCall.name, rawCall.namespace);
    const isSecond = !parallelCalls && [...this.#calls.values()].some(Boolean);
    const mayRun = tool && isPermittedTool(this.#plan, tool) && !isSecond;
    const streaming = mayRun
      ? { id: rawCall.id, tool, parser: new PartialJsonParser(), partial: {}, skipped: 0 }
      : undefined;
    this.#calls.set(rawCall, streaming);
    if (!streaming) return undefined;
    this.#flushBuffer();
    this.#emitEvent(createStartEvent(streaming.id, streaming.tool));
    return streaming;
  }

  #emitOrBuffer(event: DeltaEvent): void {
    if (this.#bufferedEvents) this.#bufferedEvents.push(event);
    else this.#emitEvent(event);
  }

  #flushBuffer(): void {
    for (const event of this.#bufferedEvents ?? []) this.#emitEvent(event);
    this.#bufferedEvents = undefined;
  }

  #emitEvent(event: DeltaEvent): void {
    this.hasDeliveredEvents = true;
    this.#listener(event);
  }
}

const createStartEvent = (id: string, { name, namespace }: Pick<ToolCall, 'name' | 'namespace'>): DeltaEvent =>
  namespace ? { type: 'call_start', id, name, namespace } : { type: 'call_start', id, name };
