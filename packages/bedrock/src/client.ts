import { ToolwireError } from '@toolwire/core';
import type { Transport } from '@toolwire/core/adapter';
import { getErrorMessage } from '@toolwire/core/internal';

/** A `BedrockRuntimeClient`, typed structurally so that the SDK need not be installed. */
export interface BedrockClient {
  readonly config: object;
  send(command: never, options: { abortSignal: AbortSignal }): Promise<unknown>;
}

interface SdkResponse {
  readonly statusCode: number;
  readonly headers: Record<string, string>;
  /** A web stream, a Node stream or a complete body, depending on the client's request handler. */
  readonly body: BodyInit;
}

/** A constant instead of a literal specifier, so that a bundler neither includes nor requires the optional SDK. */
const SDK_PACKAGE: string = '@aws-sdk/client-bedrock-runtime';

async function loadSdk(): Promise<typeof import('@aws-sdk/client-bedrock-runtime')> {
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ SDK_PACKAGE);
  } catch (error) {
    throw new ToolwireError(
      'config',
      `client requires ${SDK_PACKAGE} at run time (${getErrorMessage(error)}). In a bundle, mark it as external, or pass region and credentials: client.config.credentials instead.`,
    );
  }
}

/**
 * Sends through the client's endpoint resolution, middleware, signer and request handler. The command carries the
 * encoded body, and ends at the raw response, so the SDK neither parses nor retries it.
 */
export function createClientTransport(client: BedrockClient): Transport {
  if (typeof client.send !== 'function' || !client.config)
    throw new ToolwireError('config', 'client must be a BedrockRuntimeClient instance.');
  return async ({ model, body, stream, headers, signal }) => {
    const sdk = await loadSdk();
    const Command = (stream ? sdk.ConverseStreamCommand : sdk.ConverseCommand) as typeof sdk.ConverseCommand;
    const command = new Command({ modelId: model });
    let isSent = false;
    let response: SdkResponse | undefined;
    let connectionError: unknown;

    command.middlewareStack.add(
      (next) => (args) => {
        const request = args.request as { body: string; headers: Record<string, string> };
        request.body = body;
        Object.assign(request.headers, headers);
        return next(args);
      },
      { step: 'build', priority: 'high' },
    );
    command.middlewareStack.add(
      (next) => async (args) => {
        isSent = true;
        try {
          response = (await next(args)).response as SdkResponse;
        } catch (error) {
          connectionError = error;
        }
        // The SDK does not retry an error of an unknown type.
        throw new Error('toolwire reads the raw response.');
      },
      { step: 'deserialize', priority: 'low' },
    );

    await client.send(command as never, { abortSignal: signal }).catch((error) => {
      if (isSent) return;
      const kind = /Credentials|Token/.test(error?.name) ? 'auth' : 'config';
      throw new ToolwireError(kind, `The SDK client could not make the request: ${getErrorMessage(error)}`);
    });
    if (!response) throw connectionError ?? new ToolwireError('config', 'A middleware of the client sent no request.');
    return new Response(response.body, { status: response.statusCode, headers: response.headers });
  };
}
