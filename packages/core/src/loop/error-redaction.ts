import { REDACTED } from '../http/redaction.ts';

/** Each pattern matches only the secret. The lookbehinds are bounded, so that matching is linear. */
const SECRETS = new RegExp(
  [
    // The user information of a URL
    /(?<=:\/\/)[^\s/?#"']{1,512}(?=@)/,
    // A query parameter, header, connection string field or JSON property that is named like a credential
    /(?<=(?:api.?key|access.?key|[?&]key|secret|password|passwd|pwd|credential|signature|[?&]sig)["']?(?:=|: ?["'])|token["']?(?:=|: ?["'])|(?:-key|-token|cookie|password|api_?key|_token|_secret): )[^\s&;,"']+/,
    /(?<=Bearer |Authorization["']?: ?["']?(?:(?:Basic|Token|Bot|ApiKey) )?)(?!(?:required|missing|invalid|negotiate)\b)[\w.~+/=-]{8,}/,
    // A JSON Web Token, or a key with a well-known prefix
    /\b(?:eyJ[\w-]{8,2048}\.[\w.-]+|(?:[sr]k[-_]|gh[pousr]_|github_pat_|xox[abps]-)[\w-]{16,}|AKIA\w{16}|AIza[\w-]{35})/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** Redacts credentials from the message of a handler's error, since libraries quote URLs and headers in theirs. */
export const redactErrorMessage = (message: string): string => message.replace(SECRETS, REDACTED);
