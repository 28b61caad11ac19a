import { imageDimensionsFromData } from 'image-dimensions';
import { createInvalidRequestError } from '../types/errors.ts';
import { createMediaFromUrl, getMediaType } from '../types/media.ts';
import type { ContentPart, File, Image } from '../types/messages.ts';
import type { AdaptContext } from './context.ts';
import { formatOmittedMedia, formatTextFile } from './prompt-text.ts';

/** The base64 characters that are decoded to find an image's header. In a JPEG it can follow 64 KB of metadata. */
const HEADER_LENGTH = 128 * 1024;

export const isAcceptedType = (types: RegExp | false, part: Image | File): boolean =>
  types !== false && types.test(getMediaType(part));

/** Returns `source` with its real media type, or a text placeholder if the provider would reject it. */
export function adaptMedia(source: Image | File, index: number, context: AdaptContext): ContentPart {
  const { media, urlMedia, urls, privateUrls } = context.profile;
  const declared = normalizeMedia(source);
  const header = declared.type === 'image' && 'data' in declared ? readImageHeader(declared.data) : undefined;
  const part = header ? { ...declared, mediaType: `image/${header.type}` } : declared;
  if (header && getMediaType(declared) !== getMediaType(part))
    context.addNote(
      'history_repaired',
      `An image labelled ${getMediaType(declared)} is sent as its real type, ${getMediaType(part)}.`,
      index,
    );

  const isPrivate = 'url' in part && privateUrls && privateUrls.test(part.url);
  const isSupported =
    'url' in part ? !isPrivate && urls.test(part.url) && isAcceptedType(urlMedia, part) : isAcceptedType(media, part);
  const problem = isSupported ? findMediaProblem(part, header, index, context) : 'the model does not accept it';
  if (!problem) return part;

  if (part.type === 'file' && 'data' in part && /^text\/|^application\/(json|xml)/.test(part.mediaType)) {
    context.addNote('media_moved', `A ${part.mediaType} file is sent as text.`, index);
    return { type: 'text', text: formatTextFile(part.name ?? part.mediaType, decodeText(part.data, index)) };
  }
  const description = 'url' in part ? `${part.type} at a URL` : `${part.mediaType} ${part.type}`;
  context.addNote('media_dropped', `A text placeholder replaces this ${description}, because ${problem}.`, index);
  return {
    type: 'text',
    text: formatOmittedMedia('url' in part && !isPrivate ? `the ${part.type} at ${part.url}` : description),
  };
}

type ImageHeader = ReturnType<typeof imageDimensionsFromData>;

function findMediaProblem(
  part: Image | File,
  header: ImageHeader,
  index: number,
  context: AdaptContext,
): string | undefined {
  const { profile, workarounds, rejectedMediaRanges } = context;
  const isImage = part.type === 'image';
  if (
    (isImage && workarounds.includes('no_images')) ||
    rejectedMediaRanges.some(([start, end]) => start <= index && index < end)
  )
    return 'the provider rejected it';
  const maxBytes = isImage ? profile.maxImageBytes : profile.maxFileBytes;
  if (maxBytes && 'data' in part && part.data.length * 0.75 > maxBytes + 2)
    return `it exceeds the limit of ${maxBytes} bytes`;
  const { maxImageDimension } = profile;
  if (maxImageDimension && header && Math.max(header.width, header.height) > maxImageDimension)
    return `its width or height exceeds the limit of ${maxImageDimension} pixels`;
  return undefined;
}

function readImageHeader(base64: string): ImageHeader {
  try {
    return imageDimensionsFromData(
      Uint8Array.fromBase64(base64.slice(0, HEADER_LENGTH), { lastChunkHandling: 'stop-before-partial' }),
    );
  } catch {
    // The provider reports data that is not base64, and the request is then resent without it.
    return undefined;
  }
}

/** Decodes a `data:` URL, and normalizes the media type to the spelling that providers document. */
function normalizeMedia(source: Image | File): Image | File {
  const part =
    'url' in source && source.url.startsWith('data:')
      ? createMediaFromUrl(source.url, getMediaType(source), 'name' in source ? source.name : undefined)
      : source;
  return 'mediaType' in part
    ? { ...part, mediaType: part.mediaType.toLowerCase().replace(/^image\/jpg$/, 'image/jpeg') }
    : part;
}

function decodeText(base64: string, index: number): string {
  try {
    return new TextDecoder().decode(Uint8Array.fromBase64(base64));
  } catch {
    throw createInvalidRequestError(`The data of a file in messages[${index}] is not base64.`);
  }
}
