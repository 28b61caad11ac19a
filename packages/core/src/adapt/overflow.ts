import {
  type AssistantPart,
  type ContentPart,
  getParts,
  getText,
  type Message,
  type ToolResult,
} from '../types/messages.ts';
import type { AdaptContext } from './context.ts';
import { formatOmittedSteps, OMITTED_MEDIA_NOTICE } from './prompt-text.ts';
import { truncateResult } from './truncate.ts';

/** Every result that is sent keeps at least this many characters. */
const MIN_RESULT_SIZE = 200;
/** About the characters of text that use as many tokens as an image. */
const MAX_IMAGE_SIZE = 6_000;
/** The share of the unused budget that one result may take, so that older results get some too. */
const MAX_BUDGET_SHARE = 1 / 3;
/** After an overflow, the tools that this many messages before it loaded or called stay loaded. */
const KEPT_TOOL_MESSAGES = 6;
/** Replaces an omitted message, so that the indices in notes stay valid. */
const OMITTED_MESSAGE: Message = { role: 'tool', content: [] };

/** A history to send, and the index of the first message that may load tools. */
export interface ShortenedHistory {
  readonly messages: readonly Message[];
  readonly toolLoadingStart: number;
}

/** Estimates the characters that `content` adds to the context. */
export function measureContent(content: string | readonly (AssistantPart | ContentPart | ToolResult)[]): number {
  if (typeof content === 'string') return content.length;
  let size = 0;
  for (const part of content) {
    if (part.type === 'text' || part.type === 'reasoning') size += part.text.length;
    else if (part.type === 'tool_result') size += measureContent(part.content);
    else if (part.type === 'image')
      size += 'data' in part ? Math.min(part.data.length, MAX_IMAGE_SIZE) : MAX_IMAGE_SIZE;
    else size += JSON.stringify(part).length;
  }
  return size;
}

/** Whether `message` is part of a tool step. Only those are shortened: the user's and the system's text never is. */
export const isStepMessage = (message: Message): boolean =>
  message.role === 'tool' ||
  (message.role === 'assistant' && getParts(message.content).some(({ type }) => type.endsWith('_call')));

/**
 * Reduces the tool steps before the recorded overflow to its budget. The result depends only on those messages, so later
 * requests repeat it byte for byte.
 */
export function shortenHistory(stored: readonly Message[], context: AdaptContext): ShortenedHistory {
  if (!context.historyLimit) return { messages: stored, toolLoadingStart: 0 };
  const { end, budget } = context.historyLimit;
  const { start, size } = findKeptSteps(stored, end, budget / 2);
  const messages = [...stored];
  omitSteps(messages, start);

  let spareBudget = Math.max(0, budget - size);
  const shortenResult = (result: ToolResult): ToolResult => {
    const resultSize = measureContent(result.content);
    const limit = MIN_RESULT_SIZE + Math.floor(spareBudget * MAX_BUDGET_SHARE);
    spareBudget -= Math.max(0, Math.min(resultSize, limit) - MIN_RESULT_SIZE);
    return resultSize <= limit ? result : truncateResult(removeMedia(result), limit);
  };
  for (let index = end - 1; index >= start; index--) {
    const message = messages[index] as Message;
    if (message.role === 'tool') messages[index] = { role: 'tool', content: message.content.map(shortenResult) };
  }
  context.addNote(
    'history_shortened',
    'The oldest and largest tool results are shortened in the request, to fit the context window.',
    '/messages',
  );
  return { messages, toolLoadingStart: Math.max(0, end - KEPT_TOOL_MESSAGES) };
}

/** Finds the most recent steps that fit `budget` with results of the minimum size. The last step is always kept. */
function findKeptSteps(messages: readonly Message[], end: number, budget: number): { start: number; size: number } {
  const kept = { start: end, size: 0 };
  let size = 0;
  for (let index = end - 1; index >= 0; index--) {
    const message = messages[index] as Message;
    if (message.role === 'tool')
      for (const { content } of message.content) size += Math.min(measureContent(content), MIN_RESULT_SIZE);
    else if (isStepMessage(message)) {
      size += measureContent(message.content);
      if (size > budget && kept.start < end) return kept;
      Object.assign(kept, { start: index, size });
    }
  }
  return { start: 0, size };
}

/** Replaces the steps before `end` with one notice. */
function omitSteps(messages: Message[], end: number): void {
  const omitted = [...messages.entries()].filter(([index, message]) => index < end && isStepMessage(message));
  const stepCount = omitted.filter(([, { role }]) => role === 'assistant').length;
  for (const [position, [index]] of omitted.entries())
    messages[index] = position ? OMITTED_MESSAGE : { role: 'system', content: formatOmittedSteps(stepCount) };
}

function removeMedia(result: ToolResult): ToolResult {
  const hasMedia = getParts(result.content).some(({ type }) => type !== 'text');
  return hasMedia ? { ...result, content: `${getText(result.content, '\n')}\n${OMITTED_MEDIA_NOTICE}` } : result;
}
