import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import type { Dialect } from '../types/dialect.ts';
import { getErrorMessage, ToolwireError } from '../types/errors.ts';
import type { Note } from '../types/reply.ts';
import type { Schema } from '../types/tool.ts';
import { cloneJson, isObject, type Json } from '../util/json.ts';
import { SchemaContentCache } from './cache/content-cache.ts';
import { createSnapshot, isUnchanged, type Snapshot } from './cache/snapshot.ts';
import type { UnsupportedSchemaError } from './lower/closed/context.ts';
import { lowerSchema, type WireSchema } from './lower/index.ts';
import { getAlternatives } from './normalize/flatten.ts';
import { normalizeSchema } from './normalize/index.ts';
import { type Document, InvalidSchemaError, type Node } from './normalize/node.ts';
import { runWithPatternBudget, UndecidedPatternError } from './pattern/bounded-regexp.ts';
import { createValidator, type Validator } from './validate/index.ts';
import { canMatchNatively } from './validate/native-patterns.ts';
import { type RepairResult, repairValue } from './validate/repair.ts';
import type { Predicate } from './validate/subschemas.ts';
import { formatValidationErrors } from './validate/validation-errors.ts';

/** The validated and possibly repaired value, or the validation errors. */
export type ValidationResult = RepairResult | { readonly problem: string };

/** The data derived from one JSON Schema. `lowered` is filled lazily, per dialect. */
interface NormalizedSchema {
  readonly root: Node;
  readonly notes: readonly Note[];
  readonly validator: Validator;
  readonly objects: CompiledSchema['objects'];
  readonly lowered: WeakMap<Dialect, WireSchema | UnsupportedSchemaError>;
}

function createNormalizedSchema({ root, defs, notes }: Document & Pick<NormalizedSchema, 'notes'>): NormalizedSchema {
  const types = root.type === 'object' ? ['object'] : getAlternatives(root, defs).map(({ type }) => type);
  const acceptsObjects = types.some((type) => !type || type === 'object');
  const objects = !acceptsObjects ? 'never' : types.every((type) => type === 'object') ? 'only' : 'too';
  return { root, notes, validator: createValidator(defs), objects, lowered: new WeakMap() };
}

/** A source schema, normalized once and reused for lowering and validation. */
export class CompiledSchema {
  /** Whether the schema accepts only objects, objects and other values, or no objects. */
  readonly objects: 'only' | 'too' | 'never';
  readonly #normalized: NormalizedSchema;
  readonly #isAcceptedBySourceSchema: Predicate | undefined;
  #wrapped: CompiledSchema | undefined;

  /** `isAcceptedBySourceSchema` runs a Standard Schema, which may accept a value that its JSON Schema does not. */
  constructor(normalized: NormalizedSchema, isAcceptedBySourceSchema: Predicate | undefined) {
    this.objects = normalized.objects;
    this.#normalized = normalized;
    this.#isAcceptedBySourceSchema = isAcceptedBySourceSchema;
  }

  /** This schema as the property `value` of an object, for schemas that accept non-object values. */
  get wrapped(): CompiledSchema {
    const { root: value, validator, notes } = this.#normalized;
    const root: Node = { type: 'object', properties: { value }, required: ['value'], additionalProperties: false };
    const isAccepted = this.#isAcceptedBySourceSchema;
    this.#wrapped ??= new CompiledSchema(
      createNormalizedSchema({ root, defs: validator.defs, notes }),
      isAccepted && ((wrapper) => isObject(wrapper) && wrapper.value !== undefined && isAccepted(wrapper.value)),
    );
    return this.#wrapped;
  }

  lowerToDialect(dialect: Dialect): WireSchema | UnsupportedSchemaError {
    const { root, validator, notes, lowered } = this.#normalized;
    let wireSchema = lowered.get(dialect);
    if (!wireSchema) {
      wireSchema = lowerSchema(root, validator, dialect, [...notes]);
      lowered.set(dialect, wireSchema);
    }
    return wireSchema;
  }

  /** Validates `value`, after applying unambiguous repairs. */
  validate(value: Json): ValidationResult {
    // A Standard Schema later repeats each match on the native engine, which does not memoize.
    const canMemoize = !this.#isAcceptedBySourceSchema;
    const result = runWithPatternBudget(() => this.#validateAndRepair(value), canMemoize);
    return result instanceof UndecidedPatternError ? { problem: result.message } : result;
  }

  #validateAndRepair(value: Json): ValidationResult {
    const { root, validator } = this.#normalized;
    if (validator.accepts(root, value)) return { value, repairs: [] };
    const repaired = repairValue(root, value, validator);
    if (validator.accepts(root, repaired.value)) return repaired;
    const isAccepted = this.#isAcceptedBySourceSchema;
    if (isAccepted && canMatchNatively({ root, defs: validator.defs }, repaired.value) && isAccepted(repaired.value))
      return repaired;
    return { problem: formatValidationErrors(root, repaired.value, validator) };
  }
}

