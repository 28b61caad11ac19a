import type { File, Image } from './messages.ts';

/** The media type of `part`. An image URL has none, and defaults to `image/jpeg`. */
export const getMediaType = (part: Image | File): string => ('mediaType' in part ? part.mediaType : 'image/jpeg');

/** A part's URL, or its data as a `data:` URL. */
export const getMediaUrl = (part: Image | File): string =>
  'url' in part ? part.url : `data:${part.mediaType};base64,${part.data}`;

/** Creates an image or file part from base64 `data`, depending on `mediaType`. */
export function createMediaFromData(mediaType: string, data: string, name?: string): Image | File {
  if (mediaType.startsWith('image/')) return { type: 'image', mediaType, data };
  return name ? { type: 'file', mediaType, data, name } : { type: 'file', mediaType, data };
}

/** The inverse of {@link getMediaUrl}. `mediaType` is the default for a URL that does not specify one. */
export function createMediaFromUrl(url: string, mediaType: string, name?: string): Image | File {
  const inline = /^data:([^;,]*)[^,]*;base64,/.exec(url);
  if (inline) return createMediaFromData(inline[1] || mediaType, url.slice(inline[0].length), name);
  if (mediaType.startsWith('image/')) return { type: 'image', url };
  return name ? { type: 'file', mediaType, url, name } : { type: 'file', mediaType, url };
}
