import type { AssistantPart } from '@toolwire/core';
import { isObject } from '@toolwire/core/internal';
import { createSignature, verifySignature } from '../signature.ts';
import { checkGeminiTools, checkKnownFields, checkServerTools } from './gemini-tools.ts';
import { type RuleInput, type RuleViolations, splitWords, type UntypedJson } from './rule.ts';

const REQUEST_FIELDS = splitWords(
  'model contents systemInstruction tools toolConfig generationConfig safetySettings cachedContent labels continuationToken',
);
const PLACEHOLDERS = ['skip_thought_signature_validator', 'context_engineering_is_the_way_to_go'].flatMap((text) => [
  text,
  btoa(text),
]);
const PRE_GEMINI_3_MODEL = /gemini-[12]\./;

const THINKING_LEVELS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/gemma-4/, splitWords('MINIMAL HIGH')],
  [/gemini-helium/, splitWords('MINIMAL LOW MEDIUM HIGH XHIGH')],
  [/gemini-4-(hydrogen|neon)/, splitWords('LOW MEDIUM HIGH XHIGH')],
  [/gemini-(4|3\.[78]|3\.1-pro)/, splitWords('LOW MEDIUM HIGH')],
];

function* checkThinking(model: string, { thinkingBudget, thinkingLevel }: UntypedJson): RuleViolations {
  if (/(gemini|gemma)-4/.test(model) && thinkingBudget !== undefined)
    yield 'thinking_budget is not supported by this model.';
  const levels = THINKING_LEVELS.find(([pattern]) => pattern.test(model))?.[1];
  if (thinkingLevel && levels && !levels.includes(thinkingLevel.toUpperCase()))
    yield `Thinking level ${thinkingLevel} is not supported for this model.`;
}

/** Signs the first call. A reply without calls is signed on its last part, if it includes reasoning. */
export function signStep(
  parts: readonly AssistantPart[],
  { model }: RuleInput,
  uniqueId: string,
): readonly AssistantPart[] {
  if (/gemini-(1\.|2\.0)/.test(model)) return parts;
  const firstCall = parts.find((part) => part.type === 'tool_call');
  const signed = firstCall ?? (parts[0]?.type === 'reasoning' ? parts.at(-1) : undefined);
  return parts.map((part) => (part === signed ? { ...part, signature: createSignature('gemini', uniqueId) } : part));
}

const filterPartsByKey = (key: string, content: UntypedJson): UntypedJson[] =>
  content?.parts.filter((part: UntypedJson) => part[key]) ?? [];

export function* checkGeminiRequest(request: RuleInput): RuleViolations {
  const { model, body } = request;
  yield* checkKnownFields(body, REQUEST_FIELDS, '');
  yield* checkGeminiTools(body);
  const isPreGemini3 = PRE_GEMINI_3_MODEL.test(model);
  yield* checkServerTools(request, isPreGemini3);
  if (isPreGemini3 && body.generationConfig?.responseMimeType === 'application/json' && body.tools?.length)
    yield "Function calling with a response mime type: 'application/json' is unsupported";
  yield* checkThinking(model, body.generationConfig?.thinkingConfig ?? {});

  const contents: UntypedJson[] = body.contents;
  if (!contents.length) yield 'contents is not specified';
  for (const [contentIndex, { role = 'user', parts }] of contents.entries()) {
    if (role !== 'user' && role !== 'model') yield `Role '${role}' is not supported.`;
    if (!parts?.length) yield `contents[${contentIndex}].parts must not be empty.`;
    for (const { inlineData } of isPreGemini3 ? filterPartsByKey('inlineData', { parts: parts ?? [] }) : [])
      if (/^application\/(msword|vnd\.)/.test(inlineData.mimeType))
        yield `Unsupported MIME type: ${inlineData.mimeType}`;
  }
  yield* checkCallPairing(contents, isPreGemini3);
  const last = contents.at(-1);
  const results = filterPartsByKey('functionResponse', last).length;
  // Text after results in the last content causes the same error as a prefill.
  if (!isPreGemini3 && (last.role === 'model' || (results && !last.parts.at(-1).functionResponse)))
    yield 'Requests ending with a model turn are not supported.';
  yield* checkSignatures(contents, isPreGemini3);
}

const hasRef = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && ('$ref' in value || Object.values(value).some(hasRef));

function* checkCallPairing(contents: readonly UntypedJson[], isPreGemini3: boolean): RuleViolations {
  for (let contentIndex = 0; contentIndex <= contents.length; contentIndex++) {
    const calls = filterPartsByKey('functionCall', contents[contentIndex - 1]).map((part) => part.functionCall);
    const results = filterPartsByKey('functionResponse', contents[contentIndex]).map((part) => part.functionResponse);
    if (calls.length && (contentIndex === 1 || contents[contentIndex - 2].role === 'model'))
      yield 'Please ensure that function call turn comes immediately after a user turn or after a function response turn.';
    if (calls.length !== results.length)
      yield 'Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.';
    for (const [index, { id, name, response, parts }] of results.entries()) {
      const path = `contents[${contentIndex}].parts[${index}].function_response`;
      // Newer models return an empty reply without an error here. The fake rejects it so that tests detect the
      // mismatch.
      if (!name || name !== calls[index].name || id !== calls[index].id)
        yield `${path}: its name and id must be those of its call.`;
      if (!isObject(response)) yield `${path}.response: must be an object.`;
      if (calls[index].args?.safety_decision && !response.safety_acknowledgement)
        yield `${path}: the safety decision of its call must be acknowledged.`;
      if (!parts && hasRef(response))
        yield `${path}.response: the referenced name does not match a display_name in its parts.`;
      if (parts && isPreGemini3) yield '`function_response.parts` is not supported for this model.';
    }
  }
}

function* checkSignatures(contents: readonly UntypedJson[], isPreGemini3: boolean): RuleViolations {
  const lastUserIndex = contents.findLastIndex(
    (content) => content.role !== 'model' && !filterPartsByKey('functionResponse', content).length,
  );
  for (const [contentIndex, content] of contents.entries()) {
    for (const { thoughtSignature: signature } of filterPartsByKey('thoughtSignature', content))
      if (!PLACEHOLDERS.includes(signature) && !verifySignature('gemini', signature))
        yield `contents[${contentIndex}]: Corrupted thought signature.`;
    const [first] = filterPartsByKey('functionCall', content);
    if (first && !first.thoughtSignature && contentIndex > lastUserIndex && !isPreGemini3)
      yield `Function call \`${first.functionCall.name}\` in contents[${contentIndex}] is missing a thought_signature.`;
  }
}