const NO_PARAMETERS = { type: 'object', properties: {} };
const identityCache = new WeakMap<object, { readonly compiled: CompiledSchema; readonly snapshot?: Snapshot } | null>();
const contentCache = new SchemaContentCache<NormalizedSchema>();

/** Compiles `schema`. Results are cached by identity (while the object is not mutated) and by content. */
export function compileSchema(schema: Schema = NO_PARAMETERS): CompiledSchema {
  const cached = identityCache.get(schema);
  if (cached && (!cached.snapshot || isUnchanged(cached.snapshot))) return cached.compiled;

  const source = toJsonSchema(schema);
  if (!isObject(source)) throw new InvalidSchemaError('', 'expected JSON Schema, TypeBox or a Standard Schema');
  const snapshot = createSnapshot(source);
  const shared = contentCache.get(snapshot);
  const normalized = shared ?? createNormalizedSchema(normalizeSchema(source));
  if (!shared) contentCache.set(snapshot, normalized);
  const isAccepted = hasStandardValidator(schema) ? (value: Json) => validateSync(schema, value) : undefined;
  const compiled = new CompiledSchema(normalized, isAccepted);
  // A copy of a cached schema is usually used once, and an entry would retain it until the next major GC. Store a full
  // entry only on its second use.
  if (shared && cached === undefined) identityCache.set(schema, null);
  // Standard Schemas are immutable, so only JSON Schema needs a snapshot.
  else identityCache.set(schema, { compiled, snapshot: source === schema ? snapshot : undefined });
  return compiled;
}

type StandardProps = Partial<StandardSchemaV1.Props & StandardJSONSchemaV1.Props>;

const getStandardProps = (schema: Schema | undefined): StandardProps | undefined =>
  (schema as { '~standard'?: StandardProps } | undefined)?.['~standard'];

/** Converts a Standard Schema to JSON Schema. Any other `schema` is returned unchanged. */
export function toJsonSchema(schema: Schema = NO_PARAMETERS): object {
  const standard = getStandardProps(schema);
  if (!standard) return schema;
  if (!standard.jsonSchema) {
    throw new InvalidSchemaError(
      '',
      `this version of ${standard.vendor} does not support conversion to JSON Schema. Upgrade it (Zod needs 4.2, and not zod/mini), or pass JSON Schema`,
    );
  }
  try {
    return standard.jsonSchema.input({ target: 'draft-2020-12' });
  } catch (error) {
    throw new InvalidSchemaError('', `${standard.vendor} cannot express it as JSON Schema: ${getErrorMessage(error)}`);
  }
}

/**
 * Converts an `InvalidSchemaError` to an `invalid_tool` error that names `owner`. Other errors are returned unchanged.
 */
export const toInvalidToolError = (owner: string, error: unknown): unknown =>
  error instanceof InvalidSchemaError
    ? new ToolwireError('invalid_tool', `${owner} has an invalid schema ${error.message}.`)
    : error;

/** Whether `schema` has a Standard Schema validator, which may apply defaults and transforms. */
export const hasStandardValidator = (schema: Schema | undefined): boolean =>
  getStandardProps(schema)?.validate !== undefined;

/**
 * The generated JSON Schema can be stricter than the Standard Schema: it omits regex flags and transforms such as
 * `trim`.
 */
function validateSync(schema: Schema, value: Json): boolean {
  try {
    const result = getStandardProps(schema)?.validate?.(cloneJson(value));
    if (!(result instanceof Promise)) return result !== undefined && !result.issues;
    result.catch(() => {});
  } catch {}
  return false;
}

/** Runs the Standard Schema validator of `schema`, including its defaults and transforms. */
export async function runStandardValidator(
  schema: Schema | undefined,
  value: unknown,
): Promise<{ value: unknown } | { problem: string }> {
  const result = (await getStandardProps(schema)?.validate?.(value)) ?? { value };
  if (!result.issues) return { value: result.value };
  const problems = Array.from(result.issues, ({ path = [], message }) => {
    const segments = Array.from(path, (segment) => String(typeof segment === 'object' ? segment.key : segment));
    return segments.length ? `${segments.join('/')}: ${message}` : message;
  });
  return { problem: problems.join('. ') };
}
