import type { LanguageModelV4StreamPart } from '@ai-sdk/provider';
import type { Reply, StreamEvent } from '@toolwire/core';
import { convertCalls, convertFinish, convertHostedPart, convertSource } from './reply.ts';
import type { CallContext } from './request.ts';
import { createTurnMetadata, type TurnText } from './turn-record.ts';

type StreamParts = Generator<LanguageModelV4StreamPart>;

/** Converts the events of one reply. It yields nothing before the first event. */
export async function* convertEvents(
  events: AsyncIterator<StreamEvent>,
  context: CallContext,
): AsyncGenerator<LanguageModelV4StreamPart> {
  const converter = new EventConverter(context);
  let next = await events.next();
  yield { type: 'stream-start', warnings: context.warnings };
  for (; !next.done; next = await events.next()) yield* converter.convertEvent(next.value);
}

class EventConverter {
  readonly #context: CallContext;
  readonly #sent: TurnText = { text: '', reasoning: '' };
  /** Whether a delta has been sent, for each call that has started. */
  readonly #startedCalls = new Map<string, boolean>();
  #block: { readonly type: keyof TurnText; readonly id: string } | undefined;

  constructor(context: CallContext) {
    this.#context = context;
  }

  *convertEvent(event: StreamEvent): StreamParts {
    switch (event.type) {
      case 'text':
      case 'reasoning': {
        const id = yield* this.#openBlock(event.type);
        this.#sent[event.type] += event.text;
        return yield { type: `${event.type}-delta`, id, delta: event.text };
      }
      case 'call_start':
        yield* this.#closeBlock();
        this.#startedCalls.set(event.id, false);
        return yield { type: 'tool-input-start', id: event.id, toolName: event.name };
      case 'call_delta':
        if (!event.text) return;
        this.#startedCalls.set(event.id, true);
        return yield { type: 'tool-input-delta', id: event.id, delta: event.text };
      case 'call':
        // Arguments that were encoded for the provider are in the caller's schema only once they are complete.
        if (this.#startedCalls.get(event.call.id) === false)
          yield { type: 'tool-input-delta', id: event.call.id, delta: JSON.stringify(event.call.arguments) };
        return;
      case 'hosted_call':
      case 'hosted_result':
        yield* this.#closeBlock();
        return yield convertHostedPart(event, this.#context);
      case 'source':
        return yield convertSource(event.source);
      case 'finish':
        yield* this.#finishReply(event.reply);
    }
  }

  *#finishReply(reply: Reply): StreamParts {
    const providerMetadata = createTurnMetadata(reply.message, this.#sent);
    const calls = convertCalls(reply, providerMetadata);
    if (calls.length || !reply.message.content.length) yield* this.#closeBlock();
    else yield { type: 'text-end', id: yield* this.#openBlock('text'), providerMetadata };
    for (const id of this.#startedCalls.keys()) yield { type: 'tool-input-end', id };
    yield* calls;
    yield { type: 'response-metadata', id: reply.responseId, modelId: reply.responseModel };
    yield { type: 'finish', ...convertFinish(reply) };
  }

  /** Starts a block of `type` unless one is open, and returns its id. */
  *#openBlock(type: keyof TurnText): Generator<LanguageModelV4StreamPart, string> {
    if (this.#block?.type === type) return this.#block.id;
    yield* this.#closeBlock();
    const id = crypto.randomUUID();
    this.#block = { type, id };
    yield { type: `${type}-start`, id };
    return id;
  }

  *#closeBlock(): StreamParts {
    if (this.#block) yield { type: `${this.#block.type}-end`, id: this.#block.id };
    this.#block = undefined;
  }
}
