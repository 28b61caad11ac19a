import { createInvalidRequestError, getErrorMessage } from '../types/errors.ts';
import type { WireRequest, WireTool } from '../types/wire.ts';
import { BoundedCache } from '../util/cache.ts';
import { isArray, type Json, type JsonObject, mergeJson } from '../util/json.ts';
import { stringifyGrowingArray } from '../util/json-array-cache.ts';
import type { AdaptContext } from './context.ts';
import { isWellFormed, isWellFormedRequest, toWellFormed } from './surrogates.ts';

const mergeOptions = (body: JsonObject, options: JsonObject | undefined): JsonObject =>
  options ? (mergeJson(body, options) as JsonObject) : body;

/** Serializes an adapted request to JSON text, with the provider's `options` merged in. */
export function encodeBody(request: WireRequest, options: JsonObject | undefined, context: AdaptContext): string {
  const { model, profile } = context;
  const { wire } = model;
  try {
    const body = wire.encodeRequest(request, profile) as JsonObject;
    const tools = serializeTools(body.tools, request, wire.name);
    // Serialize before checking for lone surrogates: `JSON.stringify` reports a circular value, and the check would
    // overflow.
    const text = serializeBody(mergeOptions(body, options), tools.text, body.tools);
    if (tools.isWellFormed && isWellFormedRequest(request) && isWellFormed(options)) return text;
    context.addNote('history_repaired', 'Lone surrogates are sent as U+FFFD.');
    const wellFormedBody = wire.encodeRequest(toWellFormed(request), profile) as JsonObject;
    return JSON.stringify(mergeOptions(wellFormedBody, toWellFormed(options)));
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    throw createInvalidRequestError(`The messages or providerOptions are not plain JSON: ${getErrorMessage(error)}`);
  }
}

const serializeField = (value: Json): string => (isArray(value) ? stringifyGrowingArray(value) : JSON.stringify(value));

/** Serializes field by field, so that the cached `toolsText` is reused without copying the body. */
function serializeBody(body: JsonObject, toolsText: string | undefined, tools: Json | undefined): string {
  let fields = '';
  for (const key in body) {
    const value = body[key];
    if (value === undefined) continue;
    const text: string | undefined = value === tools ? toolsText : serializeField(value);
    if (text) fields += `${fields && ','}${/^\w+$/.test(key) ? `"${key}"` : JSON.stringify(key)}:${text}`;
  }
  return `{${fields}}`;
}

interface SerializedTools {
  readonly tools: readonly WireTool[];
  /** Everything else that the encoded tools depend on. */
  readonly variant: string;
  readonly text: string | undefined;
  readonly isWellFormed: boolean;
}

const MAX_CACHED_CHARACTERS = 8_000_000;

/** Keyed by the first tool's lowered schema. Lowered schemas are immutable: editing the source schema produces a new one. */
const serializedToolsCache = new BoundedCache<JsonObject | undefined, SerializedTools>(MAX_CACHED_CHARACTERS);

const isSameTool = (a: WireTool, b: WireTool | undefined): boolean =>
  a.parameters === b?.parameters && a.name === b.name && a.description === b.description && a.strict === b.strict;

/** Caches the JSON text of `tools`, which rarely change between requests and dominate the serialization time. */
function serializeTools(encoded: Json | undefined, request: WireRequest, wire: string): SerializedTools {
  const tools = request.lateTools.length ? [...request.tools, ...request.lateTools] : request.tools;
  let variant = `${wire} ${request.model} ${request.cache} ${!request.system} ${request.tools.length} ${tools.length}`;
  if (request.providerOptions) variant += JSON.stringify(request.providerOptions);
  // The caller can edit these fields in place, so they are compared as text.
  for (const [index, tool] of tools.entries())
    if (tool.kind || tool.namespace || tool.providerOptions)
      variant += index + JSON.stringify({ ...tool, parameters: undefined });

  const key = tools[0]?.parameters;
  const cached = serializedToolsCache.get(key);
  if (cached?.variant === variant && tools.every((tool, index) => isSameTool(tool, cached.tools[index]))) return cached;
  const serialized = { tools, variant, text: JSON.stringify(encoded), isWellFormed: isWellFormed(tools) };
  serializedToolsCache.set(key, serialized, serialized.text?.length ?? 0);
  return serialized;
}
