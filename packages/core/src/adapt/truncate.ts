import { getParts, getText, type ToolResult } from '../types/messages.ts';
import { formatTruncationNotice } from './prompt-text.ts';

/** Keeps `limit` characters from the start and the end of the text of `result`. Returns `result` itself if it is within the limit. */
export function truncateResult(result: ToolResult, limit: number): ToolResult {
  const text = getText(result.content, '\n');
  if (text.length <= limit) return result;
  const head = text.slice(0, Math.ceil(limit / 2)).replace(/[\ud800-\udbff]$/, '');
  const tail = text.slice(text.length - Math.floor(limit / 2)).replace(/^[\udc00-\udfff]/, '');
  const truncated = head + formatTruncationNotice(text.length - head.length - tail.length, text.length) + tail;
  const media = getParts(result.content).filter((part) => part.type !== 'text');
  return { ...result, content: media.length ? [{ type: 'text', text: truncated }, ...media] : truncated };
}
