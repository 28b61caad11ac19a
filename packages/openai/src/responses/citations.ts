// The indexes of an annotation count code points, whereas the span of a `Source` counts UTF-16 code units.
import type { Source, Text } from '@toolwire/core';
import { omitNullish } from '@toolwire/core/internal';
import type { Annotation, MessageItem } from './item-types.ts';

/** The UTF-16 offset of each character of `text` that occupies two code units. */
const findSurrogatePairs = (text: string): number[] =>
  Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index);

/** The citations of a message, with spans relative to its concatenated text. */
export function decodeSources({ content }: MessageItem): Source[] | undefined {
  const sources: Source[] = [];
  let partOffset = 0;
  for (const part of Array.isArray(content) ? content : []) {
    const text = (part.type === 'refusal' ? part.refusal : part.text) ?? '';
    if (part.type === 'output_text' && part.annotations?.length) {
      const pairs = findSurrogatePairs(text);
      const toOffset = (index: number | undefined): number | undefined =>
        index == null
          ? undefined
          : partOffset + Math.min(text.length, index + pairs.filter((offset, rank) => offset - rank < index).length);
      for (const annotation of part.annotations) {
        const {
          url,
          file_id,
          title,
          filename,
          index,
          start_index = index,
          end_index = index,
        } = annotation as AnnotationFields;
        const source = {
          url: url ?? file_id,
          title: title || filename,
          start: toOffset(start_index),
          end: toOffset(end_index),
        };
        if (source.url) sources.push(omitNullish(source) as Source);
      }
    }
    partOffset += text.length;
  }
  return sources.length ? sources : undefined;
}

type AnnotationFields = Partial<
  Record<'url' | 'file_id' | 'title' | 'filename', string> & Record<'index' | 'start_index' | 'end_index', number>
>;

/** Encodes the citations of a part. One without a span refers to the entire text. */
export function encodeAnnotations({ text, sources = [] }: Text): Annotation[] {
  const pairs = sources.length ? findSurrogatePairs(text) : [];
  const toIndex = (offset: number): number =>
    Math.min(offset, text.length) - pairs.filter((pair) => pair < offset).length;
  return sources.map(({ url, title = '', start = 0, end = text.length }) =>
    URL.canParse(url)
      ? { type: 'url_citation', url, title, start_index: toIndex(start), end_index: toIndex(end) }
      : { type: 'file_citation', file_id: url, filename: title, index: toIndex(end) },
  );
}
