import { type Reply, ToolwireError } from '@toolwire/core';

/**
 * Determines which streamed text is sent immediately. Structured output is buffered unless it starts with `{`: a
 * code fence must be removed, and prose may be a refusal.
 */
export class StreamTextBuffer {
  /** The text that has been sent to the client. */
  sent = '';
  #buffer = '';
  #state: 'open' | 'undecided' | 'buffering';

  constructor(isStructured: boolean) {
    this.#state = isStructured ? 'undecided' : 'open';
  }

  /** Appends `delta` and returns the text that can be sent. */
  appendDelta(delta: string): string {
    this.#buffer += delta;
    if (this.#state === 'undecided' && delta.trim()) this.#state = delta.trimStart()[0] === '{' ? 'open' : 'buffering';
    return this.#state === 'open' ? this.#markSent(this.#buffer) : '';
  }

  /** Returns the remaining text. Throws if the sent text differs from the validated output. */
  close({ text, calls, output, notes, usage }: Reply, wasReprompted: boolean): string {
    const isRepaired = notes.some(({ code, path }) => code === 'arguments_repaired' && path?.startsWith('/output'));
    if (this.sent && output !== undefined && (wasReprompted || (isRepaired && this.sent !== text))) {
      const message = 'The answer that was streamed does not fit the output schema. Send the request again.';
      throw new ToolwireError('invalid_output', message, { usage });
    }
    if (!this.sent) return this.#markSent(text);
    // After a re-prompt, text that precedes the calls would duplicate the text already sent.
    return wasReprompted && text && !calls.length ? this.#markSent(`\n\n${text}`) : '';
  }

  #markSent(text: string): string {
    this.#buffer = '';
    this.sent += text;
    return text;
  }
}
