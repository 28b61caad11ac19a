import type { ContentPart } from '@toolwire/core';
import { createMediaFromUrl, getMediaUrl, type MessageImporter, requireArrayField } from '@toolwire/core/adapter';
import { formatValue, isObject } from '@toolwire/core/internal';
import type { InputPart } from './item-types.ts';

export const encodeContent = (content: string | readonly ContentPart[]): string | InputPart[] =>
  typeof content === 'string' ? content : content.map(encodePart);

function encodePart(part: ContentPart): InputPart {
  if (part.type === 'text') return { type: 'input_text', text: part.text };
  if (part.type === 'image') return { type: 'input_image', image_url: getMediaUrl(part), detail: 'auto' };
  return 'url' in part
    ? { type: 'input_file', file_url: part.url }
    : { type: 'input_file', file_data: getMediaUrl(part), filename: part.name ?? 'file.pdf' };
}

export function importContent(content: string | InputPart[], importer: MessageImporter): string | ContentPart[] {
  if (typeof content === 'string') return content;
  if (isObject(content)) return JSON.stringify(content);
  return requireArrayField(content, 'content').map((part): ContentPart => {
    if ('text' in part) return { type: 'text', text: part.text };
    if (part.type === 'input_image' && part.image_url) return createMediaFromUrl(part.image_url, 'image/jpeg');
    const file = part.type === 'input_file' ? part : undefined;
    const url =
      file?.file_url ??
      (file?.file_data?.startsWith('data:') === false ? `data:;base64,${file.file_data}` : file?.file_data);
    return url
      ? createMediaFromUrl(url, 'application/pdf', file?.filename)
      : importer.skipUnsupported(`a part of the type ${formatValue(part.type)}`);
  });
}
