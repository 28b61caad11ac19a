import type { Plan } from '../adapt/plan.ts';
import { getErrorMessage, ToolwireError, toToolwireError } from '../types/errors.ts';
import type { ReplyBuilder } from '../types/reply-builder.ts';
import type { Request } from '../types/request.ts';
import { tryParseJson } from '../util/json-parse.ts';
import { LIMITS } from '../util/limits.ts';
import { raceWithAbort, throwIfAborted } from './abort.ts';
import { createDecodeError, decodeResponseBody } from './decode.ts';
import { createLineFramer, createSseFramer } from './framing.ts';
import { createProviderError, parseRetryHeaders } from './provider-error.ts';
import { REDACTED } from './redaction.ts';
import { Watchdog } from './watchdog.ts';

/** Returns a promise while the consumer of a stream is behind, which resolves when it has caught up. */
export type Backpressure = () => Promise<void> | undefined;

/** After the end marker, wait this long for the body to close, so that the connection can be reused. */
const CLOSE_TIMEOUT_MS = 200;

const DEFAULT_TIMEOUT_MS = 600_000;

/** The number of parts in `builder`, plus the length of their text and arguments. */
function getContentSize({ parts }: ReplyBuilder): number {
  return parts.reduce((size, part) => {
    const content = 'text' in part ? part.text : 'arguments' in part && part.arguments;
    return size + (typeof content === 'string' ? content.length : 0);
  }, parts.length);
}

/** One HTTP request, whose response is decoded into a `ReplyBuilder`. */
export class Exchange {
  readonly #plan: Plan;
  readonly #request: Request;
  readonly #builder: ReplyBuilder;
  readonly #backpressure: Backpressure | undefined;
  readonly #watchdog = new Watchdog();
  #response: Response | undefined;
  /** The body received so far, if the complete text is needed. */
  #text = '';

  constructor(plan: Plan, request: Request, builder: ReplyBuilder, backpressure?: Backpressure) {
    this.#plan = plan;
    this.#request = request;
    this.#builder = builder;
    this.#backpressure = backpressure;
  }

