import { type Entry, getClientHeaders, getClientQuery, type SdkClient } from './sdk-client.ts';

export const REDACTED = '[hidden]';
export const SECRET_NAME = /auth|key|token|secret|cookie|sig/i;
/** Headers whose long values are not secret, and which an error message may need to quote. */
const PUBLIC_NAME = /accept|agent|beta|referer|title|type|api-client/i;

/** The credentials, headers and query parameters of an SDK client. Some change while it is in use. */
export function getClientCredentials(client: SdkClient = {}): Entry[] {
  return [
    ...Object.entries(client).filter(([name]) => SECRET_NAME.test(name)),
    ...getClientHeaders(client),
    ...getClientQuery(client),
  ];
}

/** Redacts each value whose name or length indicates a credential. */
export function redactCredentials(text: string, sent: readonly Entry[]): string {
  const secrets = sent.flatMap(([name, value]) => {
    const secret = typeof value === 'string' ? value.replace(/^Bearer /, '').trim() : '';
    return (SECRET_NAME.test(name) ? secret.length > 4 : secret.length > 15 && !PUBLIC_NAME.test(name)) ? [secret] : [];
  });
  // A token that an SDK fetches by itself is not among the known values.
  return redactSecrets(text, secrets).replace(/Bearer [\w.~+/=-]{16,}/g, `Bearer ${REDACTED}`);
}

/** Redacts each of `secrets` from `text`, longest first, since one may contain another. */
export const redactSecrets = (text: string, secrets: readonly string[]): string =>
  secrets.toSorted((a, b) => b.length - a.length).reduce((shown, secret) => shown.replaceAll(secret, REDACTED), text);
