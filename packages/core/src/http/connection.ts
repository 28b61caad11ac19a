import type { Connection, Endpoint, Transport } from '../types/connection.ts';
import { ToolwireError, toToolwireError } from '../types/errors.ts';
import type { ModelOptions } from '../types/model.ts';
import { formatValue, mapValues } from '../util/json.ts';
import { createForeignOriginError, isKeyVariableAllowed, parseApiKey, readKeyVariable } from './api-key.ts';
import { noTimeoutDispatcher } from './dispatcher.ts';
import { getClientCredentials, REDACTED, redactCredentials, SECRET_NAME } from './redaction.ts';
import { getClientHeaders, hasCustomTransport, type SdkClient } from './sdk-client.ts';

/** An `apiKey` function may return a new key for each request. This many recent keys are kept for redaction. */
const MAX_REDACTED_KEYS = 64;

export function createConnection(
  endpoint: Endpoint,
  options: Omit<ModelOptions, 'profile' | 'client'> & { client?: unknown; profile?: { readonly issuer?: string } },
  transport: Transport | undefined,
): Connection {
  const client = (options.client ?? undefined) as SdkClient | undefined;
  const clientBaseUrl = typeof client?.baseURL === 'string' ? client.baseURL : undefined;
  const unused =
    client &&
    ((options.apiKey && 'apiKey') || (options.fetch && 'fetch') || (clientBaseUrl && options.baseURL && 'baseURL'));
  if (unused)
    throw new ToolwireError(
      'config',
      `${unused} has no effect together with client. Pass it to the client's constructor.`,
    );
  const base = parseBase(endpoint, options.baseURL ?? clientBaseUrl ?? endpoint.baseURL);
  const prefix = base.origin + base.pathname.replace(/\/+$/, '');
  const keyHeader = endpoint.keyHeader ?? 'authorization';
  const custom = readHeaders(options.headers ?? {});
  const fixed = { 'content-type': 'application/json', ...endpoint.headers };
  const readsKeyVariable = isKeyVariableAllowed(endpoint, base, options.profile?.issuer);
  const fetchOptions = {
    // Following a redirect would send the conversation, and a key in a custom header, to the redirect target.
    redirect: 'manual',
    // The caller's own transport may select a proxy or a certificate, which a dispatcher would override.
    ...(!options.fetch && !hasCustomTransport(client) && { dispatcher: noTimeoutDispatcher }),
  } as const;
  const keys: string[] = [];
  let headers: Record<string, string> | undefined;

  const getUrl = (path: string): string =>
    prefix + path + (base.search && (path.includes('?') ? '&' : '?') + base.search.slice(1));
  const redact = (text: string): string =>
    redactCredentials(text, [
      ...keys.map((key) => ['key', key] as const),
      ...Object.entries(custom),
      ...[...base.searchParams].filter(([name]) => SECRET_NAME.test(name)),
      ...getClientCredentials(client),
    ]);

  const createHeaders = (candidate: unknown): Record<string, string> => {
    const key = parseApiKey(endpoint, candidate);
    if (!key && !endpoint.keyOptional && !Object.keys(custom).some((name) => SECRET_NAME.test(name))) {
      if (options.apiKey === undefined && !readsKeyVariable) throw createForeignOriginError(endpoint, base);
      const remedy = options.apiKey === undefined ? `Set ${endpoint.keyVariable}, or pass apiKey` : 'apiKey is empty';
      throw new ToolwireError('auth', `No API key for ${endpoint.name}. ${remedy}.`);
    }
    if (key && !keys.includes(key) && keys.push(key) > MAX_REDACTED_KEYS) keys.shift();
    return { ...fixed, ...(key && { [keyHeader]: endpoint.keyHeader ? key : `Bearer ${key}` }), ...custom };
  };

  /** A wire's headers are lists, such as beta flags, so it extends the value that the caller or the client has set. */
  const joinHeader = (value: string, name: string): string => {
    const configured = custom[name] ?? getClientHeaders(client).find(([key]) => key.toLowerCase() === name)?.[1];
    return configured ? `${configured},${value}` : value;
  };

  const readStaticKey = (): unknown => options.apiKey ?? (readsKeyVariable ? readKeyVariable(endpoint) : undefined);

  return {
    customHost: endpoint.baseURL && new URL(endpoint.baseURL).hostname === base.hostname ? undefined : base.hostname,
    usesClient: transport !== undefined,
    getUrl: (path) => redact(getUrl(path)),
    redact,
    getRedactedHeaders: () => ({ ...fixed, [keyHeader]: REDACTED, ...mapValues(custom, () => REDACTED) }),
    validateApiKey() {
      if (!transport && typeof options.apiKey !== 'function') createHeaders(readStaticKey());
    },
    async send(request, wireHeaders) {
      const joined = wireHeaders && mapValues(wireHeaders, joinHeader);
      if (transport) return transport({ ...request, headers: { ...custom, ...joined }, fetchOptions });
      const { apiKey } = options;
      if (typeof apiKey !== 'function') headers ??= createHeaders(readStaticKey());
      else {
        try {
          headers = createHeaders(await apiKey());
        } catch (error) {
          throw toToolwireError(error);
        }
        request.signal.throwIfAborted();
      }
      const { body, signal } = request;
      const init = { method: 'POST', headers: { ...headers, ...joined }, body, signal, ...fetchOptions };
      const response = await (options.fetch ?? fetch)(getUrl(request.path), init);
      if (!response?.headers) throw new ToolwireError('config', 'fetch must return a Response.');
      return response;
    },
  };
}

function parseBase({ name }: Endpoint, baseURL: string | undefined): URL {
  if (!baseURL) throw new ToolwireError('config', `${name} needs a baseURL, such as http://localhost:8000/v1.`);
  const base = URL.canParse(baseURL) ? new URL(baseURL) : undefined;
  if (base?.username || base?.password)
    throw new ToolwireError('config', 'baseURL must not contain credentials. Pass apiKey or headers.');
  if (!base || !/^https?:$/.test(base.protocol)) {
    throw new ToolwireError(
      'config',
      `baseURL must start with http:// or https://; received ${formatValue(String(baseURL).replace(/^.*@|\?.*/g, ''))}.`,
    );
  }
  return base;
}

function readHeaders(headers: Readonly<Record<string, string>>): Record<string, string> {
  if (Symbol.iterator in headers) throw new ToolwireError('config', 'headers must be a plain object.');
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => {
      if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name))
        throw new ToolwireError('config', `${formatValue(name.replace(/[:\s].*/s, '…'))} is not a header name.`);
      if (typeof value !== 'string' || /[^\t -~\x80-\xff]/.test(value.trim()))
        throw new ToolwireError('config', `The header ${name} must be a string: one line of Latin-1 text.`);
      return [name.toLowerCase(), value.trim()];
    }),
  );
}
