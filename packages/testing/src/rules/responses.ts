import type { AssistantPart } from '@toolwire/core';
import { getParts, type WireReply } from '@toolwire/core/adapter';
import { createSignature, verifySignature } from '../signature.ts';
import { checkOpenaiSchema, checkOpenaiSettings } from './openai.ts';
import { checkCallPairing, checkResponsesTools } from './responses-tools.ts';
import { checkPattern, type RuleInput, type RuleViolations, type UntypedJson } from './rule.ts';

export const encryptReasoning = (parts: readonly AssistantPart[], _: RuleInput, uniqueId: string): AssistantPart[] =>
  parts.map((part) => (part.type === 'reasoning' ? { ...part, signature: createSignature('openai', uniqueId) } : part));

/** Item ids derive from the response id, so it records whether the items depend on a reasoning item. */
export const createResponseId = ({ message }: WireReply, uniqueId: string): string =>
  (getParts(message.content)[0]?.type === 'reasoning' ? 'reasoned' : '') + uniqueId;

const getReasoningResponseId = (item: UntypedJson): string | undefined =>
  /^[a-z]+_reasoned(\w{20})/.exec(item.id ?? '')?.[1];

export function* checkResponsesRequest(request: RuleInput): RuleViolations {
  const { model, body } = request;
  yield* checkResponsesTools(request);
  const format = body.text?.format;
  if (format?.strict) yield* checkOpenaiSchema(`response_format '${format.name}'`, format.schema, true, model);

  yield* checkOpenaiSettings(model, body.reasoning?.effort, body);
  if (body.max_output_tokens < 16) yield "Invalid 'max_output_tokens': expected a value >= 16.";
  for (const key of ['stop', 'n', 'seed', 'max_tokens', 'messages'])
    if (key in body) yield `Unknown parameter: '${key}'.`;
  if (!Array.isArray(body.input)) return;
  yield* checkCallPairing(body.input);
  yield* checkItemIds(body.input, body.store !== false);
}

function* checkItemIds(input: readonly UntypedJson[], isStored: boolean): RuleViolations {
  const ids = new Set<string>();
  const responsesWithReasoning = new Set<string | undefined>();
  for (const [index, item] of input.entries()) {
    if (item.id && ids.has(item.id)) yield `Duplicate item found with id ${item.id}.`;
    ids.add(item.id);
    if (item.type === 'function_call' && item.id) yield* checkPattern(item.id, /^fc/, `input[${index}].id`);
    if (item.type !== 'reasoning') {
      if (getReasoningResponseId(item) && !responsesWithReasoning.has(getReasoningResponseId(item)))
        yield `Item '${item.id}' was provided without its required 'reasoning' item.`;
      continue;
    }
    responsesWithReasoning.add(getReasoningResponseId(item));
    if (!item.encrypted_content && !isStored)
      yield {
        status: 404,
        message: `Item with id '${item.id}' not found. Items are not persisted when store is false.`,
      };
    if (item.encrypted_content && !verifySignature('openai', item.encrypted_content))
      yield `The encrypted content for item ${item.id} could not be verified (invalid_encrypted_content).`;
    const next = input[index + 1];
    if (!next || next.type === 'function_call_output' || (next.role ?? 'assistant') !== 'assistant')
      yield `Item '${item.id}' of type 'reasoning' was provided without its required following item.`;
  }
}
