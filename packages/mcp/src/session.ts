import { Client, SdkHttpError, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { ServerTransport } from './transports.ts';

type Transport = ServerTransport['transport'];

/** One SDK client on one transport. */
class Session {
  readonly client: Client;
  readonly transport: Transport;
  readonly pendingRequests = new Set<Promise<unknown>>();

  constructor(transport: Transport, onChanged: () => void) {
    this.transport = transport;
    // With 'auto', the SDK would start a command twice to detect its protocol version.
    const mode = transport instanceof StreamableHTTPClientTransport ? 'auto' : 'legacy';
    this.client = new Client(
      { name: 'toolwire', version: '1' },
      { versionNegotiation: { mode }, listChanged: { tools: { autoRefresh: false, onChanged } } },
    );
  }

  sendRequest<Result>(send: (client: Client) => Promise<Result>): Promise<Result> {
    const request = send(this.client).finally(() => this.pendingRequests.delete(request));
    this.pendingRequests.add(request);
    return request;
  }

  /** A server responds with 404 to the id of an expired session, without processing the request. */
  isExpiryError(error: unknown): boolean {
    const hasId = this.transport instanceof StreamableHTTPClientTransport && Boolean(this.transport.sessionId);
    return hasId && error instanceof SdkHttpError && error.status === 404;
  }

  async close(): Promise<void> {
    // Session termination is best-effort: `close` must succeed when the server is unreachable.
    if ('terminateSession' in this.transport) await this.transport.terminateSession().catch(() => {});
    await this.client.close();
  }
}

/** Sends requests on the current session, and initializes a new session when the server has expired it. */
export class SessionManager {
  readonly #createTransport: () => Transport;
  readonly #onToolsChanged: () => void;
  readonly #openSessions = new Set<Session>();
  #current: Session;
  #renewal: Promise<void> | undefined;
  isClosed = false;

  constructor(transport: Transport, createTransport: () => Transport, onToolsChanged: () => void) {
    this.#createTransport = createTransport;
    this.#onToolsChanged = onToolsChanged;
    this.#current = this.#createSession(transport);
  }

  get client(): Client {
    return this.#current.client;
  }

  connect(signal: AbortSignal | undefined): Promise<void> {
    return this.client.connect(this.#current.transport, { signal });
  }

  async sendRequest<Result>(send: (client: Client) => Promise<Result>): Promise<Result> {
    const session = this.#current;
    try {
      return await session.sendRequest(send);
    } catch (error) {
      if (this.isClosed || !session.isExpiryError(error)) throw error;
      // Concurrent requests share one renewal.
      if (session === this.#current)
        this.#renewal ??= this.#renewSession().finally(() => {
          this.#renewal = undefined;
        });
      await this.#renewal;
      return this.#current.sendRequest(send);
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.#openSessions.values().map((session) => this.#closeSession(session)));
  }

  async #renewSession(): Promise<void> {
    const expired = this.#current;
    const session = this.#createSession(this.#createTransport());
    try {
      await session.client.connect(session.transport);
      if (this.isClosed) throw new Error('The connection was closed');
    } catch (error) {
      await this.#closeSession(session);
      throw error;
    }
    this.#current = session;
    // Closing a client rejects its pending requests, each of which may still receive a result or its own 404.
    Promise.allSettled(expired.pendingRequests).then(() => this.#closeSession(expired));
    // A server that has restarted may have other tools.
    this.#onToolsChanged();
  }

  #createSession(transport: Transport): Session {
    const session = new Session(transport, this.#onToolsChanged);
    this.#openSessions.add(session);
    return session;
  }

  #closeSession(session: Session): Promise<void> {
    this.#openSessions.delete(session);
    return session.close();
  }
}
