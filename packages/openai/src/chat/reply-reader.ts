import type { ReplyBuilder } from '@toolwire/core/adapter';
import { createInBandError } from '../errors.ts';
import { CallAssembler, listCallFragments } from './calls.ts';
import { readFinishReason } from './finish-reasons.ts';
import { MessageReader } from './message-reader.ts';
import { MessageSequenceReader } from './message-sequence.ts';
import type { ChatDelta, ChatResponse } from './types.ts';
import { decodeUsage } from './usage.ts';

type Choice = NonNullable<ChatResponse['choices']>[number];

const isFirstChoice = ({ index }: Choice): boolean => !index;

/** Decodes one reply, from a non-streaming response or from the chunks of a stream. */
export class ReplyReader {
  readonly #builder: ReplyBuilder;
  readonly #messageReader: MessageReader;
  readonly #assembler: CallAssembler;
  #sequenceReader: MessageSequenceReader | undefined;

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
    this.#messageReader = new MessageReader(builder);
    this.#assembler = new CallAssembler(builder);
  }

  readResponse(response: ChatResponse): void {
    const choice = this.#readEnvelope(response);
    if (!choice) throw new Error('it has no choices');
    if (choice.message) {
      this.#messageReader.readMessage(choice.message);
      for (const call of listCallFragments(choice.message)) this.#assembler.addCall(call);
    } else for (const [index, message] of (choice.messages ?? []).entries()) this.#readDelta({ ...message, index });
    this.#readFinishReason(choice.finish_reason || 'stop');
  }

  readChunk(chunk: ChatResponse): void {
    const choice = this.#readEnvelope(chunk);
    if (choice?.delta) this.#readDelta(choice.delta);
    if (choice?.finish_reason) this.#readFinishReason(choice.finish_reason);
    // Usage and citations can follow the finish reason.
    else if (this.#builder.stop) this.finishReply();
  }

  /** Adds all buffered content. It may be called repeatedly. */
  finishReply(): void {
    this.#sequenceReader?.finishReply();
    this.#assembler.closeTextInputs();
    this.#messageReader.finishMessage();
  }

  /** Reads the id, model, errors and usage of `response`, and returns its first choice. */
  #readEnvelope(response: ChatResponse): Choice | undefined {
    this.#builder.responseId ||= response.id || undefined;
    this.#builder.responseModel ||= response.model || undefined;
    const usage = response.usage ?? response.x_groq?.usage;
    if (usage) this.#builder.usage = decodeUsage(usage);
    const choice = response.choices?.find(isFirstChoice);
    const error = response.error ?? choice?.error ?? response.x_groq?.error;
    if (error) throw createInBandError(error);
    return choice;
  }

  #readDelta(delta: ChatDelta): void {
    if (typeof delta.index === 'number')
      this.#sequenceReader ??= new MessageSequenceReader(this.#builder, this.#assembler);
    if (this.#sequenceReader?.readResult(delta)) return;
    this.#messageReader.readMessage(delta);
    for (const fragment of listCallFragments(delta)) (this.#sequenceReader ?? this.#assembler).addFragment(fragment);
  }

  #readFinishReason(reason: string): void {
    readFinishReason(reason, this.#builder, this.#messageReader.hasRefusal);
    this.finishReply();
  }
}
