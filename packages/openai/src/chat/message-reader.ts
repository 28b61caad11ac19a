import type { Json, JsonObject } from '@toolwire/core';
import { type BuilderText, getText, type ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import { addCitations } from './annotations.ts';
import { HostedCallReader } from './hosted-calls.ts';
import type { ChatAnnotation, ChatDelta, ChatPart, ChatRefusal } from './types.ts';

/** Mistral's content chunks that require no action from the client. */
const OPAQUE_PART_TYPES = ['reference', 'image_url', 'document_url', 'file', 'resource', 'resource_link'];

/** Decodes an assistant message or its deltas, except for client calls. */
export class MessageReader {
  hasRefusal = false;
  readonly #builder: ReplyBuilder;
  readonly #hosted: HostedCallReader;
  readonly #annotations: ChatAnnotation[] = [];
  #reasoning: BuilderText | undefined;
  #details: Record<string, Json>[] | undefined;
  #hasEmptyReasoning = false;

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
    this.#hosted = new HostedCallReader(builder);
  }

  readMessage(delta: ChatDelta): void {
    const { content, refusal } = delta;
    if (
      delta.reasoning_content ||
      delta.reasoning ||
      delta.reasoning_details?.length ||
      delta.reasoning_signature ||
      delta.extra_content
    )
      this.#readReasoning(delta);
    if (delta.executed_tools) this.#hosted.readExecutedTools(delta.executed_tools);
    if (typeof content !== 'string') for (const part of content ?? []) this.#readPart(part);
    else if (content) this.#builder.appendText(content);
    if (delta.images?.length) this.#hosted.readImages(delta.images);
    if (delta.annotations) for (const annotation of delta.annotations) this.#annotations.push(annotation);
    if (refusal) this.#readRefusal(refusal);
    // DeepSeek rejects a past call without this field, even if the field was empty.
    this.#hasEmptyReasoning ||= delta.reasoning_content === '';
    if (this.#hasEmptyReasoning && !this.#reasoning && delta.tool_calls?.length) {
      this.#reasoning = this.#builder.appendReasoning('');
      this.#reasoning.native = { reasoning_content: '' };
    }
  }

  /** Adds what depends on the complete message. A stream can send citations before their text. */
  finishMessage(): void {
    if (this.#annotations.length) addCitations(this.#annotations.splice(0), this.#builder);
    this.#hosted.addCountedSearch();
  }

  #readRefusal(text: string): void {
    this.hasRefusal = true;
    this.#builder.appendText(text);
  }

  #readPart(part: ChatPart | ChatRefusal): void {
    if (part.type === 'text') this.#builder.appendText(part.text);
    else if (part.type === 'refusal') this.#readRefusal(part.refusal);
    else if (part.type === 'thinking') {
      const reasoning = this.#builder.appendReasoning(getText(part.thinking));
      if (part.signature) reasoning.signature = part.signature;
    } else {
      this.#builder.addOpaque(part);
      if (!OPAQUE_PART_TYPES.includes(part.type))
        this.#builder.markUnknown(`a content part of the type ${formatValue(part.type)}`);
    }
  }

  #readReasoning({
    reasoning_content,
    reasoning,
    reasoning_details,
    reasoning_signature,
    extra_content,
  }: ChatDelta): void {
    const text = reasoning_content || (typeof reasoning === 'string' ? reasoning : '');
    const part = text || !this.#reasoning ? this.#builder.appendReasoning(text) : this.#reasoning;
    this.#reasoning = part;
    if (reasoning_signature) part.signature = reasoning_signature;
    for (const detail of reasoning_details ?? []) this.#addDetail(detail);
    const native = omitNullish({
      field: text && !reasoning_content ? 'reasoning' : undefined,
      reasoning_details: this.#details,
      extra_content,
    });
    if (Object.keys(native).length) part.native = { ...part.native, ...native } as JsonObject;
  }

  /** A stream splits the text of each detail into deltas, and the host requires the complete detail on replay. */
  #addDetail(detail: JsonObject): void {
    this.#details ??= [];
    const last = this.#details.at(-1);
    const key = detail.type === 'reasoning.summary' ? 'summary' : 'text';
    const isServerCall = detail.type === 'reasoning.server_tool_call';
    if (isServerCall) this.#hosted.readServerToolRecord(detail);
    const hasDeltas = detail.data === undefined && !isServerCall;
    const continues = hasDeltas && last && !last.signature && last.type === detail.type && last.index === detail.index;
    if (continues) Object.assign(last, omitNullish(detail), { [key]: `${last[key] ?? ''}${detail[key] ?? ''}` });
    else this.#details.push({ ...detail });
  }
}
