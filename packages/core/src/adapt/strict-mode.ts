import type { CompiledSchema } from '../schema/compiled.ts';
import { UnsupportedSchemaError } from '../schema/lower/closed/context.ts';
import type { WireSchema } from '../schema/lower/index.ts';
import { ToolwireError } from '../types/errors.ts';
import { formatModelSpec } from '../types/model.ts';
import { appendPointer, formatValue } from '../util/json.ts';
import type { AdaptContext } from './context.ts';

/** Decides which schemas of one request are strict. The provider's budget is reserved in declaration order. */
export class StrictMode {
  readonly #context: AdaptContext;
  readonly #reserved = { tools: 0, optionals: 0, unions: 0 };

  constructor(context: AdaptContext) {
    this.#context = context;
  }

  /** Reserves part of the request's strict budget for a schema. Returns the exceeded limit if it does not fit. */
  reserveBudget({ optionals, unions }: WireSchema, tools: number): string | undefined {
    const budget = this.#context.profile.strictBudget;
    if (!budget) return undefined;
    const reserved = this.#reserved;
    if (reserved.tools + tools > budget.tools) return `a request may have at most ${budget.tools} strict tools`;
    if (reserved.optionals + optionals > budget.optionals)
      return `strict schemas may have ${budget.optionals} optional properties in total`;
    if (reserved.unions + unions > budget.unions)
      return `strict schemas may have ${budget.unions} union properties in total`;
    reserved.tools += tools;
    reserved.optionals += optionals;
    reserved.unions += unions;
    return undefined;
  }

  /** Returns the strict form of `schema`, or `undefined` with a note if the tool `name` cannot be strict. */
  lowerSchema(name: string, schema: CompiledSchema, strict: true | 'require'): WireSchema | undefined {
    const { profile, model, workarounds } = this.#context;
    const lowered = profile.strictSchema && schema.lowerToDialect(profile.strictSchema);
    let reason: string | undefined;
    if (!lowered) reason = 'the model has no usable strict mode';
    else if (lowered instanceof UnsupportedSchemaError) reason = lowered.message;
    else if (workarounds.includes('no_strict')) reason = 'the provider rejected the strict schemas';
    else reason = this.reserveBudget(lowered, 1);
    if (!reason) return lowered as WireSchema;

    const problem = `Tool ${formatValue(name)} cannot be strict on ${formatModelSpec(model)}: ${reason}.`;
    if (strict === 'require')
      throw new ToolwireError('invalid_tool', `${problem} With strict: true, it is validated locally instead.`);
    this.#context.notes.push({
      code: 'strict_dropped',
      path: appendPointer('/tools', name),
      message: `${problem} Its arguments are validated locally.`,
      problem: reason,
    });
    return undefined;
  }
}
