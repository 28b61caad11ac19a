import type { Dialect } from '../../types/dialect.ts';
import type { Note } from '../../types/reply.ts';
import type { JsonObject } from '../../util/json.ts';
import { flattenNode, mergeUnionBranches } from '../normalize/flatten.ts';
import { attachDefs, type Document, type Node, omitKeywords, walkDocument } from '../normalize/node.ts';
import { UndecidedPatternError } from '../pattern/bounded-regexp.ts';
import type { Validator } from '../validate/index.ts';
import { summarizeBranch } from '../validate/validation-errors.ts';
import { UnsupportedSchemaError } from './closed/context.ts';
import { lowerClosed } from './closed/index.ts';
import { type Codec, composeCodecs } from './codec.ts';
import { aliasKeys } from './key-aliases.ts';
import { appendDescription, keepSupportedKeywords, type LoweringContext } from './keywords.ts';
import { lowerOpen } from './open.ts';
import { formatRootUnionHint } from './prompt-text.ts';

/** A schema lowered to one dialect. */
export interface WireSchema {
  readonly schema: JsonObject;
  readonly codec?: Codec;
  /** The root description, if the dialect has `dropsRootDescription`. */
  readonly description?: string;
  /** Paths are relative to the schema. */
  readonly notes: readonly Note[];
  /** The counts of optional and union-typed properties, which some providers limit per request. */
  readonly optionals: number;
  readonly unions: number;
}

const MAX_SERIALIZED_DEF_CHARACTERS = 50_000;

/** Lowers `root` to `dialect`. Returns an `UnsupportedSchemaError` if the dialect cannot express it. */
export function lowerSchema(
  root: Node,
  validator: Validator,
  dialect: Dialect,
  notes: Note[],
): WireSchema | UnsupportedSchemaError {
  const context: LoweringContext = { dialect, defs: validator.defs, notes, quota: MAX_SERIALIZED_DEF_CHARACTERS };
  const objectRoot = toObjectRoot(root, context);
  let lowered: Document & { codec?: Codec };
  try {
    lowered = dialect.closed
      ? lowerClosed(objectRoot, context, dialect.closed, validator)
      : lowerOpen(objectRoot, context);
  } catch (error) {
    if (error instanceof UnsupportedSchemaError) return error;
    if (error instanceof UndecidedPatternError) return new UnsupportedSchemaError(error.message);
    throw error;
  }
  const aliased = aliasKeys(lowered, context);
  const description = dialect.dropsRootDescription ? aliased.root.description : undefined;
  return {
    schema: attachDefs(
      description ? omitKeywords(aliased.root, 'description') : aliased.root,
      aliased.defs,
    ) as JsonObject,
    codec: aliased === lowered ? lowered.codec : composeCodecs(lowered.codec, aliased.codec),
    description,
    notes: context.notes,
    ...countProperties(aliased),
  };
}

/**
 * Every provider requires an object schema at the root. A root union is kept only for a closed dialect, which wraps it.
 */
function toObjectRoot(source: Node, context: LoweringContext): Node {
  const { defs, dialect, notes } = context;
  const flat: Node = { ...flattenNode(source, defs), type: 'object' };
  if (source.allOf) notes.push({ code: 'schema_rewritten', path: '', message: 'allOf at the root is merged.' });
  const branches = flat.anyOf ?? flat.oneOf;
  if (branches && dialect.closed && !flat.properties) return flat;

  let root = flat;
  if (branches) {
    notes.push({
      code: 'checked_locally',
      path: '',
      message: 'Only toolwire enforces the union at the root; its branches are merged.',
    });
    root = appendDescription(
      mergeUnionBranches(flat, defs),
      formatRootUnionHint(branches.map((branch) => summarizeBranch(branch, defs))),
    );
  }
  const { enum: values, const: value, not, description } = root;
  if (values || value || not) {
    const restated = keepSupportedKeywords({ description, enum: values, const: value, not }, '', context, [
      'enum',
      'const',
      'not',
    ]);
    root = { ...omitKeywords(root, 'enum', 'const', 'not'), ...restated };
  }
  return { type: 'object', ...root, properties: root.properties ?? {} };
}

function countProperties(document: Document): { optionals: number; unions: number } {
  const counts = { optionals: 0, unions: 0 };
  walkDocument(document, (node) => {
    const required = new Set(node.required);
    for (const [key, child] of Object.entries(node.properties ?? {})) {
      if (!required.has(key)) counts.optionals++;
      if (child.anyOf || Array.isArray(child.type)) counts.unions++;
    }
  });
  return counts;
}
