import { formatValue, getOwnProperty, isArray, isObject, type Json, setOwnProperty } from '../../util/json.ts';
import { formatDuplicateKey } from '../../util/json-losses.ts';
import { escapeJsonControlCharacters, tryInspectJson } from '../../util/json-parse.ts';

/**
 * Converts values between the source schema and the lowered schema. Both methods return a value of the wrong type
 * unchanged, for validation to reject.
 */
export interface Codec {
  encode(value: Json): Json;
  /**
   * Throws a {@link DecodeError} for a malformed or ambiguous value. With `preview`, the value is partial and it never
   * throws.
   */
  decode(value: Json, preview: boolean): Json;
}

/** A wire value that has no corresponding source value. The message is sent to the model. */
export class DecodeError extends Error {}

/** An undefined `codec` is the identity. */
export const encodeValue = (codec: Codec | undefined, value: Json): Json => (codec ? codec.encode(value) : value);
export const decodeValue = (codec: Codec | undefined, value: Json, preview: boolean): Json =>
  codec ? codec.decode(value, preview) : value;

/** Encodes with `first` and then with `second`. */
export function composeCodecs(first: Codec | undefined, second: Codec | undefined): Codec | undefined {
  if (!first || !second) return first ?? second;
  return {
    encode: (value) => second.encode(first.encode(value)),
    decode: (value, preview) => first.decode(second.decode(value, preview), preview),
  };
}

export const jsonTextCodec: Codec = {
  encode: (value) => JSON.stringify(value),
  decode(value, preview) {
    if (typeof value !== 'string' || preview) return value;
    const parsed = tryInspectJson(escapeJsonControlCharacters(value));
    // A codec adds no notes, so rounding is an error here too.
    if (parsed?.losses[0]) throw new DecodeError(parsed.losses[0].description);
    if (parsed) return parsed.value;
    if (/^\s*["[{]/.test(value)) throw new DecodeError(`${formatValue(value)} is not valid JSON text`);
    // A string that does not start with `"`, `[` or `{` is treated as a literal string.
    return value;
  },
};

export const createArrayCodec = (item: Codec | undefined): Codec | undefined =>
  item && {
    encode: (value) => (isArray(value) ? value.map((member) => item.encode(member)) : value),
    decode: (value, preview) => (isArray(value) ? value.map((member) => item.decode(member, preview)) : value),
  };

/** Encodes a value as the only property of an object. */
export const createWrapperCodec = (key: string): Codec => ({
  encode: (value) => ({ [key]: value }),
  decode: (value) => (isObject(value) && Object.hasOwn(value, key) ? (value[key] as Json) : value),
});

/** Encodes an object as an array of `{ key, value }` entries. */
export const createEntriesCodec = (member: Codec | undefined): Codec => ({
  encode: (map) =>
    isObject(map) ? Object.entries(map).map(([key, value]) => ({ key, value: encodeValue(member, value) })) : map,
  decode(entries, preview) {
    if (!isArray(entries)) return entries;
    const map: Record<string, Json> = {};
    for (const entry of entries) {
      if (isObject(entry) && typeof entry.key === 'string' && entry.value !== undefined) {
        setUniqueProperty(map, entry.key, decodeValue(member, entry.value, preview), preview);
      } else if (!preview) throw new DecodeError(`${formatValue(entry)} is not an entry with a key and a value`);
    }
    return map;
  },
});

export function setUniqueProperty(object: Record<string, Json>, key: string, value: Json, preview: boolean): void {
  const existing = getOwnProperty(object, key);
  if (!preview && existing !== undefined && JSON.stringify(existing) !== JSON.stringify(value)) {
    throw new DecodeError(formatDuplicateKey(key));
  }
  setOwnProperty(object, key, value);
}

/** Appends `_` to `preferredKey` until it does not collide with a source key. */
export function findUnusedKey(preferredKey: string, isTaken: (key: string) => boolean): string {
  return isTaken(preferredKey) ? findUnusedKey(`${preferredKey}_`, isTaken) : preferredKey;
}
