import { createInvalidRequestError } from '../types/errors.ts';
import type { Message } from '../types/messages.ts';
import type { Request } from '../types/request.ts';
import type { ExecuteOptions, RunRequest } from '../types/run.ts';
import { EFFORTS, type Settings } from '../types/settings.ts';
import type { Usage } from '../types/usage.ts';
import { formatValue } from '../util/json.ts';
import { validateMessages } from './messages.ts';

/** Throws `invalid_request`, naming the property, if `request` is invalid for every provider. */
export function validateRequest(request: Request): void {
  if (!request?.model?.connection)
    throw createInvalidRequestError(
      `model must be created by model('provider/id') or an adapter; received ${formatValue(request?.model)}.`,
    );
  validateMessages(request.messages);
  if (!request.messages.length)
    throw createInvalidRequestError('messages must contain at least one message; received [].');
  if (request.tools !== undefined && !Array.isArray(request.tools))
    throw createInvalidRequestError(`tools must be an array of tools; received ${formatValue(request.tools)}.`);
  validateSettings(request);
  if (typeof (request.parallelCalls ?? true) !== 'boolean')
    throw createInvalidRequestError(
      `parallelCalls must be true or false; received ${formatValue(request.parallelCalls)}.`,
    );
  if (!isValidStrictOption(request.strict))
    throw createInvalidRequestError(
      `strict must be true, false or 'require'; received ${formatValue(request.strict)}.`,
    );
  if (!['shorten', 'error'].includes(request.overflow ?? 'shorten'))
    throw createInvalidRequestError(
      `overflow must be 'shorten' or 'error'; received ${formatValue(request.overflow)}.`,
    );
  validateMinimum(0, 'retries', request.retries);
  validateMinimum(0, 'retryDelay', request.retryDelay);
  validateMinimum(1, 'timeout', request.timeout);
  validateMinimum(1, 'stallTimeout', request.stallTimeout);
}

/** Validates the settings that a request and a model's `defaults` share. */
export function validateSettings(settings: Settings): void {
  if (settings.reasoning !== undefined && !EFFORTS.includes(settings.reasoning)) {
    throw createInvalidRequestError(
      `reasoning must be one of ${EFFORTS.join(', ')}; received ${formatValue(settings.reasoning)}.`,
    );
  }
  validateMinimum(1, 'maxTokens', settings.maxTokens);
  validateMinimum(0, 'temperature', settings.temperature);
  validateMinimum(0, 'topP', settings.topP);
}

/** Whether `strict` is a boolean, `'require'` or unset. */
export const isValidStrictOption = (strict: unknown): boolean =>
  typeof (strict ?? true) === 'boolean' || strict === 'require';

export function validateMinimum(minimum: number, name: string, value: unknown): void {
  if (value !== undefined && !(typeof value === 'number' && value >= minimum)) {
    throw createInvalidRequestError(
      `${name} must be a number of at least ${minimum}; received ${typeof value === 'number' ? value : formatValue(value)}.`,
    );
  }
}

export function validateExecuteOptions(options: ExecuteOptions): void {
  validateMinimum(1, 'concurrency', options.concurrency);
  validateMinimum(1, 'toolTimeout', options.toolTimeout);
  validateMinimum(1, 'maxResultSize', options.maxResultSize);
}

/** Returns `usage` if its token counts are valid, since `NaN` would disable `tokenBudget`. */
export function validateUsage(usage: Usage): Usage {
  validateMinimum(0, 'usage.input', usage?.input ?? null);
  validateMinimum(0, 'usage.output', usage.output ?? null);
  return usage;
}

export function validateRunOptions(request: RunRequest): void {
  const { messages, resume, store } = request;
  if (messages && resume && !store)
    throw createInvalidRequestError('messages and resume are mutually exclusive: resume.state contains the messages.');
  if (messages || !(resume || store)) validateMessages(messages as readonly Message[]);
  validateExecuteOptions(request);
  validateMinimum(1, 'maxSteps', request.maxSteps);
  validateMinimum(1, 'tokenBudget', request.tokenBudget);
  validateMinimum(1, 'maxBadCalls', request.maxBadCalls);
}
