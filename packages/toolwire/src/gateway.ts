import * as gateway from '@toolwire/gateway';
import { model } from './model.ts';

/** The gateway's options. By default a request's `model` is a spec, such as `anthropic/claude-sonnet-5-6`. */
export type GatewayOptions = Partial<gateway.GatewayOptions>;

/** Creates an in-process `fetch` for an official client, as in `new OpenAI({ fetch })`, that serves any model. */
export const gatewayFetch = (options?: GatewayOptions): ReturnType<typeof gateway.gatewayFetch> =>
  gateway.gatewayFetch({ model, ...options });

/** Creates a handler for workers, Bun or Deno. Clients send `token` as their API key. Throws if `token` is missing. */
export const gatewayHandler = (
  options: GatewayOptions & { readonly token: string | undefined },
): ReturnType<typeof gateway.gatewayHandler> => gateway.gatewayHandler({ model, ...options });
