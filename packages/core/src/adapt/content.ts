import { type ContentPart, getText, type Text, type ToolResult } from '../types/messages.ts';
import type { WireCall, WireResult } from '../types/wire.ts';
import type { AdaptContext } from './context.ts';
import { adaptMedia, isAcceptedType } from './media.ts';
import { EMPTY_ERROR, formatMovedMediaLabel, formatMovedMediaNotice } from './prompt-text.ts';

export const isBlank = (text: string): boolean =>
  !(text.charCodeAt(0) > 32 && text.charCodeAt(0) < 127) && !text.trim();

export const createTextPart = (text: string): Text => ({ type: 'text', text });

/** Adapts the parts of a user message or a result. Media that the model does not accept is replaced with text. */
export function adaptContent(content: readonly ContentPart[], index: number, context: AdaptContext): ContentPart[] {
  return content
    .map((part) => (part.type === 'text' ? createTextPart(part.text) : adaptMedia(part, index, context)))
    .filter((part) => part.type !== 'text' || !isBlank(part.text));
}

/**
 * Adapts a result. Media that is not allowed in a result is appended to `movedParts`, for a user turn after the
 * results.
 */
export function adaptResult(
  result: ToolResult,
  call: WireCall,
  movedParts: ContentPart[],
  index: number,
  context: AdaptContext,
): WireResult {
  const { profile } = context;
  let { content } = result;
  if (typeof content !== 'string') {
    const parts = adaptContent(content, index, context).map((part) => {
      if (part.type === 'text') return part;
      // Providers that have an error flag accept only text in an error result.
      if (!result.isError && isAcceptedType(profile.resultMedia, part) && !(profile.inlineResultMedia && 'url' in part))
        return part;
      context.addNote('media_moved', 'The media of a result is moved to a user turn after the results.', index);
      movedParts.push(createTextPart(formatMovedMediaLabel(call.name, call.id)), part);
      return createTextPart(formatMovedMediaNotice(part.type));
    });
    content = parts.every((part) => part.type === 'text') ? getText(parts, '\n') : parts;
  }
  const wireResult: WireResult = { type: 'tool_result', callId: call.id, name: call.name, kind: call.kind, content };
  if (!result.isError) return wireResult;
  const text = isBlank(getText(content)) ? EMPTY_ERROR : getText(content);
  if (profile.errorFlag) return { ...wireResult, content: text, isError: true };
  // The vendors' own result items and approval responses have a status, even where function results have none.
  return { ...wireResult, content: `Error: ${text}`, ...((call.kind || call.isRemote) && { isError: true }) };
}
