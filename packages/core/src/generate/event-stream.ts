import type { Backpressure } from '../http/exchange.ts';
import type { DeltaEvent } from '../types/reply.ts';
import type { Usage } from '../types/usage.ts';
import { addAbortListener } from '../util/abort.ts';
import { validateRequestOptions } from '../validation/options.ts';

/** The consumer side of a streamed request. */
export interface EventSink<Event = DeltaEvent> {
  push(event: Event): void;
  readonly backpressure: Backpressure;
  /** The reply that is being received. */
  currentReply?: { readonly usage: Usage };
}

/** Backpressure starts at this number of unread events. */
const HIGH_WATER_MARK = 256;

/**
 * The events of an operation that starts immediately. It is a queue rather than an async generator, which allocates
 * several promises for each event.
 */
export class EventStream<Event, Result> implements AsyncIterableIterator<Event> {
  protected readonly sink: EventSink<Event> = {
    push: (event) => this.#enqueueEvent(event),
    backpressure: () => this.#getBackpressure(),
  };
  readonly #controller = new AbortController();
  readonly #result: Promise<Result>;
  #queue: Event[] = [];
  #readIndex = 0;
  #state: 'running' | 'done' | 'closed' = 'running';
  /** Whether unread events cause backpressure. It is off once the result is awaited, which could otherwise deadlock. */
  #appliesBackpressure: boolean | undefined;
  readonly #readers: ((next: IteratorResult<Event> | Promise<IteratorResult<Event>>) => void)[] = [];
  #resumeProducer: (() => void) | undefined;

  constructor(
    request: { readonly signal?: AbortSignal },
    operation: (sink: EventSink<Event>, signal: AbortSignal) => Promise<Result>,
  ) {
    let removeAbortListener: (() => void) | undefined;
    const startOperation = async (): Promise<Result> => {
      validateRequestOptions(request);
      const { signal } = request;
      const abort = (): void => this.#controller.abort(signal?.reason);
      removeAbortListener = addAbortListener(signal, abort);
      if (signal?.aborted) abort();
      return await operation(this.sink, this.#controller.signal);
    };
    this.#result = startOperation();
    // This also handles the rejection, for callers who only iterate.
    const handleSettled = (): void => {
      removeAbortListener?.();
      this.#closeReaders('done');
    };
    this.#result.then(handleSettled, handleSettled);
  }

  protected get finalResult(): Promise<Result> {
    this.#appliesBackpressure = false;
    this.#dropReadEvents();
    return this.#result;
  }

  [Symbol.asyncIterator](): this {
    this.#appliesBackpressure ??= true;
    return this;
  }

  next(): Promise<IteratorResult<Event>> {
    if (this.#readIndex < this.#queue.length) {
      const value = this.#queue[this.#readIndex++] as Event;
      if (this.#readIndex === this.#queue.length) this.#dropReadEvents();
      return Promise.resolve({ value, done: false });
    }
    if (this.#state === 'running') return new Promise((resolve) => this.#readers.push(resolve));
    const outcome = this.#state === 'done' ? this.#result : Promise.resolve();
    this.#state = 'closed';
    return outcome.then(() => ({ value: undefined, done: true }));
  }

  /** Breaking out of the iteration aborts the operation. */
  return(): Promise<IteratorResult<Event>> {
    if (this.#state === 'running') this.#controller.abort();
    this.#readIndex = this.#queue.length;
    this.#dropReadEvents();
    this.#closeReaders('closed');
    return this.next();
  }

  #enqueueEvent(event: Event): void {
    if (this.#readers.length) this.#readers.shift()?.({ value: event, done: false });
    else if (this.#state === 'running') this.#queue.push(event);
  }

  #getBackpressure(): Promise<void> | undefined {
    if (!this.#appliesBackpressure || this.#queue.length - this.#readIndex < HIGH_WATER_MARK) return undefined;
    return new Promise((resolve) => {
      this.#resumeProducer = resolve;
    });
  }

  /** Drops the events that were read, and resumes the producer. */
  #dropReadEvents(): void {
    this.#queue = this.#queue.slice(this.#readIndex);
    this.#readIndex = 0;
    this.#resumeProducer?.();
    this.#resumeProducer = undefined;
  }

  #closeReaders(state: 'done' | 'closed'): void {
    if (this.#state !== 'closed') this.#state = state;
    for (const reader of this.#readers.splice(0)) reader(this.next());
  }
}
