import { ToolwireError } from '@toolwire/core';
import type { Transport, TransportRequest } from '@toolwire/core/adapter';

/** A `GoogleGenAI` client of `@google/genai`, for the Gemini API or for Vertex AI. */
interface GenAIClient {
  readonly vertexai?: boolean;
  readonly models: {
    generateContent(parameters: never): Promise<object>;
    generateContentStream(parameters: never): Promise<AsyncIterable<object>>;
  };
}

/** A `GoogleGenerativeAI` client of `@google/generative-ai`. */
interface GenerativeAIClient {
  readonly apiKey: string;
  getGenerativeModel(parameters: never): object;
}

/** A client of either Google SDK. The types are structural, so neither SDK is a dependency. */
export type GeminiClient = GenAIClient | GenerativeAIClient;

/** The internal `apiClient` of a `GoogleGenAI` client, which has no public accessors for its configuration. */
interface ApiClient {
  getRequestUrl?(): string;
  getProject?(): string | undefined;
  getLocation?(): string | undefined;
  getFetch?(): typeof fetch | undefined;
}

const getApiClient = (client: GeminiClient): ApiClient => (client as { apiClient?: ApiClient }).apiClient ?? {};

/** Returns the base URL configured on `client`, if any. */
export function getClientBaseUrl(client: GeminiClient): string | undefined {
  const apiClient = getApiClient(client);
  const requestUrl = apiClient.getRequestUrl?.();
  if (!requestUrl || !(client as GenAIClient).vertexai) return requestUrl;
  const project = apiClient.getProject?.();
  return `${requestUrl}${project ? `/projects/${project}/locations/${apiClient.getLocation?.()}` : ''}/publishers/google`;
}

/** Both SDKs take the API version and the base URL as separate options. */
interface SdkEndpoint {
  readonly baseUrl?: string;
  readonly apiVersion?: string;
}

function parseBaseUrl(baseURL: string | undefined): SdkEndpoint {
  if (!baseURL) return {};
  const [, baseUrl, apiVersion] = /^(.*?)(?:\/(v\d\w*))?\/?$/s.exec(baseURL) ?? [];
  return apiVersion ? { baseUrl, apiVersion } : { baseUrl };
}

/** Creates a transport for either SDK. `baseURL` overrides the base URL of `client`. */
export function createGeminiTransport(client: GeminiClient, baseURL: string | undefined): Transport {
  const endpoint = parseBaseUrl(baseURL);
  if ('getGenerativeModel' in client) return (request) => sendWithLegacyClient(client, endpoint, request);
  if (typeof client.models?.generateContent !== 'function')
    throw new ToolwireError(
      'config',
      'The client option of gemini() must be a GoogleGenAI or GoogleGenerativeAI instance.',
    );
  if (!getApiClient(client).getFetch)
    throw new ToolwireError(
      'config',
      'The client option of gemini() requires @google/genai 2.32 or later: earlier versions follow redirects with the API key.',
    );
  return (request) => sendWithGenAI(client, endpoint, request);
}

/**
 * The SDK drops unknown fields from requests and responses. The body is therefore passed as `extraBody`, which
 * overrides the stub `contents`, and the raw response is captured through the `fetch` option.
 */
async function sendWithGenAI(client: GenAIClient, endpoint: SdkEndpoint, request: TransportRequest): Promise<Response> {
  const clientFetch = getApiClient(client).getFetch?.() ?? fetch;
  let rawResponse: Response | undefined;
  const httpOptions = {
    ...endpoint,
    headers: request.headers,
    extraBody: JSON.parse(request.body),
    retryOptions: { attempts: 1 },
    timeout: 0,
    async fetch(url: string, init: RequestInit): Promise<Response> {
      rawResponse = await clientFetch(url, { ...init, ...request.fetchOptions, signal: request.signal });
      return Response.json({});
    },
  };
  const parameters = {
    model: request.model.split('/').map(encodeURIComponent).join('/'),
    contents: [{ role: 'user', parts: [] }],
    config: { httpOptions, abortSignal: request.signal, automaticContinuation: false },
  } as never;
  await client.models[request.stream ? 'generateContentStream' : 'generateContent'](parameters);
  if (!rawResponse) throw new ToolwireError('config', 'The GoogleGenAI client did not call httpOptions.fetch.');
  return rawResponse;
}

/**
 * The retired SDK always follows redirects with the API key, and has no `fetch` option. The key is the only state of
 * its client, so the equivalent request is sent directly.
 */
function sendWithLegacyClient(
  { apiKey }: GenerativeAIClient,
  { baseUrl = 'https://generativelanguage.googleapis.com', apiVersion = 'v1beta' }: SdkEndpoint,
  { path, headers, body, signal, fetchOptions }: TransportRequest,
): Promise<Response> {
  return fetch(`${baseUrl}/${apiVersion}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-goog-api-key': apiKey, ...headers },
    body,
    signal,
    ...fetchOptions,
  });
}
