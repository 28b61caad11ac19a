import type { Plan } from '../adapt/plan.ts';
import type { ToolPlan } from '../adapt/tools.ts';
import type { TextCall, TextFormat } from '../types/profile.ts';
import { promptedFormat } from './prompted-format.ts';
import { jsonFormat, skipWhitespace } from './text-formats.ts';

type Opener = readonly [opener: string, format: TextFormat];

interface TextCalls {
  readonly calls: readonly TextCall[];
  /** The text without the markup of `calls`. */
  readonly rest: string;
  /** The tool name in a call that is recognizable but cannot be recovered. */
  readonly unreadableName?: string;
}

/** Each failed parse may scan the rest of the text, so their number is bounded. */
const MAX_FAILED_PARSES = 32;
/** The number of leading characters that decide whether a message can be a call. */
const HEAD_LENGTH = 256;

/** Extracts the calls that a model wrote as text. */
export class TextCallReader {
  readonly #plan: Plan;
  readonly #messageOpeners: Opener[] = [];
  readonly #inlineOpeners: Opener[] = [];
  /** In a stream: the start of the text without whitespace, while it is a prefix of an opener. */
  #head: string | undefined = '';
  #buffer = '';
  #buffersAll = false;

  /** Returns a reader for `plan`, or `undefined` if the model writes no calls as text. */
  static create(plan: Plan): TextCallReader | undefined {
    const { profile } = plan;
    const textCalls = profile.promptedTools ? [promptedFormat, jsonFormat, ...profile.textCalls] : profile.textCalls;
    if (plan.choicePlan.grammar) return new TextCallReader(plan, [jsonFormat, ...textCalls]);
    return textCalls.length && plan.choice.permitted.length ? new TextCallReader(plan, textCalls) : undefined;
  }

  private constructor(plan: Plan, formats: readonly TextFormat[]) {
    this.#plan = plan;
    const names = plan.choicePlan.offered.map((tool) => tool.wire.name);
    for (const format of formats) {
      for (const opener of format.getOpeners(names))
        (format.scope === 'message' ? this.#messageOpeners : this.#inlineOpeners).push([opener, format]);
    }
  }

  /** Returns the calls in the complete `text`, and the remaining text. */
  read(text: string): TextCalls | undefined {
    const start = skipWhitespace(text, 0);
    const head = removeWhitespace(text.slice(start, start + HEAD_LENGTH));
    for (const [opener, format] of this.#messageOpeners) {
      const found = head.startsWith(opener) ? this.#parseCalls(format, text, start) : undefined;
      if (found && skipWhitespace(text, found.end) === text.length) return { calls: found.calls, rest: '' };
    }
    return this.#inlineOpeners.length ? this.#readInline(text) : undefined;
  }

  /** Consumes a streamed `delta`, and returns the text that cannot be part of a call. */
  release(delta: string): string {
    this.#buffer += delta;
    if (this.#buffersAll) return '';
    if (this.#head !== undefined) {
      const head = this.#head + removeWhitespace(delta);
      this.#buffersAll = this.#messageOpeners.some(([opener]) => head.startsWith(opener));
      this.#head = !head || this.#messageOpeners.some(([opener]) => opener.startsWith(head)) ? head : undefined;
      if (this.#buffersAll || this.#head !== undefined) return '';
    }
    const buffer = this.#buffer;
    let releasableLength = buffer.length;
    for (const [opener] of this.#inlineOpeners) {
      for (
        let offset = buffer.indexOf(opener[0] as string);
        offset >= 0 && offset < releasableLength;
        offset = buffer.indexOf(opener[0] as string, offset + 1)
      ) {
        if (!opener.startsWith(buffer.slice(offset, offset + opener.length))) continue;
        releasableLength = offset;
      }
    }
    this.#buffer = buffer.slice(releasableLength);
    this.#buffersAll =
      releasableLength < buffer.length && this.#inlineOpeners.some(([opener]) => this.#buffer.startsWith(opener));
    return buffer.slice(0, releasableLength);
  }

  #findOfferedTool(name: string | undefined): ToolPlan | undefined {
    const tool = name === undefined ? undefined : this.#plan.tools.getByNameOrAlias(name);
    return tool && this.#plan.choicePlan.offered.includes(tool) ? tool : undefined;
  }

  #parseCalls(format: TextFormat, text: string, start: number): ReturnType<TextFormat['read']> {
    const found = format.read(text, start, (name) => this.#findOfferedTool(name)?.wire.parameters);
    return found?.calls.length && found.calls.every(({ name }) => this.#findOfferedTool(name)) ? found : undefined;
  }

  #readInline(text: string): TextCalls {
    const markers = new RegExp(
      ['`+', '</?think>', ...this.#inlineOpeners.map(([opener]) => RegExp.escape(opener))].join('|'),
      'g',
    );
    const calls: TextCall[] = [];
    let rest = '';
    let copiedLength = 0;
    let failureCount = 0;
    let unreadableName: string | undefined;
    /**
     * The delimiter that closes the current code span or reasoning block. Markup inside one is quoted, and is not a
     * call.
     */
    let quotedUntil: string | undefined;

    for (let marker = markers.exec(text); marker && failureCount < MAX_FAILED_PARSES; marker = markers.exec(text)) {
      const { 0: token, index } = marker;
      if (quotedUntil) quotedUntil = token === quotedUntil ? undefined : quotedUntil;
      else if (token[0] === '`' || token === '<think>') quotedUntil = token === '<think>' ? '</think>' : token;
      else if (token === '</think>') {
        // The prompt opened this block, so the calls so far were drafts.
        [calls.length, rest, copiedLength, unreadableName] = [0, '', 0, undefined];
      } else {
        const formats = this.#inlineOpeners.flatMap(([opener, format]) =>
          text.startsWith(opener, index) ? format : [],
        );
        const found = formats
          .values()
          .map((format) => this.#parseCalls(format, text, index))
          .find(Boolean);
        if (!found) {
          failureCount++;
          for (const format of formats) {
            const name = format.readName?.(text, index);
            // The prompt defines this markup as a call, so it is not an answer even if it names an unknown tool.
            unreadableName ??= this.#findOfferedTool(name)?.name ?? (format === promptedFormat ? name : undefined);
          }
          continue;
        }
        for (const call of found.calls) calls.push(call);
        rest += text.slice(copiedLength, index);
        copiedLength = markers.lastIndex = found.end;
      }
    }
    rest += text.slice(copiedLength);
    return { calls, rest: rest.trim() ? rest : '', unreadableName };
  }
}

const removeWhitespace = (text: string): string => text.replace(/\s+/g, '');
