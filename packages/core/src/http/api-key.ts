import type { Endpoint } from '../types/connection.ts';
import { ToolwireError } from '../types/errors.ts';

const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/**
 * Whether `baseUrl` may receive the value of `endpoint.keyVariable`. A hosted provider's variable is an account
 * credential. The variable of a self-hosted server, which has no remote default, belongs to any host that runs it.
 */
export function isKeyVariableAllowed(endpoint: Endpoint, baseUrl: URL, issuer: string | undefined): boolean {
  if (!endpoint.keyVariable || !endpoint.baseURL || issuer === endpoint.name) return true;
  const defaultUrl = new URL(endpoint.baseURL);
  return baseUrl.origin === defaultUrl.origin || isLoopback(baseUrl) || isLoopback(defaultUrl);
}

export const createForeignOriginError = ({ name, keyVariable }: Endpoint, { origin }: URL): ToolwireError =>
  new ToolwireError(
    'config',
    `${keyVariable} is not sent to ${origin}, which is not the origin of provider "${name}". Pass apiKey, or apiKeyEnv in a config file. For a pass-through proxy, set profile.issuer to "${name}".`,
  );

export function readKeyVariable({ keyVariable }: Endpoint): string | undefined {
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  return keyVariable && process?.env[keyVariable];
}

/** Returns the trimmed API key, or an empty string if `candidate` is nullish. */
export function parseApiKey({ name }: Endpoint, candidate: unknown): string {
  const key = candidate ?? '';
  if (typeof key !== 'string')
    throw new ToolwireError('config', 'apiKey must be a string, or a function that returns one.');
  if (/[^ -~]/.test(key.trim()))
    throw new ToolwireError('auth', `The API key for ${name} contains a line break or another invalid character.`);
  return key.trim();
}
