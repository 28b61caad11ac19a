import type { AssistantPart, ContentPart, Message, ProviderMetadata, ToolCall, ToolResult } from '../types/messages.ts';
import type { Note } from '../types/reply.ts';
import type { ImportNote } from '../types/wire.ts';
import { formatValue, type Json, type JsonObject, omitNullish } from '../util/json.ts';
import { replaceUnsafeIntegers } from '../util/json-parse.ts';
import { type FieldSpec, findDroppedFields } from './dropped-fields.ts';
import { parseArguments } from './parse-arguments.ts';

/** A call that has no result yet. `sourceId` is its id in the request body, if any. */
interface UnansweredCall {
  readonly id: string;
  readonly sourceId: string | null | undefined;
  readonly name: string;
}

/** Collects the canonical messages of a request body, for a wire's `decodeRequest`. */
export class MessageImporter {
  readonly messages: Message[] = [];
  readonly notes: ImportNote[] = [];
  #unanswered: UnansweredCall[] = [];
  #callCount = 0;

  addSystem(content: string): void {
    this.messages.push({ role: 'system', content });
  }

  addUser(content: string | readonly ContentPart[]): void {
    this.messages.push({ role: 'user', content: simplifyContent(content) });
  }

  /** Appends `part` to the current assistant message, or starts one. */
  addAssistantPart(part: AssistantPart): void {
    const last = this.messages.at(-1);
    if (last?.role === 'assistant') (last.content as AssistantPart[]).push(omitNullish(part) as AssistantPart);
    else {
      this.#unanswered = [];
      this.messages.push({ role: 'assistant', content: [omitNullish(part) as AssistantPart] });
    }
  }

  /** Adds a call. `input` is its arguments, as JSON text or a parsed value. A missing `id` is generated. */
  addCall(
    id: string | null | undefined,
    name: string | null | undefined,
    input: Json | undefined,
    metadata?: ProviderMetadata & Pick<ToolCall, 'namespace' | 'approvalRequest' | 'isRemote'>,
  ): void {
    const { value, raw, problem } = parseArguments(input ?? {}, () => {});
    // Calls with the same id can be distinguished by name here, but only by order after the import.
    const isAmbiguous =
      this.messages.at(-1)?.role === 'assistant' &&
      this.#unanswered.some((candidate) => candidate.id === id && candidate.name !== name);
    const call = {
      type: 'tool_call',
      id: (!isAmbiguous && id) || `call_${this.messages.length}_${this.#callCount}`,
      name: name ?? '',
      arguments: value,
    } as const;
    if (problem) this.skipUnsupported(`the arguments of ${call.id} (${problem})`, 'history_repaired');
    else if (
      typeof input === 'string' &&
      hasUnsafeInteger(input) &&
      !this.notes.some(({ message }) => message === UNSAFE_INTEGER_NOTE)
    )
      this.notes.push({ code: 'arguments_repaired', path: `/calls/${call.id}`, message: UNSAFE_INTEGER_NOTE });
    this.addAssistantPart({ ...call, raw, ...metadata });
    this.#unanswered.push({ id: call.id, sourceId: id, name: call.name });
    this.#callCount++;
  }

  /**
   * Adds a result. If ids are missing, it is matched to the first unanswered call with that name, or else to the first.
   */
  addResult(
    call: { readonly id?: string | null; readonly name?: string | null },
    content: ToolResult['content'],
    isError?: boolean,
    loadedTools?: readonly string[],
  ): void {
    const unanswered = this.#unanswered;
    const matchesName = ({ name }: UnansweredCall): boolean => !call.name || name === call.name;
    let index = unanswered.findIndex(
      (candidate) => (!call.id || candidate.sourceId === call.id) && matchesName(candidate),
    );
    if (index < 0 && call.id) index = unanswered.findIndex(({ sourceId }) => sourceId === call.id);
    // Some clients generate an id for the result of a call that had none.
    if (index < 0) index = unanswered.findIndex((candidate) => !candidate.sourceId && matchesName(candidate));
    const callId = (index < 0 ? undefined : unanswered.splice(index, 1)[0]?.id) ?? (call.id || call.name || 'unknown');
    const result: ToolResult = {
      type: 'tool_result',
      callId,
      content: simplifyContent(content),
      ...(isError && { isError }),
      ...(loadedTools?.length && { loadedTools }),
    };
    const last = this.messages.at(-1);
    if (last?.role === 'tool') (last.content as ToolResult[]).push(result);
    else this.messages.push({ role: 'tool', content: [result] });
  }

  /**
   * Adds a note for content with no canonical form. Returns placeholder text, which is sent to the model and must not
   * change.
   */
  skipUnsupported(description: string, code: Note['code'] = 'not_imported'): ContentPart {
    this.notes.push({ code, path: `/messages/${this.messages.length}`, message: `Could not import ${description}.` });
    return { type: 'text', text: `[Left out: ${description}]` };
  }

  /** Adds notes for the fields of `body` that `spec` omits. `normalizeKey` maps a field name to its key in `spec`. */
  noteDroppedFields(body: JsonObject, spec: FieldSpec, normalizeKey?: (field: string) => string): void {
    for (const note of findDroppedFields(body, spec, normalizeKey)) this.notes.push(note);
  }
}

const UNSAFE_INTEGER_NOTE = 'An integer beyond 2^53 in the arguments of a call becomes a string of its digits.';

const hasUnsafeInteger = (json: string): boolean => replaceUnsafeIntegers(json, () => '') !== json;

const simplifyContent = (content: string | readonly ContentPart[]): string | readonly ContentPart[] =>
  typeof content !== 'string' && content.length === 1 && content[0]?.type === 'text' ? content[0].text : content;

/**
 * Returns `value`, or `defaultValue` if it is nullish. Throws an error that names the field if that is not an array.
 */
export function requireArrayField<T>(
  value: readonly T[] | null | undefined,
  name: string,
  defaultValue?: readonly T[],
): readonly T[] {
  const array = value ?? defaultValue;
  if (Array.isArray(array)) return array;
  throw new Error(`${name} must be an array; received ${formatValue(value)}`);
}

/** Builds `DecodedRequest.extra` from the unrecognized fields and the vendor's built-in tools. */
export const collectExtraFields = (rest: object, builtInTools: readonly unknown[]): JsonObject =>
  omitNullish({ ...rest, tools: builtInTools.length ? builtInTools : undefined }) as JsonObject;
