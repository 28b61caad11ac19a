// These checks fail when an SDK upgrade adds a finish reason, call type or message field that the wire has not classified.
import type {
  ChatCompletion,
  ChatCompletionChunk,
  ChatCompletionMessage,
  ChatCompletionMessageToolCall,
} from 'openai/resources/chat/completions';
import type { OUTCOME_BY_FINISH_REASON } from '../../packages/openai/src/chat/finish-reasons.ts';
import type { CallFragment, ChatDelta } from '../../packages/openai/src/chat/types.ts';
import type { Fits } from './fits.ts';

type Choice = ChatCompletion.Choice | ChatCompletionChunk.Choice;

/** The wire never requests audio output. */
type IgnoredField = 'audio';

export type Checks = [
  Fits<NonNullable<Choice['finish_reason']>, keyof typeof OUTCOME_BY_FINISH_REASON>,
  Fits<ChatCompletionMessageToolCall['type'], keyof CallFragment>,
  Fits<keyof ChatCompletionMessage | keyof ChatCompletionChunk.Choice.Delta, keyof ChatDelta | IgnoredField>,
];
