import type { LanguageModelV4 } from '@ai-sdk/provider';
import { generate, type Model, stream, ToolwireError } from '@toolwire/core';
import { getFallbackChain } from '@toolwire/core/internal';
import { convertReply } from './reply.ts';
import { convertRequest, type LanguageModelOptions } from './request.ts';
import { convertEvents } from './stream.ts';

/**
 * Returns `model` as an AI SDK language model. toolwire retries and falls back itself, and throws a `ToolwireError`,
 * which the AI SDK does not retry again.
 */
export function createLanguageModel(model: Model, options: LanguageModelOptions = {}): LanguageModelV4 {
  if (!model?.connection)
    throw new ToolwireError(
      'config',
      `model must be a toolwire model, such as model('provider/model-id'); received a value of type ${typeof model}.`,
    );
  return {
    specificationVersion: 'v4',
    provider: `toolwire.${model.provider}`,
    modelId: model.id,
    supportedUrls: listSupportedUrls(model),

    async doGenerate(callOptions) {
      const context = convertRequest(model, options, callOptions);
      const reply = await generate(context.request).catch((error) => throwRequestError(error, callOptions.abortSignal));
      return convertReply(reply, context);
    },

    async doStream(callOptions) {
      const context = convertRequest(model, options, callOptions);
      const events = stream(context.request)[Symbol.asyncIterator]();
      const parts = convertEvents(events, context);
      const readPart = () => parts.next().catch((error) => throwRequestError(error, callOptions.abortSignal));
      // The first part follows the first event, so an earlier error rejects this call instead of the stream.
      const { value: firstPart } = await readPart();
      return {
        stream: new ReadableStream({
          start: (controller) => controller.enqueue(firstPart),
          async pull(controller) {
            try {
              const { done, value } = await readPart();
              if (done) controller.close();
              else controller.enqueue(value);
            } catch (error) {
              if (callOptions.abortSignal?.aborted) throw error;
              controller.enqueue({ type: 'error', error });
            }
          },
          cancel: async () => void (await events.return?.()),
        }),
      };
    },
  };
}

/** The AI SDK recognizes an abort by the reason of its signal. */
function throwRequestError(error: unknown, signal: AbortSignal | undefined): never {
  signal?.throwIfAborted();
  throw error;
}

/** The URLs that every model of the fallback chain can fetch. The AI SDK downloads all others. */
function listSupportedUrls(model: Model): Record<string, RegExp[]> {
  const profiles = getFallbackChain(model).map(({ profile }) => profile);
  const pattern = new RegExp(`^${profiles.map(({ urls }) => `(?=.*?(?:${urls.source}))`).join('')}`, 'i');
  const mediaTypes = ['image/*', 'application/pdf'].filter((mediaType) =>
    profiles.every(({ urlMedia }) => urlMedia !== false && urlMedia.test(mediaType.replace('*', 'jpeg'))),
  );
  return Object.fromEntries(mediaTypes.map((mediaType) => [mediaType, [pattern]]));
}
