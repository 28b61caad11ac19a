import type { Source } from '@toolwire/core';
import type { BuilderText, ReplyBuilder } from '@toolwire/core/adapter';
import type { HostedPartDecoder } from './hosted-parts.ts';
import type { Candidate, GroundingChunk, Segment } from './types.ts';

function decodeChunk({ web, maps, image, retrievedContext: file }: GroundingChunk): Source | undefined {
  const url = web?.uri ?? maps?.uri ?? image?.sourceUri ?? file?.uri ?? file?.documentName ?? file?.fileSearchStore;
  return url === undefined ? undefined : { url, title: (web ?? maps ?? image ?? file)?.title, citedText: file?.text };
}

/** The answer text of a reply, in which Gemini addresses spans by UTF-8 byte offsets. */
class AnswerText {
  readonly #builder: ReplyBuilder;
  readonly #parts: BuilderText[];
  readonly #text: string;
  readonly #bytes: Uint8Array;

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
    this.#parts = builder.parts.filter((part): part is BuilderText => part.type === 'text');
    this.#text = this.#parts.map(({ text }) => text).join('');
    this.#bytes = new TextEncoder().encode(this.#text);
  }

  /** Adds `source` to the part in which `segment` starts, or without a span if `segment` is not in the text. */
  addSource(source: Source, segment: Segment | undefined): void {
    const span = segment && this.#findSpan(segment);
    let offset = 0;
    for (const part of this.#parts) {
      if (span && span.start < offset + part.text.length) {
        this.#builder.addSource({ ...source, start: span.start - offset, end: span.end - offset }, part);
        return;
      }
      offset += part.text.length;
    }
    this.#builder.addSource(source);
  }

  /** In recorded replies the offsets count from the start of the answer, and some are inexact, so `text` decides. */
  #findSpan({ startIndex = 0, endIndex, text }: Segment): { start: number; end: number } | undefined {
    const toIndex = (byteOffset: number): number =>
      new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.#bytes.subarray(0, byteOffset)).length;
    const estimate = toIndex(startIndex);
    if (!text) return endIndex ? { start: estimate, end: toIndex(endIndex) } : undefined;
    const nextIndex = this.#text.indexOf(text, estimate);
    const start = nextIndex < 0 ? this.#text.lastIndexOf(text) : nextIndex;
    return start < 0 ? undefined : { start, end: start + text.length };
  }
}

/** Adds the citations in the metadata of `candidates`, which are the events of one response, to the reply. */
export function addCitations(candidates: readonly Candidate[], builder: ReplyBuilder): void {
  const answer = new AnswerText(builder);
  let sources: (Source | undefined)[] = [];
  const citedUrls = new Set<string>();
  const seenCitations = new Set<string>();
  const addCitation = (source: Source | undefined, segment?: Segment): void => {
    const key = JSON.stringify([source, segment]);
    if (!source || seenCitations.has(key)) return;
    seenCitations.add(key);
    citedUrls.add(source.url);
    answer.addSource(source, segment);
  };
  for (const { groundingMetadata: grounding, citationMetadata: recitation } of candidates) {
    // An event has either all the chunks so far, or only the new ones.
    const added = grounding?.groundingChunks?.map(decodeChunk) ?? [];
    sources = sources.every((source, index) => source?.url === added[index]?.url) ? added : [...sources, ...added];
    for (const { segment, groundingChunkIndices = [] } of grounding?.groundingSupports ?? [])
      for (const index of groundingChunkIndices) addCitation(sources[index], segment);
    for (const { uri, title, ...segment } of recitation?.citationSources ?? recitation?.citations ?? [])
      if (uri) addCitation({ url: uri, title }, segment);
  }
  for (const source of sources) if (source && !citedUrls.has(source.url)) addCitation(source);
}

/** Without `includeServerSideToolInvocations`, searches and fetches appear only in the metadata of a candidate. */
export function addImplicitCalls(
  candidates: readonly Candidate[],
  hosted: HostedPartDecoder,
  builder: ReplyBuilder,
): void {
  const search = candidates.findLast(
    ({ groundingMetadata }) => groundingMetadata?.webSearchQueries?.length,
  )?.groundingMetadata;
  if (search && !hosted.findCall('web_search')) {
    const { webSearchQueries: queries = [], searchEntryPoint } = search;
    builder.addHostedCall(hosted.createCall('web_search', undefined, { queries }, { native: {} }));
    builder.addHostedResult(
      hosted.createResult('web_search', undefined, {
        content: '',
        native: searchEntryPoint ? { searchEntryPoint } : {},
      }),
    );
  }
  if (hosted.findCall('web_fetch')) return;
  const fetches = candidates.flatMap(({ urlContextMetadata }) => urlContextMetadata?.urlMetadata ?? []);
  for (const [url = '', status = ''] of new Map(
    fetches.map((entry) => [entry.retrievedUrl, entry.urlRetrievalStatus]),
  )) {
    const outcome = status.endsWith('SUCCESS')
      ? { content: '', sources: [{ url }] }
      : { content: status, isError: true };
    builder.addHostedCall(hosted.createCall('web_fetch', undefined, { url }, { native: {} }));
    builder.addHostedResult(hosted.createResult('web_fetch', undefined, { ...outcome, native: {} }));
  }
}
