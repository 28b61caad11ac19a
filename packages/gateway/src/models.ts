import { type Model, ToolwireError } from '@toolwire/core';
import { formatValue } from '@toolwire/core/internal';
import { createRequestError } from './errors.ts';
import type { GatewayOptions } from './options.ts';

/** Some providers put the model id in the URL, so a client-supplied id must not be able to alter the path or query. */
const UNSAFE = /[^!-~]|[?#%\\]|\.\.|^.{257}/;

const createNotFoundError = (message: string): ToolwireError => new ToolwireError('model_not_found', message);

/** Whether `name` matches `pattern`, in which `*` stands for any text. It does not backtrack. */
function matchesPattern(name: string, pattern: string): boolean {
  const [prefix = '', ...segments] = pattern.split('*');
  const suffix = segments.pop();
  if (suffix === undefined || !name.startsWith(prefix)) return false;
  let offset = prefix.length;
  for (const segment of segments) {
    const index = name.indexOf(segment, offset);
    if (index < 0) return false;
    offset = index + segment.length;
  }
  return name.slice(offset).endsWith(suffix);
}

/** The element of `names` that serves `name`: itself, or else the first pattern that matches it. */
export const findServedName = (name: string, names: GatewayOptions['names']): string | undefined =>
  !names || names.includes(name) ? name : names.find((pattern) => matchesPattern(name, pattern));

/** Resolves the `model` field of a request. */
export function resolveModel(name: unknown, { model, names }: GatewayOptions): Model {
  if (typeof name !== 'string' || !name) throw createRequestError('The request must name a model, as a string.');
  const servedName = findServedName(name, names);
  if (servedName === undefined)
    throw createNotFoundError(
      `The model ${formatValue(name)} does not exist here. The gateway serves: ${names?.join(', ')}.`,
    );
  if (!names && UNSAFE.test(name)) throw createNotFoundError(`${formatValue(name)} is not a model's name.`);
  try {
    const found = model(servedName);
    if (found) return found;
  } catch (error) {
    throw !names && error instanceof ToolwireError && error.kind === 'config'
      ? createNotFoundError(error.message)
      : error;
  }
  throw createNotFoundError(`The model ${formatValue(name)} does not exist here.`);
}
