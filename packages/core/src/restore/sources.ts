import type { AssistantPart, Source } from '../types/messages.ts';

/** The citations of `content`, with their spans relative to the text of the reply, which may exclude commentary. */
export function collectSources(content: readonly AssistantPart[]): Source[] {
  const sources: Source[] = [];
  const hasAnswer = content.some((part) => part.type === 'text' && part.text && !part.phase);
  let offset = 0;
  for (const part of content) {
    if (part.type !== 'text') continue;
    const isInText = !part.phase || !hasAnswer;
    for (const { start, end, ...source } of part.sources ?? [])
      sources.push(
        isInText && end !== undefined ? { ...source, start: offset + (start ?? 0), end: offset + end } : source,
      );
    if (isInText) offset += part.text.length;
  }
  return sources;
}
