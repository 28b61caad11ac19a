import { ToolwireError } from '../types/errors.ts';
import type { ReasoningTag } from '../types/profile.ts';
import type { BuilderCall, BuilderListener, BuilderText, ReplyBuilder } from '../types/reply-builder.ts';
import { ReplyAccumulator } from '../wire/reply-builder.ts';

/** The length of the longest suffix of `text` that is a proper prefix of `delimiter`. */
function getPartialMatchLength(text: string, delimiter: string): number {
  let length = Math.min(text.length, delimiter.length - 1);
  while (length && !text.endsWith(delimiter.slice(0, length))) length--;
  return length;
}

/** Moves the reasoning blocks at the start of the text to reasoning parts. Later tags are ordinary text. */
export class TaggedReplyAccumulator extends ReplyAccumulator {
  readonly #tags: readonly ReasoningTag[];
  #state: 'start' | 'reasoning' | 'prefilled' | 'answer' = 'start';
  /** The tag of the current block or, at the start, the tag that the prompt may have opened. */
  #tag: ReasoningTag | undefined;
  /** Text that may be the start of a delimiter. */
  #buffer = '';
  /** Text that is reasoning if a closing tag follows, and otherwise the answer. */
  #heldText = '';
  #hasRemovedTag = false;

  constructor(
    tags: readonly ReasoningTag[],
    mayReason: boolean,
    listener: BuilderListener | undefined,
    hasTool: ReplyBuilder['hasTool'],
  ) {
    super(listener, hasTool);
    this.#tags = tags;
    this.#tag = mayReason ? tags.find((tag) => tag.isPrefilled) : undefined;
  }

  override appendText(delta: string, phase?: BuilderText['phase']): BuilderText {
    if (this.#state === 'answer') return super.appendText(delta, phase);
    this.#buffer += delta;
    while (this.#state === 'start' ? this.#readOpeningTag() : this.#readBlock());
    return this.#buffer && (this.#state as string) === 'answer' ? this.#releaseAnswer() : { type: 'text', text: '' };
  }

  /** A server that reports reasoning itself has already removed the prefilled block. */
  override appendReasoning(delta: string): BuilderText {
    if (delta && this.#state === 'start') this.#tag = undefined;
    return super.appendReasoning(delta);
  }

  override startCall(id: string | null | undefined, name: string, namespace?: string): BuilderCall {
    if (this.#state === 'prefilled') this.finishText();
    return super.startCall(id, name, namespace);
  }

  /** Appends the text that is still buffered. Throws if the model stopped inside its reasoning without a call. */
  finishText(): void {
    if (this.#state !== 'reasoning') {
      if (this.#heldText || this.#buffer) this.#releaseAnswer();
      return;
    }
    this.#addReasoning(this.#buffer);
    this.#buffer = '';
    if (this.stop === 'end' && !this.parts.some(({ type }) => type === 'tool_call'))
      throw new ToolwireError('bad_generation', `The reply ended inside its reasoning, without ${this.#tag?.close}.`);
  }

  /** Returns whether parsing can continue. */
  #readOpeningTag(): boolean {
    const text = this.#buffer.trimStart();
    if (!this.#hasRemovedTag) this.#heldText += this.#buffer.slice(0, this.#buffer.length - text.length);
    this.#buffer = text;
    const tag = this.#tags.find(({ open }) => text.startsWith(open));
    if (tag) {
      this.#buffer = text.slice(tag.open.length);
      this.#heldText = '';
      this.#tag = tag;
      this.#state = 'reasoning';
      return true;
    }
    if (!this.#tags.some(({ open }) => open.startsWith(text))) this.#state = this.#tag ? 'prefilled' : 'answer';
    return this.#state === 'prefilled';
  }

  /** Returns whether the block has ended. */
  #readBlock(): boolean {
    const { close } = this.#tag as ReasoningTag;
    const closeIndex = this.#buffer.indexOf(close);
    const isClosed = closeIndex >= 0;
    const end = isClosed ? closeIndex : this.#buffer.length - getPartialMatchLength(this.#buffer, close);
    this.#heldText += this.#buffer.slice(0, end);
    this.#buffer = this.#buffer.slice(isClosed ? end + close.length : end);
    if (isClosed || this.#state === 'reasoning') {
      this.#addReasoning(this.#heldText);
      this.#heldText = '';
    }
    if (isClosed) [this.#state, this.#tag, this.#hasRemovedTag] = ['start', undefined, true];
    return isClosed;
  }

  #addReasoning(text: string): void {
    if (text) super.appendReasoning(text);
  }

  #releaseAnswer(): BuilderText {
    const text = this.#heldText + this.#buffer;
    [this.#state, this.#heldText, this.#buffer] = ['answer', '', ''];
    return super.appendText(text);
  }
}
