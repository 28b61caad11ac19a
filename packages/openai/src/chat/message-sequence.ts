import type { GeneratedFile } from '@toolwire/core';
import { getParts, getText, type ReplyBuilder } from '@toolwire/core/adapter';
import type { CallAssembler } from './calls.ts';
import { parseHostedInput } from './hosted-calls.ts';
import type { CallFragment, ChatDelta } from './types.ts';

interface PendingResult {
  readonly callId: string;
  readonly messageIndex: ChatDelta['index'];
  content: string;
  readonly files: GeneratedFile[];
}

/**
 * Reads the calls of a Mistral reply, which can have several messages. A call that a later `tool` message answers has
 * already run, so each call is buffered until its result arrives or the reply ends.
 */
export class MessageSequenceReader {
  readonly #builder: ReplyBuilder;
  readonly #assembler: CallAssembler;
  #calls: CallFragment[] = [];
  #result: PendingResult | undefined;

  constructor(builder: ReplyBuilder, assembler: CallAssembler) {
    this.#builder = builder;
    this.#assembler = assembler;
  }

  /** Returns `false` unless `delta` is all or part of a `tool` message. */
  readResult({ role, index, tool_call_id: callId, content }: ChatDelta): boolean {
    const isNewMessage = callId
      ? callId !== this.#result?.callId
      : typeof index === 'number' && index !== this.#result?.messageIndex;
    if (role === 'assistant' || isNewMessage) this.#flushResult();
    if (callId) this.#result ??= { callId, messageIndex: index, content: '', files: [] };
    if (!this.#result) return false;
    this.#result.content += getText(content ?? '');
    for (const part of getParts(content ?? ''))
      if (part.type === 'image_url') this.#result.files.push({ url: part.image_url.url ?? part.image_url });
    return true;
  }

  /** Mistral sends the calls that it executes in one chunk each. */
  addFragment(fragment: CallFragment): void {
    if (fragment.function?.name) this.#calls.push(fragment);
    else {
      this.#flushCalls();
      this.#assembler.addFragment(fragment);
    }
  }

  /** Adds the unanswered calls as client calls. */
  finishReply(): void {
    this.#flushResult();
    this.#flushCalls();
  }

  #flushCalls(): void {
    for (const call of this.#calls.splice(0)) this.#assembler.addFragment(call);
  }

  #flushResult(): void {
    if (!this.#result) return;
    const { callId, content, files } = this.#result;
    this.#result = undefined;
    const called = this.#calls.find(({ id }) => id === callId)?.function;
    if (!called?.name) {
      this.#builder.markUnknown(`a result for ${callId} without a complete call`);
      return;
    }
    this.#calls = this.#calls.filter(({ id }) => id !== callId);
    this.#builder.addHostedCall({ id: callId, name: called.name, input: parseHostedInput(called.arguments) });
    this.#builder.addHostedResult({ callId, name: called.name, content, files: files.length ? files : undefined });
  }
}
