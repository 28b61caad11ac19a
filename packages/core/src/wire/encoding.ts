import type { ErrorKind, ToolwireError } from '../types/errors.ts';

/** The prefix of a gateway-generated signature: `toolwire:` in base64. */
export const ENVELOPE_PREFIX = 'dG9vbHdpcmU6';

/** Formats one server-sent event. */
export const formatSseEvent = (data: object, name?: string): string =>
  `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

/** Splits `text` into chunks of at most `size` code points. An empty string yields no chunks. */
export function splitIntoChunks(text: string, size: number | undefined): readonly string[] {
  if (!size) return text ? [text] : [];
  return text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];
}

const HTTP_STATUS_BY_KIND: Readonly<Record<ErrorKind, number>> = {
  auth: 401,
  rate_limit: 429,
  quota: 429,
  context_length: 400,
  bad_request: 400,
  model_not_found: 404,
  bad_generation: 502,
  server: 502,
  network: 502,
  timeout: 504,
  aborted: 499,
  incomplete_stream: 502,
  too_large: 502,
  tool_choice: 502,
  invalid_output: 502,
  invalid_tool: 400,
  invalid_request: 400,
  conflict: 409,
  config: 400,
  callback: 500,
};

/** The HTTP status that a server returns for `error`. */
export const getHttpStatus = (error: ToolwireError): number => error.status ?? HTTP_STATUS_BY_KIND[error.kind];
