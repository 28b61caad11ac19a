import type { AssistantPart, Source } from '@toolwire/core';
import type { ReplyBuilder } from '@toolwire/core/adapter';
import type { ChatAnnotation } from './types.ts';

/** Adds each citation to the text part in which its span starts. Spans are relative to the entire content. */
export function addCitations(annotations: readonly ChatAnnotation[], builder: ReplyBuilder): void {
  const textParts = builder.parts.filter((part) => 'text' in part).filter(({ type }) => type === 'text');
  for (const annotation of annotations) {
    const citation = annotation.url_citation ?? annotation.document_citation ?? annotation;
    const url = citation.url ?? annotation.document_citation?.document_id;
    if (!url) continue;
    const { title, content: citedText, start_index: start = 0, end_index: end } = citation;
    let offset = 0;
    const part = textParts.find(({ text }) => {
      if (start < offset + text.length) return true;
      offset += text.length;
      return false;
    });
    // OpenRouter sends the span 0 to 0 if the upstream host reports none.
    builder.addSource(
      { url, title, citedText, ...(end && part && { start: start - offset, end: end - offset }) },
      part,
    );
  }
}

/** Encodes `source`, whose span is relative to the text at `offset` in the content. */
export const encodeCitation = ({ url, title = url, start = 0, end }: Source, offset: number): ChatAnnotation => ({
  type: 'url_citation',
  url_citation: { url, title, start_index: end ? offset + start : 0, end_index: end ? offset + end : 0 },
});

export function encodeAnnotations(parts: readonly AssistantPart[]): ChatAnnotation[] | undefined {
  const annotations: ChatAnnotation[] = [];
  let offset = 0;
  for (const part of parts) {
    if (part.type !== 'text') continue;
    for (const source of part.sources ?? []) annotations.push(encodeCitation(source, offset));
    offset += part.text.length;
  }
  return annotations.length ? annotations : undefined;
}
