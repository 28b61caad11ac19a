import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { ToolwireError } from '@toolwire/core';
import { formatValue } from '@toolwire/core/internal';
import { createApp } from './app.ts';
import { createTokenGuard, isLoopback, localGuard } from './guards.ts';
import type { GatewayOptions } from './options.ts';

/** The listen address and authentication options. */
export interface ServeOptions extends GatewayOptions {
  /** Default 127.0.0.1. Any address that is not loopback needs a `token`. */
  readonly host?: string;
  /** Default 8787. 0 selects a free port. */
  readonly port?: number;
  /** The token that clients must send as their API key. */
  readonly token?: string;
}

/** A running gateway server. */
export interface GatewayServer {
  /** Such as `http://127.0.0.1:8787`. */
  readonly url: string;
  /** Stops listening and waits for in-flight requests. Aborts them after `grace` milliseconds (default 30,000). */
  close(grace?: number): Promise<void>;
}

/** Exceeds the idle timeout of load balancers, so that they never reuse a connection that the server is closing. */
const KEEP_ALIVE = 75_000;
/** With Node's default backlog of 511, a burst of connections waits one second for SYN retransmission. */
const BACKLOG = 4096;

function createListener(app: ReturnType<typeof createApp>): RequestListener {
  return getRequestListener(
    async (request, { incoming, outgoing }) => {
      const disconnectController = new AbortController();
      outgoing.once('close', () => outgoing.writableFinished || disconnectController.abort());
      // The socket must stay open after an oversized body, to send the 413 response.
      const body = incoming.iterator({ destroyOnReturn: false });
      const response = await app.fetch(request, {
        body,
        headers: request.headers,
        signal: disconnectController.signal,
      });
      // Otherwise Hono delays a stream by one timer tick to determine its content length.
      if (incoming.httpVersion === '1.1' && response.headers.get('content-type')?.includes('event-stream'))
        response.headers.set('transfer-encoding', 'chunked');
      return response;
    },
    { overrideGlobalObjects: false },
  );
}

/** Serves the gateway over HTTP on Node. */
export async function serve(options: ServeOptions): Promise<GatewayServer> {
  const { host = '127.0.0.1', port = 8787, token } = options;
  if (token === undefined && !isLoopback(host)) {
    throw new ToolwireError(
      'config',
      `To listen on ${formatValue(host)}, the gateway needs a token, because every client that can connect uses your API keys.`,
    );
  }
  const app = createApp(options, token === undefined ? localGuard : createTokenGuard(token));
  const listener = createListener(app);
  let active = 0;

  const server = createServer({ keepAliveTimeout: KEEP_ALIVE }, (request, response) => {
    active++;
    if (!server.listening) response.setHeader('connection', 'close');
    response.once('close', () => {
      if (--active === 0 && !server.listening) server.closeAllConnections();
    });
    void listener(request, response);
  });
  await once(server.listen({ host, port, backlog: BACKLOG }), 'listening');
  const bound = server.address() as AddressInfo;

  return {
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close(grace = 30_000) {
      const closed = new Promise((resolve) => server.close(resolve));
      const timer = setTimeout(() => server.closeAllConnections(), active ? grace : 0);
      await closed;
      clearTimeout(timer);
    },
  };
}
