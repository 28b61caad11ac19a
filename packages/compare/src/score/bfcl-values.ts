// The rules by which the Berkeley Function Calling Leaderboard compares one argument with its accepted values.
import type { Json, JsonObject } from '@toolwire/core';
import { getOwnProperty, isArray, isJsonEqual, isObject } from '@toolwire/core/internal';

type TypePredicate = (value: Json) => boolean;

const isString: TypePredicate = (value) => typeof value === 'string';
const isNumber: TypePredicate = (value) => typeof value === 'number';
const TYPE_PREDICATES: Readonly<Record<string, TypePredicate>> = {
  string: isString,
  any: isString,
  integer: Number.isInteger,
  float: isNumber,
  boolean: (value) => typeof value === 'boolean',
  array: isArray,
  tuple: isArray,
  dict: isObject,
};

const getValueType = (schema: Json | undefined): TypePredicate | undefined =>
  isObject(schema) ? getOwnProperty(TYPE_PREDICATES, String(schema.type)) : undefined;

/** Returns the type of the ground truth if it differs from the declared type, such as a variable name for an array. */
function getGroundTruthType(isDeclaredType: TypePredicate, accepted: readonly Json[]): TypePredicate | undefined {
  const first = accepted.find((value) => value !== '');
  if (first === undefined || isDeclaredType(first)) return undefined;
  return Object.values(TYPE_PREDICATES).find((isType) => isType(first)) ?? ((value) => value === null);
}

const isEitherType = (value: Json, isDeclaredType: TypePredicate, accepted: readonly Json[]): boolean =>
  isDeclaredType(value) || (getGroundTruthType(isDeclaredType, accepted)?.(value) ?? false);

/** Whether `value` has the declared type or the type of the ground truth. Array items are checked to a depth of one. */
export function hasType(value: Json, schema: JsonObject, accepted: readonly Json[]): boolean {
  const isDeclaredType = getValueType(schema);
  if (!isDeclaredType) return true;
  const isItemType = getValueType(schema.items);
  if (isDeclaredType !== isArray || !isArray(value) || !isItemType)
    return isEitherType(value, isDeclaredType, accepted);
  return accepted.some(
    (acceptedItems) => !isArray(acceptedItems) || value.every((item) => isEitherType(item, isItemType, acceptedItems)),
  );
}

const normalizeValue = (value: Json): Json =>
  typeof value === 'string'
    ? value
        .replace(/[ ,./\-_*^]/g, '')
        .toLowerCase()
        .replaceAll("'", '"')
    : value;

const isEqualNormalized = (value: Json, accepted: Json): boolean =>
  isJsonEqual(normalizeValue(value), normalizeValue(accepted));

function isAcceptedObject(value: Json, accepted: Json): boolean {
  if (!isObject(value) || !isObject(accepted)) return false;
  const getChoices = (key: string): readonly Json[] => {
    const acceptedValues = getOwnProperty(accepted, key);
    return isArray(acceptedValues) ? acceptedValues : acceptedValues === undefined ? [] : [acceptedValues];
  };
  return (
    Object.entries(value).every(([key, member]) =>
      getChoices(key).some((choice) => isEqualNormalized(member, choice)),
    ) && Object.keys(accepted).every((key) => Object.hasOwn(value, key) || getChoices(key).includes(''))
  );
}

/** Whether `value`, which has passed `hasType`, matches one of `accepted`. */
export function isAccepted(value: Json, schema: JsonObject, accepted: readonly Json[]): boolean {
  const isDeclaredType = getValueType(schema);
  if (!isDeclaredType || getGroundTruthType(isDeclaredType, accepted))
    return accepted.some((choice) => isJsonEqual(value, choice));
  if (isObject(value)) return accepted.some((choice) => isAcceptedObject(value, choice));
  if (!isArray(value)) return accepted.some((choice) => isEqualNormalized(value, choice));
  const isAcceptedItem = getValueType(schema.items) === isObject ? isAcceptedObject : isEqualNormalized;
  return accepted.some((choice) => {
    const acceptedItems = choice === '' ? [] : choice;
    return (
      isArray(acceptedItems) &&
      acceptedItems.length === value.length &&
      value.every((item, index) => isAcceptedItem(item, acceptedItems[index] as Json))
    );
  });
}
