import type { DecodedRequest, JsonObject } from '@toolwire/core';
import { bindWire, getErrorMessage, isObject, type ModelWire, tryParseJson } from '@toolwire/core/internal';
import type { RuleInput, RuleViolation } from './rules/rule.ts';
import type { ReceivedRequest, WireName } from './script.ts';
import { routeRequest, SERVICES } from './services.ts';

/** A decoded request and its validation result. */
export interface ParsedRequest {
  readonly request: ReceivedRequest;
  readonly wire: ModelWire;
  readonly violation: Exclude<RuleViolation, string> | undefined;
}

function hasLoneSurrogate(value: unknown): boolean {
  if (typeof value === 'string') return !value.isWellFormed();
  return typeof value === 'object' && value !== null && Object.entries(value).flat().some(hasLoneSurrogate);
}

function findFirstViolation(wire: WireName, input: RuleInput, text: string): RuleViolation | undefined {
  // Ollama's parser replaces lone surrogates. The hosted services reject the body.
  if (wire !== 'ollama' && /\\ud[89a-f]/i.test(text) && hasLoneSurrogate(input.body))
    return 'The request body is not valid JSON: no low surrogate in string.';
  const [violation] = SERVICES[wire].checkRequest(input);
  return violation;
}

/** Decodes and validates a request. Returns undefined if its path matches no wire. */
export function parseRequest(
  httpRequest: Request,
  text: string,
  signal: AbortSignal,
  lenient: boolean,
): ParsedRequest | undefined {
  const parsed = tryParseJson(text);
  const body: JsonObject = isObject(parsed) ? parsed : {};
  const routed = routeRequest(new URL(httpRequest.url), body);
  if (!routed) return undefined;
  const service = SERVICES[routed.wire];
  const wire = bindWire(service.wire, service.issuer ?? routed.wire, routed.model);
  const input = { ...routed, url: httpRequest.url, headers: Object.fromEntries(httpRequest.headers), body };

  let decoded: DecodedRequest = { messages: [], tools: [], extra: {}, notes: [] };
  let violation: RuleViolation | undefined;
  try {
    decoded = wire.decodeRequest(parsed);
    if (!routed.model.trim()) violation = 'model: Field required';
    else if (!lenient) violation = findFirstViolation(routed.wire, input, text);
  } catch (error) {
    violation = `The request is malformed: ${getErrorMessage(error)}`;
  }
  if (typeof violation === 'string') violation = { status: 400, message: violation };
  return {
    request: { ...decoded, ...input, signal, ...(violation && { refusal: violation.message }) },
    wire,
    violation,
  };
}
