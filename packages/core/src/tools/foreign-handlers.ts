// Adapts the handlers and schemas of other libraries' tools. They are recognized by structure, so none is a dependency.
import { toResultContent } from '../loop/result-content.ts';
import { toJsonSchema } from '../schema/compiled.ts';
import { createMediaFromData, createMediaFromUrl } from '../types/media.ts';
import type { ContentPart } from '../types/messages.ts';
import type { AnyTool, Schema, ToolContext } from '../types/tool.ts';
import { formatValue } from '../util/json.ts';

type Callback = (...args: unknown[]) => unknown;

/** A tool of any library. Its structure determines which fields are set. */
export interface ForeignTool {
  readonly [field: string]: unknown;
  readonly execute?: Callback;
  readonly invoke?: Callback;
  readonly run?: Callback;
  readonly toModelOutput?: Callback;
}

/** The AI SDK's wrapper around a JSON Schema. */
interface WrappedSchema {
  readonly jsonSchema: object;
  validate?(value: unknown): Promise<{ success: boolean; value?: unknown; error?: Error }>;
}

const SCHEMA_WRAPPER = Symbol.for('vercel.ai.schema');

/** Returns the fields of our tool that replace those of `tool`, whose schema is under `schemaKey`. */
export function adaptHandlers(tool: ForeignTool, schemaKey: string | undefined): Partial<AnyTool> {
  const schema = (schemaKey && tool[schemaKey]) as Schema | undefined;
  if (schemaKey === 'inputSchema') return { ...adaptAiSdkCallbacks(tool), parameters: unwrapSchema(schema as Schema) };
  const { invoke, run } = tool;
  // LangChain's `invoke` applies the schema's transforms itself, so they must not be applied before it. The copy
  // omits the validator that Zod attaches to its JSON Schema.
  if (schemaKey === 'schema' && typeof invoke === 'function')
    return {
      parameters: { ...toJsonSchema(schema) },
      execute: (args, { signal }) => invoke.call(tool, args, { signal }),
    };
  if (schemaKey !== 'input_schema' || typeof run !== 'function') return { parameters: schema };
  const { parse } = tool;
  return { parameters: schema, execute: (args) => run.call(tool, typeof parse === 'function' ? parse(args) : args) };
}

function unwrapSchema(source: Schema): Schema {
  const schema = typeof source === 'function' && !('~standard' in source) ? source() : source;
  if (!schema[SCHEMA_WRAPPER]) return schema;
  const { jsonSchema, validate: validateValue } = schema as WrappedSchema;
  if (jsonSchema instanceof Promise) throw new Error('its JSON Schema is a promise; await it first');
  if (!validateValue) return jsonSchema;
  const validate = async (input: unknown): Promise<object> => {
    const { success, value, error } = await validateValue(input);
    return success ? { value } : { issues: [{ message: error?.message ?? 'the value is invalid' }] };
  };
  return { '~standard': { version: 1, vendor: 'ai', validate, jsonSchema: { input: () => jsonSchema } } };
}

function adaptAiSdkCallbacks({ execute, needsApproval, toModelOutput }: ForeignTool): Partial<AnyTool> {
  // A handler has no access to the history, so `messages` is empty.
  const toOptions = ({ callId, signal, context }: ToolContext): object => ({
    toolCallId: callId,
    abortSignal: signal,
    messages: [],
    context,
  });
  const callbacks: { -readonly [Key in keyof AnyTool]?: AnyTool[Key] } = {};
  if (typeof needsApproval === 'function')
    callbacks.needsApproval = (args, context) => needsApproval(args, toOptions(context));
  if (typeof execute !== 'function') return callbacks;
  callbacks.execute = async (input, context) => {
    let output = await execute(input, toOptions(context));
    if (Symbol.asyncIterator in Object(output))
      for await (output of output as AsyncIterable<unknown>) {
        context.signal.throwIfAborted();
        context.reportProgress(output);
      }
    // It may exist in order to hide part of the output from the model.
    return toModelOutput
      ? convertModelOutput(await toModelOutput({ toolCallId: context.callId, input, output }))
      : output;
  };
  return callbacks;
}

function convertModelOutput(output: unknown): unknown {
  const { type, value, reason } = output as { type: string; value?: unknown; reason?: string };
  if (type === 'text') return value;
  if (type === 'json') return JSON.stringify(value);
  if (type === 'content') return (value as OutputPart[]).map(convertOutputPart);
  throw new Error(String(toResultContent(value ?? reason ?? type)));
}

interface OutputPart {
  readonly type: string;
  readonly text?: string;
  readonly data?: string | Uint8Array | OutputPart;
  readonly url?: string | URL;
  readonly mediaType?: string;
  readonly filename?: string;
}

function convertOutputPart(part: OutputPart): ContentPart {
  const { type, text, data, url, filename } = part;
  const mediaType = part.mediaType ?? (type.startsWith('image') ? 'image/jpeg' : 'application/pdf');
  if (text !== undefined) return { type: 'text', text };
  if (url) return createMediaFromUrl(String(url), mediaType, filename);
  if (typeof data === 'string') return createMediaFromData(mediaType, data, filename);
  if (data instanceof Uint8Array) return createMediaFromData(mediaType, data.toBase64(), filename);
  if (data) return convertOutputPart({ ...data, mediaType, filename });
  throw new Error(`The tool ran, but toModelOutput returned an unsupported part of the type ${formatValue(type)}.`);
}
