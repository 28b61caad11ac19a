import type { Plan } from '../adapt/plan.ts';
import type { ToolwireError } from '../types/errors.ts';
import type { RequestWorkaround } from '../types/messages.ts';
import { EFFORTS } from '../types/settings.ts';

const EFFORT_ERROR = /effort|thinking.?(level|budget|type)|support.{0,20}\b(thinking|reasoning)\b/i;
const UPPER_BOUND = /(?:less than or equal to|<=|at most|between [\d.]+ and|[[(][\d.]+,|\d\.\.) ?(\d+(?:\.\d+)?)/;
const MEDIA_ERROR = /image|vision|multi.?modal|media|document|\bpdf\b|\bfiles?(\b|_)/i;
/** The model accepts no image at all, as opposed to one invalid image. */
const TEXT_ONLY_ERROR =
  /(model|endpoints?).{0,60}(not|that) support.{0,20}(image|vision|multi.?modal)|image_url is only supported|unknown variant .image|not (a )?multi.?modal/i;

/**
 * The workarounds that `error` suggests, most specific first. Those for settings and media apply to every
 * provider, since a profile cannot know the limits of a model that is newer than it.
 */
export function* listWorkaroundCandidates(error: ToolwireError, plan: Plan): Generator<RequestWorkaround> {
  const mayHaveDroppedTools = plan.profile.dropsUnsupportedTools && plan.choicePlan.forcesNatively;
  if (error.kind === 'tool_choice' && mayHaveDroppedTools) yield 'no_native_tools';
  if (error.kind !== 'bad_request') return;
  const message = error.problem ?? error.message;
  for (const { when, apply } of plan.profile.remedies) if (when.test(message)) yield apply;
  if (plan.effort && EFFORT_ERROR.test(message)) yield `efforts:${inferSupportedEfforts(message, plan)}`;
  if (/top.?p\b/i.test(message)) yield 'no_top_p';
  if (/temperature/i.test(message)) {
    const maximum = UPPER_BOUND.exec(message)?.[1];
    if (maximum) yield `max_temperature:${Number(maximum)}`;
    yield 'no_temperature';
  }
  if (TEXT_ONLY_ERROR.test(message)) yield 'no_images';
  if (MEDIA_ERROR.test(message)) yield* ['no_new_media', 'no_past_media'];
}

/** An error lists the supported efforts, or names the rejected one, or else rejects the setting itself. */
function inferSupportedEfforts(message: string, { effort, profile }: Plan): string {
  const words = new Set(message.toLowerCase().split(/\W+/));
  const listed = EFFORTS.filter((candidate) => candidate !== effort && words.has(candidate));
  if (listed.length) return listed.join();
  return words.has(effort as string) ? profile.efforts.filter((candidate) => candidate !== effort).join() : '';
}