  async run(body: string): Promise<void> {
    const { model, path } = this.#plan;
    const { connection } = model;
    const { hooks, signal, timeout = DEFAULT_TIMEOUT_MS } = this.#request;
    throwIfAborted(signal);
    if (hooks?.onRequest) {
      const raw = {
        model,
        url: connection.getUrl(path),
        headers: { ...this.#plan.headers, ...connection.getRedactedHeaders() },
        body: JSON.parse(body),
      };
      await raceWithAbort(hooks.onRequest(raw), signal);
      throwIfAborted(signal);
    }
    try {
      await this.#watchdog.guardExchange(timeout, signal, () => this.#sendRequest(body));
    } catch (thrown) {
      const error = toToolwireError(thrown);
      // After the provider has reported the reply as complete, a connection error loses no data.
      const isAfterCompletion =
        !error.body &&
        ['timeout', 'incomplete_stream'].includes(error.kind) &&
        (this.#builder.ended || this.#builder.stop);
      if (!isAfterCompletion) throw error;
    } finally {
      if (hooks?.onResponse && this.#response) {
        const headers = [...this.#response.headers].map(([name, value]) => [
          name,
          name === 'set-cookie' ? REDACTED : connection.redact(value),
        ]);
        const seen = hooks.onResponse({
          model,
          status: this.#response.status,
          headers: Object.fromEntries(headers),
          body: connection.redact(this.#text),
        });
        await raceWithAbort(seen, signal);
      }
    }
  }

  async #sendRequest(body: string): Promise<void> {
    const { model, path, stream } = this.#plan;
    let response: Response;
    try {
      response = await model.connection.send(
        { model: model.id, path, body, stream, signal: this.#watchdog.signal },
        this.#plan.headers,
      );
    } catch (error) {
      throw error instanceof ToolwireError
        ? error
        : this.#createConnectionError('network', `Could not reach ${model.connection.getUrl(path)}`, error);
    }
    if (this.#watchdog.failed) return response.body?.cancel();
    this.#response = response;

    // Some servers respond to a streaming request with a non-streaming reply, or with an HTML page.
    const type = stream ? (response.headers.get('content-type') ?? '') : '';
    const isNonStreaming = type.includes('html') || (type.includes('application/json') && model.wire.framing === 'sse');
    if (response.ok && stream && !isNonStreaming) return this.#readStream(response);

    await this.#readBody(response, 'network', (text) => {
      this.#text += text;
    });
    if (response.ok) return decodeResponseBody(this.#text, model, this.#builder);
    const isRedirect = response.status < 400;
    const text = isRedirect
      ? `The server redirects to ${response.headers.get('location') ?? 'another URL'}. Use that as the baseURL if you trust it.`
      : this.#text;
    const failure = tryParseJson(text) ?? text;
    throw createProviderError(failure, {
      ...model.wire.decodeError?.(failure),
      ...parseRetryHeaders(response.headers),
      status: response.status,
    });
  }

  async #readStream(response: Response): Promise<void> {
    const { model } = this.#plan;
    const { hooks, timeout = DEFAULT_TIMEOUT_MS, stallTimeout = 300_000 } = this.#request;
    const builder = this.#builder;
    const decode = model.wire.decodeStream(builder);
    let atEnd = false;
    const framer = (model.wire.framing === 'sse' ? createSseFramer : createLineFramer)((data) => {
      if (builder.ended) return;
      try {
        decode(data);
      } catch (error) {
        // A truncated final event is not valid JSON; the check for a missing finish reason below reports it.
        if (!(atEnd && error instanceof SyntaxError)) throw createDecodeError(error, model, data);
      }
    });

    this.#watchdog.setIdleTimeout(stallTimeout, { timeout, getContentSize: () => getContentSize(builder) });
    await this.#readBody(response, 'incomplete_stream', (text) => {
      if (hooks?.onResponse) this.#text += text;
      if (builder.ended) return undefined;
      this.#watchdog.recordActivity();
      framer.feed(text);
      if (!builder.ended) return this.#backpressure?.();
      this.#watchdog.setIdleTimeout(CLOSE_TIMEOUT_MS);
      return undefined;
    });
    atEnd = true;
    framer.end();
    if (!builder.ended && !builder.stop)
      throw new ToolwireError(
        'incomplete_stream',
        'The stream ended before the reply was complete. Send the request again.',
      );
  }

  async #readBody(
    response: Response,
    kind: 'network' | 'incomplete_stream',
    onText: (text: string) => Promise<void> | undefined,
  ): Promise<void> {
    const watchdog = this.#watchdog;
    const reader = response.body?.getReader();
    if (!reader) return;
    watchdog.reader = reader;
    const decoder = new TextDecoder();
    for (let size = 0; ; ) {
      let chunk: ReadableStreamReadResult<Uint8Array>;
      try {
        chunk = await reader.read();
      } catch (error) {
        throw this.#createConnectionError(kind, 'The connection closed before the reply was complete', error);
      }
      // Nothing may be appended to the builder after the exchange has failed.
      if (watchdog.failed) throw watchdog.signal.reason;
      if (chunk.done) return;
      size += chunk.value.length;
      if (size > LIMITS.responseSize)
        throw new ToolwireError('too_large', `The response exceeds the limit of ${LIMITS.responseSize} bytes.`);
      const wait = onText(decoder.decode(chunk.value, { stream: true }));
      if (!wait) continue;
      watchdog.paused = true;
      await wait;
      watchdog.paused = false;
    }
  }

  /** The cause is included as text only, because the errors of HTTP libraries can contain the request headers. */
  #createConnectionError(kind: 'network' | 'incomplete_stream', description: string, error: unknown): ToolwireError {
    const causes: string[] = [];
    for (let cause = error; cause && causes.length < 4; cause = (cause as Error).cause)
      causes.push(getErrorMessage(cause) || String((cause as { code?: string }).code));
    const advice =
      kind === 'network'
        ? ' Check that the server is running, and that baseURL and any proxy settings are correct.'
        : '';
    return new ToolwireError(kind, `${description}: ${causes.join(': ').replace(/\.$/, '')}.${advice}`);
  }
}
