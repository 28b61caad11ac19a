import { isObject } from '@toolwire/core/internal';
import type { RuleInput, RuleViolations, UntypedJson } from './rule.ts';

const formatUnmarshalError = (field: string): string => `json: cannot unmarshal the value of ${field}`;

function* checkProperties(schema: UntypedJson): RuleViolations {
  for (const child of [...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? [])]) {
    if (isObject(child)) yield* checkProperties(child);
    else yield formatUnmarshalError('tools.function.parameters.properties');
  }
}

/** Ollama does not validate names, call pairing or order. */
export function* checkOllamaRequest({ model, body }: RuleInput): RuleViolations {
  if (body.think && /^(llama[34]|gemma3|granite3|command-r)/.test(model)) yield `"${model}" does not support thinking`;
  for (const { content, tool_calls: calls, images } of body.messages) {
    if (typeof (content ?? '') !== 'string') yield formatUnmarshalError('messages.content');
    if (calls?.some((call: UntypedJson) => !isObject(call.function.arguments ?? {})))
      yield formatUnmarshalError('messages.tool_calls.function.arguments');
    if (images?.some((image: string) => /[^a-z\d+/=\r\n]/i.test(image))) yield 'illegal base64 data in messages.images';
  }
  for (const tool of body.tools ?? []) {
    const schema = tool.function?.parameters ?? {};
    if (Array.isArray(schema.type)) yield formatUnmarshalError('tools.function.parameters.type');
    yield* checkProperties({ properties: schema.properties });
  }
  if (body.format && body.format !== 'json' && !isObject(body.format))
    yield 'invalid format: expected "json" or a JSON Schema';
}
