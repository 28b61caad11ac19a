// Decodes the calls that Groq and OpenRouter executed.
import type { GeneratedFile, HostedResult, Json, JsonObject } from '@toolwire/core';
import { createMediaFromUrl, type ReplyBuilder } from '@toolwire/core/adapter';
import { isObject, omitNullish, tryParseJson } from '@toolwire/core/internal';
import type { ChatDelta, ExecutedTool } from './types.ts';

function getGroqToolName(type: string): string {
  if (type === 'visit') return 'web_fetch';
  if (type === 'python' || type === 'code_interpreter') return 'code_execution';
  return /^(search$|browser[._])/.test(type) ? 'web_search' : type;
}

/** Parses the arguments of a hosted call. Groq does not always escape them, and such text is kept as `input`. */
export function parseHostedInput(input: Json | undefined): JsonObject {
  const value = typeof input === 'string' ? tryParseJson(input) : input;
  if (isObject(value)) return value;
  return input ? { input } : {};
}

function decodeGroqResult({
  output,
  search_results,
  browser_results = [],
  code_results = [],
}: ExecutedTool): Pick<HostedResult, 'content' | 'sources' | 'files'> {
  const sources = [...(search_results?.results ?? []), ...browser_results].flatMap(({ url, title }) =>
    url ? omitNullish({ url, title }) : [],
  );
  const files = code_results.flatMap(({ png }) => (png ? { mediaType: 'image/png', data: png } : []));
  return {
    content: output ?? '',
    sources: sources.length ? sources : undefined,
    files: files.length ? files : undefined,
  };
}

function decodeImage(url: string): GeneratedFile {
  const { type: _, ...file } = createMediaFromUrl(url, 'image/png');
  return file;
}

/** Adds the hosted calls and results of one reply to its builder. */
export class HostedCallReader {
  readonly #builder: ReplyBuilder;
  readonly #groqCallIndexes = new Set<number>();
  #recordCount = 0;

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
  }

  /** Groq does not accept these back, so they have no `native` and are replayed as text. */
  readExecutedTools(tools: readonly ExecutedTool[]): void {
    for (const tool of tools) {
      const [id, name] = [`executed_${tool.index}`, getGroqToolName(tool.type)];
      if (!this.#groqCallIndexes.has(tool.index))
        this.#builder.addHostedCall({ id, name, input: parseHostedInput(tool.arguments) });
      this.#groqCallIndexes.add(tool.index);
      if (typeof tool.output === 'string')
        this.#builder.addHostedResult({ callId: id, name, ...decodeGroqResult(tool) });
    }
  }

  /** Reads an entry of OpenRouter's `reasoning_details`, which is also replayed there. */
  readServerToolRecord({ tool_name, arguments: input, result }: JsonObject): void {
    const content = typeof result === 'string' ? result : '';
    this.#addRecord(String(tool_name).replace(/^openrouter:/, ''), parseHostedInput(input), { content, native: {} });
  }

  readImages(images: NonNullable<ChatDelta['images']>): void {
    const files = images.map(({ image_url }) => decodeImage(image_url.url));
    this.#addRecord('image_generation', {}, { content: '', files, native: { field: 'images' } });
  }

  /** OpenRouter may report a search only as a count in `usage`. */
  addCountedSearch(): void {
    const { usage, parts } = this.#builder;
    if (
      usage.hostedCalls?.web_search &&
      !parts.some((part) => part.type === 'hosted_call' && part.name === 'web_search')
    )
      this.#addRecord('web_search', {}, { content: '', native: {} });
  }

  #addRecord(name: string, input: JsonObject, result: Omit<HostedResult, 'type' | 'callId' | 'name'>): void {
    const id = `server_tool_${this.#recordCount++}`;
    this.#builder.addHostedCall({ id, name, input, native: {} });
    this.#builder.addHostedResult({ callId: id, name, ...result });
  }
}
