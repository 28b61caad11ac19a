import type { AssistantPart, Source } from '@toolwire/core';
import { isArray } from '@toolwire/core/internal';
import type { Candidate, GroundingSupport, UrlMetadata } from './types.ts';

const countBytes = (text: string): number => new TextEncoder().encode(text).length;

/** Collects the sources, searches and fetches of a reply as the metadata of its candidate. */
export class GroundingEncoder {
  readonly #chunks = new Map<string, { index: number; title: string | undefined }>();
  readonly #supports: GroundingSupport[] = [];
  readonly #queries: string[] = [];
  readonly #fetches = new Map<string, UrlMetadata>();

  /** `precedingText` is the answer before `part`. */
  addPart(part: AssistantPart, precedingText: string): void {
    if (part.type === 'text') {
      for (const source of part.sources ?? []) this.#addCitation(source, part.text, precedingText);
    } else if (part.type === 'hosted_call') {
      const { queries, query, url } = part.input;
      if (part.name === 'web_search')
        this.#queries.push(...(isArray(queries) ? queries : query ? [query] : []).map(String));
      if (part.name === 'web_fetch' && typeof url === 'string')
        this.#fetches.set(part.id, { retrievedUrl: url, urlRetrievalStatus: 'URL_RETRIEVAL_STATUS_SUCCESS' });
    } else if (part.type === 'hosted_result') {
      const fetched = this.#fetches.get(part.callId);
      if (!fetched) for (const source of part.sources ?? []) this.#addChunk(source);
      else if (part.isError) fetched.urlRetrievalStatus = 'URL_RETRIEVAL_STATUS_ERROR';
    }
  }

  encodeMetadata(): Pick<Candidate, 'groundingMetadata' | 'urlContextMetadata'> {
    const groundingMetadata = {
      webSearchQueries: this.#queries,
      groundingChunks: Array.from(this.#chunks, ([uri, { title }]) => ({ web: { uri, title } })),
      groundingSupports: this.#supports,
    };
    return {
      groundingMetadata: this.#chunks.size || this.#queries.length ? groundingMetadata : undefined,
      urlContextMetadata: this.#fetches.size ? { urlMetadata: [...this.#fetches.values()] } : undefined,
    };
  }

  #addChunk({ url, title }: Source): number {
    return this.#chunks.getOrInsert(url, { index: this.#chunks.size, title }).index;
  }

  #addCitation(source: Source, partText: string, precedingText: string): void {
    const groundingChunkIndices = [this.#addChunk(source)];
    const { start = 0, end = 0 } = source;
    const text = partText.slice(start, end);
    if (!text) return;
    const startIndex = countBytes(precedingText + partText.slice(0, start));
    this.#supports.push({
      segment: { startIndex, endIndex: startIndex + countBytes(text), text },
      groundingChunkIndices,
    });
  }
}
