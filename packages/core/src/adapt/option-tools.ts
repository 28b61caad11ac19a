import type { JsonObject } from '../util/json.ts';
import type { Choice, ChoicePlan } from './choice.ts';
import type { AdaptContext } from './context.ts';

/** Removes the vendor tools that `options` declares, unless `toolChoice` permits every tool or the provider enforces it. */
export function restrictOptionTools(
  options: JsonObject | undefined,
  choice: Choice,
  { toolChoice }: ChoicePlan,
  context: AdaptContext,
): JsonObject | undefined {
  if (
    !options?.tools ||
    choice.permitsUnloaded ||
    (context.profile.signsPrefix && toolChoice && toolChoice !== 'required')
  )
    return options;
  context.addNote(
    'choice_emulated',
    'The tools in providerOptions are not sent, because toolChoice does not permit them.',
    '/toolChoice',
  );
  const { tools: _, ...otherOptions } = options;
  return otherOptions;
}
