import { type AssistantPart, getText, type Source, type Text } from '../types/messages.ts';
import { isArray, type Json } from '../util/json.ts';

/**
 * Text is streamed before its citations are known. Returns a part that adds all citations of `content` to `openText`,
 * the text block that the stream has not closed yet. A span outside that block is omitted.
 */
export function mergeCitations(content: readonly AssistantPart[], openText: string): Text | undefined {
  const fullText = getText(content);
  const sources: Source[] = [];
  const nativeArrays = new Map<string, Json[]>();
  let offset = fullText.endsWith(openText) ? openText.length - fullText.length : Number.NEGATIVE_INFINITY;
  for (const part of content) {
    if (part.type !== 'text') continue;
    for (const { start = 0, end, ...source } of part.sources ?? [])
      sources.push(
        end === undefined || offset + start < 0 ? source : { ...source, start: offset + start, end: offset + end },
      );
    // A wire stores the original form of citations as an array.
    for (const [key, value] of Object.entries(part.native ?? {}))
      if (isArray(value)) nativeArrays.getOrInsert(key, []).push(...value);
    offset += part.text.length;
  }
  if (!sources.length) return undefined;
  return {
    type: 'text',
    text: openText,
    sources,
    native: nativeArrays.size ? Object.fromEntries(nativeArrays) : undefined,
  };
}
