import type { Json, JsonObject } from '@toolwire/core';
import { getOwnProperty, isArray, isObject, tryParseJson } from '@toolwire/core/internal';

const getJsonType = (value: Json): string => (value === null ? 'null' : isArray(value) ? 'array' : typeof value);

const PYTHON_CONSTANTS = { True: 'true', False: 'false', None: 'null' };

/** The subschemas that may apply to one value, which decide its type in syntaxes that write every value as text. */
export class ValueSchema {
  readonly #root: JsonObject | undefined;
  readonly #nodes = new Set<JsonObject>();

  constructor(root: JsonObject | undefined, schemas: readonly (Json | undefined)[] = [root]) {
    this.#root = root;
    const addNode = (schema: Json | undefined): void => {
      if (isObject(schema)) this.#nodes.add(schema);
    };
    schemas.forEach(addNode);
    // Iteration also visits the nodes that it adds.
    for (const { $ref, anyOf, oneOf, allOf } of this.#nodes) {
      for (const branches of [anyOf, oneOf, allOf]) if (isArray(branches)) branches.forEach(addNode);
      if (typeof $ref === 'string') addNode(this.#resolveRef($ref));
    }
  }

  getProperty(key: string): ValueSchema {
    return this.#getChild(({ properties, additionalProperties }) => [
      (isObject(properties) ? getOwnProperty(properties, key) : undefined) ?? additionalProperties,
    ]);
  }

  getItem(index: number): ValueSchema {
    return this.#getChild(({ prefixItems, items }) => [
      (isArray(prefixItems) ? prefixItems[index] : undefined) ?? items,
    ]);
  }

  /** The permitted JSON types. The set is empty if the schema names none. */
  getTypes(): Set<Json> {
    return new Set(
      this.#nodes.values().flatMap((node) => {
        const values = isArray(node.enum) ? node.enum : node.const === undefined ? undefined : [node.const];
        const types = values?.map(getJsonType) ?? (isArray(node.type) ? node.type : node.type ? [node.type] : []);
        return types.map((type) => (type === 'integer' ? 'number' : type));
      }),
    );
  }

  /** Returns `text` as JSON text. It is a string unless it parses as a permitted type, or no string is permitted. */
  encodeValue(text: string): string {
    const json = getOwnProperty(PYTHON_CONSTANTS, text.trim()) ?? text.trim();
    const value = tryParseJson(json);
    const types = this.getTypes();
    const type =
      value === undefined || json[0] === '"' ? undefined : /^[-\d]/.test(json) ? 'number' : getJsonType(value);
    const isFiniteValue = type !== 'number' || Number.isFinite(Number(json));
    return type && isFiniteValue && (types.has(type) || !types.has('string')) ? json : JSON.stringify(text);
  }

  #getChild(getSchemas: (node: JsonObject) => (Json | undefined)[]): ValueSchema {
    return new ValueSchema(this.#root, [...this.#nodes].flatMap(getSchemas));
  }

  /** Lowered schemas have only local references. */
  #resolveRef(ref: string): Json | undefined {
    let node: Json | undefined = this.#root;
    for (const key of ref.split('/').slice(1)) node = isObject(node) ? getOwnProperty(node, key) : undefined;
    return node;
  }
}
