import { createApp } from './app.ts';
import { createTokenGuard } from './guards.ts';
import type { GatewayOptions } from './options.ts';

/**
 * Creates an in-process `fetch` for an official client, as in `new OpenAI({ fetch })`. It ignores the URL's host.
 * It performs no authentication, so never expose it on a network: use {@link gatewayHandler}.
 */
export function gatewayFetch(
  options: GatewayOptions,
): (input: string | URL | Request, init?: RequestInit) => Promise<Response> {
  const app = createApp(options);
  return async (input, init) => {
    const request = new Request(input, init);
    const response = await app.fetch(request, request);
    request.signal.throwIfAborted();
    return response;
  };
}

/** Creates a handler for workers, Bun or Deno. Clients send `token` as their API key. Throws if `token` is missing. */
export function gatewayHandler(
  options: GatewayOptions & { readonly token: string | undefined },
): (request: Request) => Promise<Response> {
  const app = createApp(options, createTokenGuard(options?.token));
  return async (request) => app.fetch(request, request);
}
