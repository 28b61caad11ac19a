import { compile, ToolwireError } from '@toolwire/core';
import { formatValue, getErrorMessage, getFallbackChain } from '@toolwire/core/internal';
import type { CompareOptions } from './options.ts';
import { validatePaths } from './validate-paths.ts';

const MAX_RESULT_COUNT = 10_000_000;
const MAX_CONCURRENCY = 1000;

const createConfigError = (problem: string): Error => new ToolwireError('config', problem);

function validateInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throw createConfigError(`${name} must be an integer from ${min} to ${max}; received ${value}.`);
}

function validateOptions({ suite, models, repeat = 1, retries = 0, concurrency = {} }: CompareOptions): void {
  if (!models.length || !suite.cases.length)
    throw createConfigError('A comparison requires at least one model and one case.');
  const duplicate = models.find(({ name }, index) => models.findIndex((other) => other.name === name) < index);
  if (duplicate)
    throw createConfigError(
      `Duplicate model name ${formatValue(duplicate.name)}. To run a model several times, use repeat.`,
    );
  validateInteger('repeat', repeat, 1, Math.floor(MAX_RESULT_COUNT / suite.cases.length / models.length));
  validateInteger('retries', retries, 0, 100);
  const limits = typeof concurrency === 'number' ? { default: concurrency } : concurrency;
  const providers = new Set(models.map(({ model }) => model.provider));
  for (const [provider, limit] of Object.entries(limits)) {
    if (provider !== 'default' && !providers.has(provider))
      throw createConfigError(
        `Unknown provider ${formatValue(provider)} in concurrency. Compared providers: ${[...providers].join(', ')}.`,
      );
    validateInteger('concurrency', limit, 1, MAX_CONCURRENCY);
  }
}

/** Throws for any input that would abort the run or invalidate its scores, before the first billed request. */
export function runPreflightChecks(options: CompareOptions): void {
  validateOptions(options);
  validatePaths(options);
  const models = options.models.flatMap(({ model }) => getFallbackChain(model));
  for (const { expect, messages, tools, settings, getLocation } of options.suite.cases) {
    const needsHandlers =
      expect.rules === 'suite' &&
      expect.multiStep &&
      expect.calls.length > 1 &&
      expect.calls.every(({ result }) => result === undefined);
    if (needsHandlers && !options.runHandlers)
      throw createConfigError(
        `${getLocation()}: This multi-step case has no results. Add a result to its calls, or use --run-handlers.`,
      );
    try {
      for (const model of models) compile({ ...settings, model, messages, tools });
    } catch (error) {
      throw createConfigError(`${getLocation()}: ${getErrorMessage(error)}`);
    }
  }
}
