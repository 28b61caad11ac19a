// The descriptions and property keys that lowering writes into a schema. Do not change a byte of them: they are sent to
// the model and hashed into `origin.prefix`, so a change invalidates the signed reasoning of stored conversations and
// causes prompt cache misses.

/** The property that contains the undeclared keys of an object. */
export const EXTRAS_KEY = 'other_keys';
/** The property of the marker object that encodes an omitted nullable property. */
export const OMIT_KEY = 'omit';
/** The property that wraps a union at the root. */
export const ROOT_UNION_KEY = 'input';
/** The property that contains the items after the fixed prefix of a tuple. */
export const TUPLE_REST_KEY = 'rest';

export const formatTupleKey = (index: number): string => `item_${index + 1}`;
export const formatBranchKey = (index: number): string => `option_${index + 1}`;

export const EXTRAS_HINT = 'Any further keys of this object.';
export const MAP_HINT = 'A map, as a list of entries with distinct keys.';
export const ANY_JSON_HINT = 'Any JSON value, written as JSON text.';

export const formatJsonTextHint = (schemaJson: string): string => `JSON text that fits ${schemaJson}`;
export const formatOmitHint = (key: string): string =>
  `To leave this out, give {"${key}":true}. Give null only to set it to null.`;
export const formatRootUnionHint = (branchSummaries: readonly string[]): string =>
  `Give ${branchSummaries.join('; or ')}.`;
export const formatTruncatedRefHint = (defName = 'its parent'): string => `Has the shape of ${defName}.`;
