/** One serialized HTTP request. */
export interface TransportRequest {
  readonly model: string;
  readonly path: string;
  /** JSON text. */
  readonly body: string;
  readonly stream: boolean;
  /** The caller's custom headers, and those that the wire requires for this request. */
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal;
  /** Options that the transport must pass to `fetch`. They disable redirects and the runtime's own timeouts. */
  readonly fetchOptions: { readonly redirect: 'manual' };
}

/** Sends a request once and returns the raw response for any status. It is independent of the wire format. */
export type Transport = (request: TransportRequest) => Promise<Response>;

/** The base URL and authentication scheme of a provider. */
export interface Endpoint {
  readonly name: string;
  /** Omitted if the caller must supply one. */
  readonly baseURL?: string;
  /** The environment variable that contains the API key. If `baseURL` is remote, other remote origins do not receive it. */
  readonly keyVariable?: string;
  /** Set if the server usually requires no API key. */
  readonly keyOptional?: boolean;
  /** The header whose value is the API key. By default the key is sent as a bearer token. */
  readonly keyHeader?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/**
 * The connection to one model's server. The API key is held in closures, so logging or serializing it exposes no key.
 */
export interface Connection {
  /** The hostname, if it differs from the provider's default. */
  readonly customHost: string | undefined;
  /** Whether a vendor's SDK client sends the requests. It supports only the wire's own path. */
  readonly usesClient: boolean;
  getUrl(path: string): string;
  send(
    request: Omit<TransportRequest, 'headers' | 'fetchOptions'>,
    wireHeaders?: TransportRequest['headers'],
  ): Promise<Response>;
  /** Throws if the API key is missing or unusable. It sends nothing, and checks neither a client nor a key function. */
  validateApiKey(): void;
  /** The request headers, with every secret redacted. */
  getRedactedHeaders(): Record<string, string>;
  /** Redacts the API key from `text`, such as an error message from a server or library. */
  redact(text: string): string;
}
