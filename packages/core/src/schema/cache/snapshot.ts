import { appendPointer, hasToJson } from '../../util/json.ts';
import { LIMITS } from '../../util/limits.ts';
import { InvalidSchemaError } from '../normalize/node.ts';

/**
 * Each object and array of a schema, followed by its direct members, in one flat array. Comparing against it is many
 * times faster than serializing, so every request can check that a cached schema was not mutated.
 */
export type Snapshot = readonly unknown[];

type Container = Readonly<Record<string, unknown>>;

const END = Symbol();
/** Terminates an object with `toJSON`, whose JSON can change while its keys do not. It never compares as unchanged. */
const VOLATILE_END = Symbol();

/** Records `schema`. Throws `InvalidSchemaError` if it exceeds `LIMITS` or is not JSON. */
export function createSnapshot(schema: object): Snapshot {
  const tokens: unknown[] = [];
  const path: (string | number)[] = [];
  let size = 0;

  const recordContainer = (container: Container): void => {
    // The internals of a Standard Schema would be parsed as unknown keywords. The result of `z.toJSONSchema` also has
    // `~standard`, but is a plain object.
    if (Object.getPrototypeOf(container) !== Object.prototype && container['~standard']) {
      const problem =
        'a Standard Schema cannot be nested in plain JSON Schema. Build the enclosing schema with the same library, as in z.object()';
      throw new InvalidSchemaError(path.reduce(appendPointer, ''), problem);
    }
    if (typeof container === 'function') return;
    if (path.length >= LIMITS.schemaDepth) {
      const problem = `it is nested more than ${LIMITS.schemaDepth} levels deep, or contains itself (use $ref for recursion)`;
      throw new InvalidSchemaError(`/${path.slice(0, 6).join('/')}/…`, problem);
    }
    const isArray = Array.isArray(container);
    const start = tokens.push(container);
    if (isArray) for (const item of container) tokens.push(item);
    else for (const key in container) tokens.push(key, container[key]);
    const end = tokens.push(hasToJson(container) ? VOLATILE_END : END) - 1;
    size += isArray ? end - start : (end - start) / 2;
    if (size >= LIMITS.schemaSize)
      throw new InvalidSchemaError('', `it contains more than ${LIMITS.schemaSize} values`);

    for (let index = start; index < end; index++) {
      const token = tokens[index];
      const isContainer = typeof token === 'function' || (typeof token === 'object' && token !== null);
      if (!isContainer && typeof token !== 'bigint') continue;
      path.push(isArray ? index - start : (tokens[index - 1] as string));
      if (!isContainer) throw new InvalidSchemaError(path.reduce(appendPointer, ''), 'JSON has no BigInt');
      recordContainer(token as Container);
      path.pop();
    }
  };
  recordContainer(schema as Container);
  return tokens;
}

/** Whether every object and array in the snapshot still has the recorded members. */
export function isUnchanged(tokens: Snapshot): boolean {
  for (let index = 0; index < tokens.length; ) {
    const container = tokens[index++] as Container;
    if (Array.isArray(container)) {
      for (const item of container) if (tokens[index++] !== item) return false;
    } else {
      for (const key in container) if (tokens[index++] !== key || tokens[index++] !== container[key]) return false;
    }
    if (tokens[index++] !== END) return false;
  }
  return true;
}
