/** The fields in which SDK clients store their configuration. */
export interface SdkClient {
  readonly baseURL?: unknown;
  readonly fetchOptions?: { readonly dispatcher?: unknown };
  readonly _options?: {
    readonly defaultHeaders?: { readonly values?: unknown };
    readonly defaultQuery?: unknown;
    readonly fetch?: unknown;
    readonly x509Transport?: unknown;
  };
  readonly httpOptions?: { readonly headers?: unknown; readonly fetch?: unknown };
}

export type Entry = readonly [name: string, value: unknown];

const toEntries = (fields: unknown): Entry[] =>
  Symbol.iterator in Object(fields) ? [...(fields as Iterable<Entry>)] : Object.entries(fields ?? {});

export function getClientHeaders({ _options, httpOptions }: SdkClient = {}): Entry[] {
  const headers = _options?.defaultHeaders;
  return [typeof headers?.values === 'object' ? headers.values : headers, httpOptions?.headers].flatMap(toEntries);
}

export const getClientQuery = ({ _options }: SdkClient): Entry[] => toEntries(_options?.defaultQuery);

/** Whether the client was configured with its own `fetch`, dispatcher or client certificate. */
export const hasCustomTransport = ({ _options, fetchOptions, httpOptions }: SdkClient = {}): boolean =>
  Boolean(_options?.fetch ?? _options?.x509Transport ?? fetchOptions?.dispatcher ?? httpOptions?.fetch);
