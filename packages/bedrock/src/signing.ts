import { type ModelOptions, ToolwireError } from '@toolwire/core';
import { getErrorMessage, noTimeoutDispatcher } from '@toolwire/core/internal';

/** An AWS access key. */
export interface AwsCredentials {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

/** Credentials, or a function that is called before each request, such as a provider of the AWS SDK. */
export type CredentialSource = AwsCredentials | (() => AwsCredentials | Promise<AwsCredentials>);

type Fetch = NonNullable<ModelOptions['fetch']>;

async function resolveCredentials(source: CredentialSource): Promise<AwsCredentials> {
  let credentials: AwsCredentials;
  try {
    credentials = typeof source === 'function' ? await source() : source;
  } catch (error) {
    throw new ToolwireError('auth', `The credentials function threw: ${getErrorMessage(error)}`);
  }
  const { accessKeyId, secretAccessKey, sessionToken } = credentials ?? {};
  const isToken = (value: unknown): boolean => typeof value === 'string' && /^[!-~]+$/.test(value);
  if (isToken(accessKeyId) && isToken(secretAccessKey) && (!sessionToken || isToken(sessionToken)))
    return { accessKeyId, secretAccessKey, sessionToken };
  throw new ToolwireError(
    'auth',
    'credentials must have accessKeyId and secretAccessKey, and may have sessionToken, as strings without whitespace.',
  );
}

/** Returns a `fetch` that signs each request with SigV4, and sends it with `customFetch` or the global `fetch`. */
export const createSigningFetch =
  (source: CredentialSource, region: string | undefined, customFetch: Fetch | undefined): Fetch =>
  async (url, init) => {
    const [credentials, { AwsV4Signer }] = await Promise.all([resolveCredentials(source), import('aws4fetch')]);
    const { method, headers, body } = init;
    const signed = await new AwsV4Signer({
      ...credentials,
      service: 'bedrock',
      region,
      url,
      method,
      headers,
      body,
    }).sign();
    const signedInit = { ...init, headers: Object.fromEntries(signed.headers) };
    return customFetch
      ? customFetch(url, signedInit)
      : fetch(url, { ...signedInit, dispatcher: noTimeoutDispatcher } as RequestInit);
  };

/** A signature error quotes the canonical request, which contains the session token. */
export const redactSessionToken = (text: string): string =>
  text.replace(/(x-amz-security-token: ?)[^\s\\"']+/gi, '$1[hidden]');
