import { type CompiledSchema, compileSchema, toInvalidToolError } from '../schema/compiled.ts';
import { UnsupportedSchemaError } from '../schema/lower/closed/context.ts';
import type { Codec } from '../schema/lower/codec.ts';
import { InvalidSchemaError } from '../schema/normalize/node.ts';
import { ToolwireError } from '../types/errors.ts';
import type { Request } from '../types/request.ts';
import type { AnyTool } from '../types/tool.ts';
import { TEXT_INPUT_SCHEMA } from '../types/tool.ts';
import { findTool, getArgumentSchema, getQualifiedName } from '../types/tool-lookup.ts';
import type { WireTool } from '../types/wire.ts';
import { createAlias } from '../util/aliases.ts';
import { appendPointer, formatValue } from '../util/json.ts';
import { validateTool } from '../validation/tool.ts';
import type { AdaptContext } from './context.ts';
import { isClientExecuted, resolveHostedTool } from './hosted-tools.ts';
import { selectProviderOptions } from './provider-options.ts';
import { StrictMode } from './strict-mode.ts';
import { describeEmulation, getNativeDeclaration } from './tool-kinds.ts';

/** A tool with its source schema and its wire form. */
export interface ToolPlan {
  readonly name: string;
  readonly namespace?: string;
  readonly schema: CompiledSchema;
  readonly codec: Codec | undefined;
  readonly wire: WireTool;
}

type ToolName = Pick<AnyTool, 'name' | 'namespace'>;

/** The tools of one request, indexed by declared name and by wire name. */
export class ToolSet {
  /** The tools that the model can see. */
  readonly all: ToolPlan[] = [];
  readonly strictMode: StrictMode;
  /** Whether any tool is deferred or has a catalog. */
  readonly hasUnloadedTools: boolean;
  readonly declared: readonly AnyTool[];
  readonly #context: AdaptContext;
  readonly #defaultStrict: AnyTool['strict'];
  readonly #byName = new Map<string, ToolPlan>();
  readonly #byAlias = new Map<string, ToolPlan>();
  #declaredNames: Set<string> | undefined;

  constructor(
    { tools: declaredTools, strict, output }: Pick<Request, 'tools' | 'strict' | 'output'>,
    context: AdaptContext,
  ) {
    const tools = declaredTools ?? [];
    this.declared = tools;
    this.strictMode = new StrictMode(context);
    this.#context = context;
    this.#defaultStrict = strict;
    tools.forEach(validateTool);
    this.hasUnloadedTools = tools.some((tool) => tool.deferred || tool.catalog);
    // `output` may need the answer tool, which is a function.
    const hasClientTools = Boolean(output) || tools.some((tool) => isClientExecuted(tool, context.profile));
    for (const declared of tools) {
      if (declared.deferred) continue;
      const tool = resolveHostedTool(declared, hasClientTools, context);
      if (!tool) continue;
      if (tool !== declared) validateTool(tool, tools.indexOf(declared));
      const plan = this.addTool(tool);
      // `toolChoice` can name a hosted tool, whether or not its fallback replaces it.
      if (declared.hosted) this.#byName.set(declared.name, plan);
    }
  }

  getByName(qualifiedName: string): ToolPlan | undefined {
    return this.#byName.get(qualifiedName);
  }

  /** Resolves the name in a call. A model can use the declared name if it saw it in a description or a result. */
  getByNameOrAlias(name: string, namespace?: string): ToolPlan | undefined {
    const key = getQualifiedName({ name, namespace });
    const tool = this.#byName.get(key) ?? this.#byAlias.get(key);
    if (tool || namespace) return tool;
    const candidates = this.all.filter((candidate) => candidate.name === name);
    return candidates.length === 1 ? candidates[0] : undefined;
  }

  /** {@link getByNameOrAlias}, which also loads a deferred or catalog tool that has this name. */
  resolveTool(name: string, namespace?: string): ToolPlan | undefined {
    const plan = this.getByNameOrAlias(name, namespace);
    const tool = !plan && this.hasUnloadedTools && findTool(this.declared, { name, namespace });
    return tool ? this.loadTool(tool) : plan;
  }

