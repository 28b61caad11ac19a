import { type Model, type ModelOptions, ToolwireError } from '@toolwire/core';
import { createModel } from '@toolwire/core/adapter';
import { formatValue } from '@toolwire/core/internal';
import { type BedrockClient, createClientTransport } from './client.ts';
import { transcodeEventStream } from './event-stream.ts';
import { type BedrockProfile, getBedrockProfile } from './profile.ts';
import { type CredentialSource, createSigningFetch, redactSessionToken } from './signing.ts';
import { bedrockWire } from './wire.ts';

/** The options of a model on Bedrock. Pass at most one of `apiKey`, `credentials` and `client`. */
export interface BedrockOptions extends ModelOptions<BedrockProfile, BedrockClient> {
  /** Defaults to the region in `baseURL`, or else to the variable `AWS_REGION`. */
  readonly region?: string;
  /** Signs requests with SigV4. No credentials are looked up implicitly. */
  readonly credentials?: CredentialSource;
}

const REGIONAL_URL = /^https:\/\/bedrock-runtime\.([a-z\d-]+)\.amazonaws\.com(\/|$)/;

function resolveRegion({ region, baseURL, client }: BedrockOptions): string | undefined {
  if (client) return undefined;
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  const resolved = region ?? REGIONAL_URL.exec(baseURL ?? '')?.[1] ?? (process?.env.AWS_REGION || undefined);
  // The region becomes part of the hostname that receives the credentials.
  if (resolved === undefined || /^[a-z]+(-[a-z]+)+-\d+$/.test(resolved)) return resolved;
  throw new ToolwireError(
    'config',
    `region must be an AWS region such as "us-east-1"; received ${formatValue(resolved)}.`,
  );
}

function validateAuthentication({ apiKey, credentials, client, region }: BedrockOptions): void {
  if (credentials && apiKey) throw new ToolwireError('config', 'Pass either apiKey or credentials, not both.');
  if (client && (credentials || region))
    throw new ToolwireError(
      'config',
      `${region ? 'region' : 'credentials'} has no effect together with client. Pass it to the client's constructor.`,
    );
}

/** A model on Amazon Bedrock's Converse API. `id` is a model id, an inference profile id or an ARN. */
export function bedrock(id: string, options: BedrockOptions = {}): Model {
  validateAuthentication(options);
  const { region: _, credentials, ...modelOptions } = options;
  const region = resolveRegion(options);
  const model = createModel(
    {
      name: 'bedrock',
      // Without a region, a request can be compiled but is never sent to this URL.
      baseURL: `https://bedrock-runtime.${region ?? 'region'}.amazonaws.com`,
      ...(credentials ? { keyOptional: true } : { keyVariable: 'AWS_BEARER_TOKEN_BEDROCK' }),
      wire: bedrockWire,
      // An ARN need not name its model, and only Claude's profile has the fields of Claude's thinking.
      profile: () => getBedrockProfile(id, options.profile?.effortField === 'thinking'),
      transport: createClientTransport,
    },
    id,
    credentials ? { ...modelOptions, fetch: createSigningFetch(credentials, region, options.fetch) } : modelOptions,
  );

  const validateRegion = (): void => {
    if (region || options.client || (options.baseURL && !credentials)) return;
    throw new ToolwireError('config', 'No region for bedrock. Set AWS_REGION, or pass region.');
  };
  const { connection } = model;
  return {
    ...model,
    connection: {
      ...connection,
      redact: (text) => redactSessionToken(connection.redact(text)),
      validateApiKey() {
        validateRegion();
        connection.validateApiKey();
      },
      async send(request, wireHeaders) {
        validateRegion();
        return transcodeEventStream(await connection.send(request, wireHeaders));
      },
    },
  };
}
