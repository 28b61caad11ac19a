import type Anthropic from '@anthropic-ai/sdk';
import type * as Beta from '@anthropic-ai/sdk/resources/beta/messages/messages';
import type { AnthropicClient } from '@toolwire/anthropic';
import type {
  HOSTED_CALL_TYPES,
  HOSTED_NAME_BY_RESULT_TYPE,
  OPAQUE_BLOCK_TYPES,
  STOP_BY_REASON,
} from '../../packages/anthropic/src/classification.ts';
import type { MessagesRequest, ReplyBlock } from '../../packages/anthropic/src/types.ts';
import type { Fits, Unknown } from './fits.ts';

/** The older computer tools and inline tool definitions are in the beta API only. */
type Params = Beta.MessageCreateParamsBase;

type ClassifiedBlock =
  | ReplyBlock['type']
  | (typeof HOSTED_CALL_TYPES | typeof OPAQUE_BLOCK_TYPES)[number]
  | keyof typeof HOSTED_NAME_BY_RESULT_TYPE;

/** These fail when an SDK upgrade adds a stop reason, block, event or delta that the wire has not classified. */
export type ClassificationChecks = [
  Fits<Beta.BetaStopReason | Anthropic.StopReason, keyof typeof STOP_BY_REASON | 'schema_enforcement_failed'>,
  Fits<(Beta.BetaContentBlock | Anthropic.ContentBlock)['type'], ClassifiedBlock>,
  Fits<Beta.BetaRawMessageStreamEvent['type'], `${'message' | 'content_block'}_${'start' | 'delta' | 'stop'}`>,
  Fits<
    Beta.BetaRawContentBlockDelta['type'],
    `${'text' | 'input_json' | 'citations' | 'thinking' | 'signature' | 'compaction'}_delta`
  >,
];

export type Checks = [
  Fits<MessagesRequest, Params>,
  // The SDK describes the newest version of the API. These two are sent only under the older one.
  Fits<Unknown<MessagesRequest, Params>, 'temperature' | 'top_p'>,
  Fits<Anthropic, AnthropicClient>,
  // @ts-expect-error: a body without its required field must fail, or the checks above prove nothing
  Fits<Omit<MessagesRequest, 'max_tokens'>, Params>,
];
