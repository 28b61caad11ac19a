import type { Model } from '../types/model.ts';
import type { Request } from '../types/request.ts';
import { mergeJson, omitNullish } from '../util/json.ts';

/** Returns `request` with the model's default for each setting that it omits. `providerOptions` are merged. */
export function applyModelDefaults(request: Request, { defaults }: Model): Request {
  if (!defaults) return request;
  const providerOptions = mergeJson(defaults.providerOptions, omitNullish(request.providerOptions ?? {}));
  return { ...defaults, ...omitNullish(request), providerOptions: providerOptions as Request['providerOptions'] };
}
