// Utilities that the toolwire packages share. They are not public API, and may change in any release.

export { generateReply } from './generate/generate.ts';
export { isModelError, isTransportError, RetryPolicy } from './generate/retry-policy.ts';
export { noTimeoutDispatcher } from './http/dispatcher.ts';
export { redactSecrets, SECRET_NAME } from './http/redaction.ts';
export { jsonFormat, readJsonCalls, skipWhitespace } from './restore/text-formats.ts';
export { compileSchema, toJsonSchema } from './schema/compiled.ts';
export { extractTools, isToolLike, type ToolList } from './tools/import-tools.ts';
export { LOOKAROUND } from './types/dialect.ts';
export { getErrorMessage } from './types/errors.ts';
export { findOriginModel, getFallbackChain } from './types/model.ts';
export { removeForcedChoice } from './types/settings.ts';
export { findTool, getArgumentSchema, getQualifiedName } from './types/tool-lookup.ts';
export { addUsage } from './types/usage.ts';
export type { ModelWire } from './types/wire.ts';
export { hashToBase62 } from './util/hash.ts';
export {
  formatValue,
  getOwnProperty,
  isArray,
  isJsonEqual,
  isObject,
  mapValues,
  mergeJson,
  omitNullish,
  setOwnProperty,
} from './util/json.ts';
export { isUnsafeInteger } from './util/json-losses.ts';
export { replaceUnsafeIntegers, stringifyParsedJson, tryParseJson } from './util/json-parse.ts';
export { findJsonEnd } from './util/json-scan.ts';
export { convertOpenApiSchema, normalizeFields } from './util/proto-json.ts';
export { validateOptions } from './validation/options.ts';
export { isValidStrictOption } from './validation/request.ts';
export { bindWire } from './wire/bind.ts';
export { ENVELOPE_PREFIX } from './wire/encoding.ts';
export { ReplyAccumulator } from './wire/reply-builder.ts';
export { mergeCitations } from './wire/streamed-citations.ts';
