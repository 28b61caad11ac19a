import type {
  LanguageModelV4FilePart,
  LanguageModelV4TextPart,
  LanguageModelV4ToolResultOutput,
} from '@ai-sdk/provider';
import { type ContentPart, type ToolResult, ToolwireError } from '@toolwire/core';
import { createMediaFromData, createMediaFromUrl } from '@toolwire/core/adapter';

export function convertContentPart(
  part: LanguageModelV4TextPart | LanguageModelV4FilePart | { type: 'custom' },
): ContentPart {
  if (part.type === 'text') return { type: 'text', text: part.text };
  if (part.type === 'custom' || part.data.type === 'reference')
    throw new ToolwireError(
      'invalid_request',
      'A custom part or a file reference is specific to one provider. Pass text, data or a URL.',
    );
  const { data, filename } = part;
  if (data.type === 'text') return { type: 'text', text: data.text };
  // Core detects the actual type of an image from its bytes.
  const mediaType = /^image(\/\*)?$/.test(part.mediaType) ? 'image/jpeg' : part.mediaType;
  if (data.type === 'url') return createMediaFromUrl(data.originalUrl ?? data.url.href, mediaType, filename);
  return createMediaFromData(mediaType, typeof data.data === 'string' ? data.data : data.data.toBase64(), filename);
}

export function convertOutput(output: LanguageModelV4ToolResultOutput): Pick<ToolResult, 'content' | 'isError'> {
  switch (output.type) {
    case 'text':
      return { content: output.value };
    case 'json':
      return { content: JSON.stringify(output.value ?? null) };
    case 'content':
      return { content: output.value.map(convertContentPart) };
    case 'error-text':
      return { content: output.value, isError: true };
    case 'error-json':
      return { content: JSON.stringify(output.value ?? null), isError: true };
    case 'execution-denied':
      return { content: `Not run: the user denied this call. ${output.reason ?? ''}`.trim(), isError: true };
  }
}
