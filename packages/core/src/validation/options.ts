import { type ErrorKind, ToolwireError } from '../types/errors.ts';
import type { Hooks } from '../types/request.ts';
import type { RunRequest, StepChanges } from '../types/run.ts';
import type { DecodedRequest } from '../types/wire.ts';
import { formatValue, getOwnProperty, isObject } from '../util/json.ts';

/** The allowed options, each with the `typeof` of its value, or 0 if the value is validated elsewhere. */
export type OptionSpec<Options> = Readonly<Record<keyof Options, 'function' | 'object' | 0>>;

/**
 * Rejects unknown options: a misspelled name would silently drop a base URL, instruction or limit. Errors never include
 * a value, because it may be an API key.
 */
export function validateOptions(
  kind: ErrorKind,
  subject: string,
  options: unknown,
  spec: OptionSpec<Record<string, 0>>,
): void {
  if (!isObject(options)) throw new ToolwireError(kind, `Expected an object for ${subject}.`);
  for (const name of Object.keys(options)) {
    const value = options[name];
    const type = getOwnProperty(spec, name);
    if (value === undefined || type === 0 || typeof value === type) continue;
    throw new ToolwireError(
      kind,
      type
        ? `${name} must be ${type === 'object' ? 'an' : 'a'} ${type}.`
        : `Unknown property ${formatValue(name)} in ${subject}. Allowed properties: ${Object.keys(spec).join(', ')}.`,
    );
  }
}

export const STEP_CHANGES: OptionSpec<StepChanges> = {
  model: 0,
  toolChoice: 0,
  parallelCalls: 0,
  maxTokens: 0,
  temperature: 0,
  topP: 0,
  stopSequences: 0,
  reasoning: 0,
  providerOptions: 0,
  messages: 0,
  tools: 0,
};

/** One object may be passed to `generate`, `execute` and `run`, and may include a spread `DecodedRequest`. */
const REQUEST_OPTIONS: OptionSpec<RunRequest & DecodedRequest> = {
  ...STEP_CHANGES,
  overflow: 0,
  store: 'object',
  runId: 0,
  strict: 0,
  output: 0,
  cache: 0,
  retries: 0,
  retryDelay: 0,
  timeout: 0,
  stallTimeout: 0,
  signal: 0,
  hooks: 0,
  context: 0,
  concurrency: 0,
  toolTimeout: 0,
  maxResultSize: 0,
  maxSteps: 0,
  tokenBudget: 0,
  maxBadCalls: 0,
  stopWhen: 'function',
  beforeStep: 'function',
  keepToolChoice: 0,
  resume: 'object',
  extra: 0,
  notes: 0,
};

const HOOK_OPTIONS: OptionSpec<Hooks> = { onRequest: 'function', onResponse: 'function', around: 'object' };
const AROUND_OPTIONS: OptionSpec<NonNullable<Hooks['around']>> = {
  run: 'function',
  generate: 'function',
  tool: 'function',
};

/** Rejects options that would otherwise be ignored, or fail only after a tool has executed. */
export function validateRequestOptions(request: Pick<RunRequest, 'signal' | 'hooks'>): void {
  if ((request as { system?: unknown } | undefined)?.system)
    throw new ToolwireError(
      'invalid_request',
      'Unknown property "system" in the request. Put the system text in messages, as { role: \'system\', content }.',
    );
  validateOptions('invalid_request', 'the request', request, REQUEST_OPTIONS);
  const { signal, hooks } = request;
  if (signal && !signal.addEventListener)
    throw new ToolwireError('invalid_request', 'signal must be an AbortSignal, such as AbortController.signal.');
  if (hooks) validateOptions('invalid_request', 'hooks', hooks, HOOK_OPTIONS);
  if (hooks?.around) validateOptions('invalid_request', 'hooks.around', hooks.around, AROUND_OPTIONS);
}
