import { createInvalidRequestError } from '../types/errors.ts';
import type { Message } from '../types/messages.ts';
import { formatValue, isArray, isObject } from '../util/json.ts';

type Fields = Readonly<Record<string, unknown>>;

const PART_TYPES_BY_ROLE = new Map<unknown, readonly unknown[]>([
  ['system', []],
  ['user', ['text', 'image', 'file']],
  ['assistant', ['text', 'reasoning', 'tool_call', 'hosted_call', 'hosted_result', 'opaque']],
  ['tool', ['tool_result']],
]);

export function validateMessages(messages: readonly Message[]): void {
  if (!Array.isArray(messages))
    throw createInvalidRequestError(`messages must be an array; received ${formatValue(messages)}.`);
  for (let index = 0; index < messages.length; index++) {
    const problem = findMessageProblem(messages[index]);
    if (problem) throw createInvalidRequestError(`messages[${index}]${problem}.`);
  }
}

function findMessageProblem(message: unknown): string | undefined {
  if (!isObject(message)) return ` must be an object with role and content; received ${formatValue(message)}`;
  const { role, content } = message;
  const types = PART_TYPES_BY_ROLE.get(role);
  if (!types) return `.role must be system, user, assistant or tool; received ${formatValue(role)}`;
  // Accepting this message would silently drop its tool calls.
  if (message.tool_calls || message.tool_call_id)
    return ` has the provider-specific property ${message.tool_calls ? 'tool_calls' : 'tool_call_id'}. Import it with model.wire.decodeRequest(body)`;
  if (isObject(message.origin)) {
    const { remedies = [], nonce = '' } = message.origin;
    if (typeof nonce !== 'string' || !isArray(remedies) || remedies.some((remedy) => typeof remedy !== 'string'))
      return `.origin must be the origin of a reply; received ${formatValue(message.origin)}`;
  }
  if (role === 'system') return checkString(content, 'content');
  if (role === 'tool' && !Array.isArray(content))
    return `.content must be an array of tool_result parts; received ${formatValue(content)}`;
  return findContentProblem(content, types);
}

function findContentProblem(content: unknown, types: readonly unknown[]): string | undefined {
  if (typeof content === 'string') return undefined;
  if (!Array.isArray(content))
    return `.content must be a string or an array of parts; received ${formatValue(content)}`;
  for (let index = 0; index < content.length; index++) {
    const part = content[index];
    const problem = types.includes(part?.type)
      ? findPartProblem(part)
      : `.type must be one of ${types.join(', ')}; received ${formatValue(part?.type)}`;
    if (problem) return `.content[${index}]${problem}`;
  }
  return undefined;
}

const checkString = (value: unknown, key: string): string | undefined =>
  typeof value === 'string' ? undefined : `.${key} must be a string; received ${formatValue(value)}`;

const checkObject = (value: unknown, key: string): string | undefined =>
  isObject(value) ? undefined : `.${key} must be an object; received ${formatValue(value)}`;

function findPartProblem(part: Fields): string | undefined {
  switch (part.type) {
    case 'tool_call':
      return checkString(part.id, 'id') ?? checkString(part.name, 'name') ?? checkObject(part.arguments, 'arguments');
    case 'tool_result':
      return (
        checkString(part.callId, 'callId') ?? findContentProblem(part.content, PART_TYPES_BY_ROLE.get('user') ?? [])
      );
    case 'hosted_call':
      return checkString(part.name, 'name') ?? checkObject(part.input, 'input');
    case 'hosted_result':
      return checkString(part.name, 'name') ?? checkString(part.content, 'content');
    case 'opaque':
      return checkObject(part.value, 'value');
    case 'image':
    case 'file':
      if (typeof part.url === 'string')
        return part.type === 'file' ? checkString(part.mediaType, 'mediaType') : undefined;
      return typeof part.data === 'string'
        ? checkString(part.mediaType, 'mediaType')
        : ` requires a string url or base64 string data; received url ${formatValue(part.url)} and data ${formatValue(part.data)}`;
    default:
      return checkString(part.text, 'text');
  }
}

/** Whether `value` is an array of valid text, image and file parts. */
export const isContentPartArray = (value: unknown): boolean =>
  Array.isArray(value) && !findContentProblem(value, PART_TYPES_BY_ROLE.get('user') ?? []);