  /** Adds a tool that was not declared directly. An invalid one is skipped, so that it cannot fail every later request. */
  loadTool(tool: AnyTool): ToolPlan | undefined {
    try {
      validateTool(tool, this.all.length);
      return this.getByName(getQualifiedName(tool)) ?? this.addTool(tool);
    } catch (error) {
      if (!(error instanceof ToolwireError)) throw error;
      this.#context.addNote(
        'tool_unloaded',
        `${getQualifiedName(tool)} cannot be loaded: ${error.message}`,
        appendPointer('/tools', tool.name),
      );
      return undefined;
    }
  }

  /** The name and namespace to send for a tool, which need not be in this set. */
  getWireName({ name, namespace }: ToolName): ToolName {
    if (!namespace) return { name: this.#aliasName(name, false) };
    if (this.#context.profile.nativeTools.includes('namespace'))
      return { name: this.#aliasName(name, false), namespace: this.#aliasName(namespace, false) };
    return { name: this.#aliasName(`${namespace}__${name}`, true) };
  }

  /** Adds `tool`. `schema` replaces its own. */
  addTool(tool: AnyTool, schema?: CompiledSchema): ToolPlan {
    const key = getQualifiedName(tool);
    if (this.#byName.has(key))
      throw new ToolwireError('invalid_tool', `Two tools are named ${formatValue(key)}. Tool names must be unique.`);
    let plan: ToolPlan;
    try {
      plan = this.#createPlan(tool, schema ?? compileSchema(getArgumentSchema(tool)));
    } catch (error) {
      throw toInvalidToolError(`Tool ${formatValue(key)}`, error);
    }
    this.all.push(plan);
    this.#byName.set(key, plan);
    const wireKey = getQualifiedName(plan.wire);
    if (wireKey !== key) this.#byAlias.set(wireKey, plan);
    return plan;
  }

  #createPlan(tool: AnyTool, schema: CompiledSchema): ToolPlan {
    const { name, namespace } = tool;
    const context = this.#context;
    if (schema.objects === 'never') throw new InvalidSchemaError('', 'parameters must describe an object');
    const declaration = getNativeDeclaration(tool, context);
    const strict = !declaration && (tool.strict ?? this.#defaultStrict);
    const strictSchema = strict ? this.strictMode.lowerSchema(name, schema, strict) : undefined;
    const lowered = strictSchema ?? (declaration ? undefined : schema.lowerToDialect(context.profile.schema));
    if (lowered instanceof UnsupportedSchemaError)
      throw new ToolwireError('invalid_tool', `Tool ${formatValue(name)} cannot be sent: ${lowered.message}.`);
    if (lowered?.notes.length) context.addSchemaNotes(lowered.notes, appendPointer('/tools', name));

    const wireName = this.getWireName(tool);
    const addition = declaration ? undefined : describeEmulation(tool, lowered?.description, context);
    const wire: WireTool = {
      name: wireName.name,
      description: addition ? `${tool.description ?? ''}\n${addition}`.trim() : (tool.description ?? undefined),
      parameters: lowered?.schema ?? TEXT_INPUT_SCHEMA,
      strict: strictSchema !== undefined,
      namespace: wireName.namespace,
      namespaceDescription: wireName.namespace && tool.namespaceDescription,
      providerOptions: selectProviderOptions(tool.providerOptions, context.model, true),
    };
    return { name, namespace, schema, codec: lowered?.codec, wire: declaration ? { ...wire, ...declaration } : wire };
  }

  /** Returns `name`, or an alias if the profile does not allow it, or if it is derived and another tool has it. */
  #aliasName(name: string, isDerived: boolean): string {
    const isValid = this.#context.profile.toolName.test(name);
    if (isValid && !isDerived) return name;
    this.#declaredNames ??= new Set(this.declared.map((tool) => tool.name));
    const isTaken = (candidate: string): boolean => this.#declaredNames?.has(candidate) || this.#byAlias.has(candidate);
    if (isValid && !isTaken(name)) return name;
    const alias = createAlias(name, { has: isTaken });
    this.#context.addNote(
      'name_aliased',
      `The name ${formatValue(name)} is sent as ${alias}.`,
      appendPointer('/tools', name),
    );
    return alias;
  }
}
