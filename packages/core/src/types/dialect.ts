/**
 * The JSON Schema subset that one provider accepts in one mode. An empty dialect accepts everything except a root
 * union.
 */
export interface Dialect {
  /** The supported keywords. Others are rewritten, or moved into the description and validated locally. */
  readonly keywords?: readonly string[];
  /** The supported values of `format`. */
  readonly formats?: readonly string[];
  /** Matches unsupported values of `pattern`. */
  readonly badPattern?: RegExp;
  /** The maximum supported `minItems`. */
  readonly maxMinItems?: number;
  /** Matches valid property keys. Other keys are aliased. */
  readonly propertyKey?: RegExp;
  /** Whether `$ref` must have no sibling keywords. */
  readonly bareRefs?: boolean;
  /** Whether every array must have `items`. */
  readonly needsItems?: boolean;
  /** Whether the provider ignores the root description, so it must be appended to the tool description. */
  readonly dropsRootDescription?: boolean;
  /** Set if every object must be closed and every value typed. Values are then converted by a codec. */
  readonly closed?: ClosedRules;
}

/** The additional constraints of a dialect that requires closed objects. */
export interface ClosedRules {
  /** Whether a property may be omitted from `required`. */
  readonly optionals: boolean;
  readonly recursion: boolean;
  /** The maximum object nesting depth. Deeper values are encoded as JSON strings. */
  readonly maxDepth?: number;
  readonly maxProperties?: number;
  readonly maxEnumValues?: number;
  /** The maximum total characters in one enum. */
  readonly maxEnumLength?: number;
  /** The maximum total characters in all keys and enum values. */
  readonly maxLength?: number;
}

/** Matches a regular expression that contains a lookahead or lookbehind. */
export const LOOKAROUND: RegExp = /\(\?<?[=!]/;

export const supportsKeyword = (dialect: Dialect, keyword: string): boolean =>
  dialect.keywords?.includes(keyword) ?? true;
