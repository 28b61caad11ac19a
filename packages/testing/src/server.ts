import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A fake provider on a loopback port. */
export interface FakeServer {
  /** A `baseURL` for any provider, with or without a path such as `/v1`. */
  readonly url: string;
  /** Stops listening and closes all open connections. */
  close(): Promise<void>;
}

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

async function forwardRequest(fetch: Fetch, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const controller = new AbortController();
  outgoing.on('close', () => outgoing.writableEnded || controller.abort());
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const response = await fetch(`http://127.0.0.1:${incoming.socket.localPort}${incoming.url}`, {
    method: 'POST',
    headers: incoming.headers as Record<string, string>,
    body: new Blob(chunks),
    signal: controller.signal,
  });
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  // Flush each chunk before a scripted reset destroys the socket.
  for await (const chunk of response.body ?? []) await new Promise((resolve) => outgoing.write(chunk, resolve));
  outgoing.end();
}

export async function startServer(fetch: Fetch): Promise<FakeServer> {
  // Imported lazily, so that the rest of the fake provider needs only web APIs.
  const { createServer } = await import('node:http');
  const server = createServer((incoming, outgoing) =>
    forwardRequest(fetch, incoming, outgoing).catch(() => outgoing.destroy()),
  );
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
