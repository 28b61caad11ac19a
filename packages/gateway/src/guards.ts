import { ToolwireError } from '@toolwire/core';
import type { HonoRequest } from 'hono';
import { createRequestError } from './errors.ts';

/** Throws if the request is not authorized. */
export type Guard = (request: HonoRequest) => void;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);

/** The gateway serves no HTML, so every browser request is cross-origin. Browsers send Origin on POST and CORS GET. */
function rejectBrowserRequests(request: HonoRequest): void {
  if (request.header('origin') !== undefined)
    throw createRequestError('The gateway rejects requests from web pages, and this one has an Origin header.', 403);
}

/** The guard for a server without a token. Host must be a loopback name, to prevent DNS rebinding. */
export const localGuard: Guard = (request) => {
  rejectBrowserRequests(request);
  if (!isLoopback(new URL(request.url).hostname))
    throw createRequestError(
      'Without a token, the gateway answers only if the Host header is localhost or a loopback address.',
      403,
    );
};

/** Compares in constant time. */
function isEqualConstantTime(given: string, token: string): boolean {
  let difference = given.length ^ token.length;
  for (let index = 0; index < given.length; index++)
    difference |= given.charCodeAt(index) ^ token.charCodeAt(index % token.length);
  return difference === 0;
}

/** Accepts the token in every header or query parameter that the official clients use for an API key. */
export function createTokenGuard(given: string | undefined): Guard {
  const token = typeof given === 'string' ? given.trim() : '';
  if (!/^[!-~]+$/.test(token)) {
    throw new ToolwireError(
      'config',
      'The gateway needs a token (printable ASCII, no spaces), because every client that can connect uses your API keys.',
    );
  }
  return (request) => {
    rejectBrowserRequests(request);
    const offered = [
      request.header('authorization')?.replace(/^Bearer +/i, ''),
      request.header('x-api-key'),
      request.header('x-goog-api-key'),
      request.query('key'),
    ];
    if (!offered.some((key) => key && isEqualConstantTime(key, token)))
      throw new ToolwireError('auth', "The gateway's token is missing or wrong. Send it as the API key.");
  };
}
