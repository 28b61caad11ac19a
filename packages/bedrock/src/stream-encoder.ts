import type { AssistantPart } from '@toolwire/core';
import { type ResponseInfo, type StreamEncoder, splitIntoChunks } from '@toolwire/core/adapter';
import { encodeAssistantPart } from './blocks.ts';
import { encodeError, getExceptionType } from './errors.ts';
import { encodeUsage, REASON_BY_STOP } from './response.ts';
import type { ConverseEvent, Delta } from './types.ts';

const formatEvent = (event: ConverseEvent): string => `${JSON.stringify(event)}\n`;

/** Writes one event per line. `encodeEventFrames` converts the lines to Bedrock's binary framing. */
export function createStreamEncoder({ pieceSize }: ResponseInfo): StreamEncoder {
  let contentBlockIndex = 0;
  let openType: 'text' | 'reasoning' | undefined;

  const formatDelta = (delta: Delta): string => formatEvent({ contentBlockDelta: { contentBlockIndex, delta } });
  const formatStop = (): string => {
    openType = undefined;
    return formatEvent({ contentBlockStop: { contentBlockIndex: contentBlockIndex++ } });
  };
  const closeOpenBlock = (): string => (openType ? formatStop() : '');
  const openBlock = (type: typeof openType): string => {
    const text = type === openType ? '' : closeOpenBlock();
    openType = type;
    return text;
  };

  const encodeToolBlock = (part: AssistantPart): string => {
    const { toolUse, toolResult } = encodeAssistantPart(part);
    if (!toolUse && !toolResult) return '';
    const { input, content, ...fields } = { ...toolUse, ...toolResult };
    const deltas: Delta[] = toolUse
      ? splitIntoChunks(JSON.stringify(input), pieceSize).map((chunk) => ({ toolUse: { input: chunk } }))
      : [{ toolResult: content }];
    const start = { [toolUse ? 'toolUse' : 'toolResult']: fields };
    return (
      formatEvent({ contentBlockStart: { contentBlockIndex, start } }) + deltas.map(formatDelta).join('') + formatStop()
    );
  };

  return {
    encodeStart: () => formatEvent({ messageStart: { role: 'assistant' } }),
    encodeDelta: (type, text) =>
      openBlock(type) + formatDelta(type === 'text' ? { text } : { reasoningContent: { text } }),
    encodePart(part) {
      if (part.type !== 'reasoning' || !part.signature) return closeOpenBlock() + encodeToolBlock(part);
      const reasoningContent = { [part.native?.redacted ? 'redactedContent' : 'signature']: part.signature };
      return openBlock('reasoning') + formatDelta({ reasoningContent }) + formatStop();
    },
    encodeFinish: ({ stop, usage }) =>
      closeOpenBlock() +
      formatEvent({ messageStop: { stopReason: REASON_BY_STOP[stop] } }) +
      formatEvent({ metadata: { usage: encodeUsage(usage), metrics: { latencyMs: 0 } } }),
    encodeError: (error) => formatEvent({ [getExceptionType(error)]: encodeError(error) }),
  };
}
