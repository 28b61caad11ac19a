import type { StandardTypedV1 } from '@standard-schema/spec';
import type { Static } from 'typebox';
import type { JsonObject } from '../util/json.ts';
import type { ToolCall, ToolResult } from './messages.ts';
import type { Usage } from './usage.ts';

/**
 * TypeBox, plain JSON Schema (draft 7 or 2020-12), or a Standard Schema that converts to JSON Schema (Zod 4, ArkType).
 */
export type Schema = object;

type FromJsonSchema<S extends object, Unknown> = object extends S
  ? Unknown
  : string extends keyof S
    ? Unknown
    : unknown extends Static<S>
      ? Unknown
      : Static<S>;

/** The input type of a schema: the value that the model generates. */
export type InputOf<S, Unknown = JsonObject> = S extends StandardTypedV1
  ? StandardTypedV1.InferInput<S>
  : S extends object
    ? FromJsonSchema<S, Unknown>
    : Unknown;

/** The output type of a schema, after its defaults and transforms. */
export type OutputOf<S, Unknown = JsonObject> = S extends StandardTypedV1
  ? StandardTypedV1.InferOutput<S>
  : InputOf<S, Unknown>;

/** A handler's second argument. */
export interface ToolContext<Context = unknown> {
  /** Aborts when the call times out or the run is aborted. */
  readonly signal: AbortSignal;
  readonly callId: string;
  /** Identifies this call across conversations, and is the same after a resume. Pass it to APIs that deduplicate. */
  readonly idempotencyKey: string;
  /** The `context` that was passed to `run` or `execute`. */
  readonly context: Context;
  /** Emits a `progress` event in `streamRun`. The model does not receive `value`. */
  reportProgress(value: unknown): void;
  /** Adds the usage of a nested request or run to the `usage` and `tokenBudget` of this run. */
  reportUsage(usage: Usage): void;
}

// Method syntax makes the parameters bivariant, so tools of different types are assignable to one array type.
type ApprovalRule<Arguments, Context> = {
  rule(args: Arguments, context: ToolContext<Context>): boolean | Promise<boolean>;
}['rule'];

/** The grammar of a free-text input. */
export interface TextGrammar {
  readonly syntax: 'lark' | 'regex';
  readonly definition: string;
}

/** The schema of the arguments of a tool with `textInput`. */
export const TEXT_INPUT_SCHEMA = {
  type: 'object',
  properties: { input: { type: 'string' } },
  required: ['input'],
  additionalProperties: false,
} as const;

/** A tool that a vendor defines and the client executes. */
export interface BuiltInDeclaration {
  /** Native where the model's `nativeTools` lists this. */
  readonly type: string;
  /** The name that the vendor requires. */
  readonly name: string;
  /** Further fields of the vendor's declaration. */
  readonly options?: JsonObject;
}

export type HostedToolType = 'web_search' | 'web_fetch' | 'code_execution';

/** The tools that a search tool can load. */
export interface ToolCatalog {
  findTool(qualifiedName: string): AnyTool | undefined;
  /** The qualified names of the tools that a result of the search tool loads. */
  readResult(result: ToolResult): readonly string[];
}

/** A tool that the model may call. */
export interface Tool<
  Name extends string = string,
  Parameters extends Schema = Schema,
  Result = unknown,
  Context = unknown,
  Arguments = OutputOf<Parameters>,
> {
  /** Any name. If it is invalid for a provider, an alias is sent. */
  readonly name: Name;
  readonly description?: string;
  /** Groups tools, whose names must be unique within it. `toolChoice` refers to such a tool as `namespace.name`. */
  readonly namespace?: string;
  readonly namespaceDescription?: string;
  /** The tool receives free text as `{ input }`, instead of `parameters`. */
  readonly textInput?: true | TextGrammar;
  /** Fields for this tool's declaration, keyed by provider. */
  readonly providerOptions?: Readonly<Record<string, JsonObject>>;
  /** The tool is not sent until a result lists it in `loadedTools`, or the model calls it. */
  readonly deferred?: boolean;
  /** Set by an adapter's tool factory. */
  readonly builtIn?: BuiltInDeclaration;
  /** Set by `createWebSearchTool` and the like. The provider executes the tool. */
  readonly hosted?: { readonly type: HostedToolType; readonly options?: JsonObject };
  /** Replaces a hosted tool that the model does not support. */
  readonly fallback?: AnyTool;
  /** A model that cannot run this hosted tool does not receive it, and a note says so. `decodeRequest` sets it. */
  readonly isOptional?: boolean;
  /** Set by `createToolSearch`. */
  readonly catalog?: ToolCatalog;
  /** Omit it for a tool without arguments. */
  readonly parameters?: Parameters;
  /** Enables constrained decoding of the arguments. `'require'` throws if the provider cannot enforce the schema. */
  readonly strict?: boolean | 'require';
  /** Pauses `run` for a decision, either always or when the predicate returns `true`. */
  readonly needsApproval?: boolean | ApprovalRule<Arguments, Context>;
  /** Executes exclusively: after all earlier calls of the reply, and before all later ones. */
  readonly sequential?: boolean;
  /** The timeout of one call in milliseconds. Overrides `toolTimeout`. */
  readonly timeout?: number;
  /** Receives only validated arguments. If omitted, `run` pauses for an external result. A generator's yields are
   * progress, and its result is its return value, or else its last yield. */
  execute?(args: Arguments, context: ToolContext<Context>): Result;
}

/** A tool with any name, schema, result and context type. */
export type AnyTool = Tool<string, Schema, unknown, unknown, unknown>;

/** Returns `definition` unchanged, with the handler's argument type inferred from `parameters`. */
export function tool<const Name extends string, Result = unknown, Context = unknown>(
  definition: Tool<Name, typeof TEXT_INPUT_SCHEMA, Result, Context> & { readonly textInput: true | TextGrammar },
): Tool<Name, typeof TEXT_INPUT_SCHEMA, Result, Context>;
export function tool<
  const Name extends string,
  const Parameters extends Schema = object,
  Result = unknown,
  Context = unknown,
>(definition: Tool<Name, Parameters, Result, Context>): Tool<Name, Parameters, Result, Context>;
export function tool(definition: AnyTool): AnyTool {
  return definition;
}

/** A call to one of these tools. Checking `name` narrows `arguments`. */
export type CallOf<T extends AnyTool> = T extends AnyTool
  ? ToolCall<T['name'], InputOf<NonNullable<T['parameters']>>>
  : never;

/** The awaited return type of a tool's handler. */
export type ResultOf<T extends AnyTool> = T extends { execute?(...args: never[]): infer Result }
  ? Result extends AsyncGenerator<infer Yielded, infer Returned>
    ? undefined extends Returned
      ? Yielded
      : Returned
    : Awaited<Result>
  : unknown;

type ContextConsumer<T> = T extends { execute?(args: never, context: ToolContext<infer Context>): unknown }
  ? (context: Context) => void
  : (context: unknown) => void;

/** The intersection of the context types of these tools. */
export type ContextOf<T extends AnyTool> =
  ContextConsumer<T> extends (context: infer Context) => void ? Context : unknown;
