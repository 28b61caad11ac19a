import { createAlias } from '../../util/aliases.ts';
import { formatValue, isArray, isObject, type Json, mapValues, setOwnProperty } from '../../util/json.ts';
import { type Document, mapChildren, type Node, walkDocument } from '../normalize/node.ts';
import type { Codec } from './codec.ts';
import type { LoweringContext } from './keywords.ts';

type Renames = ReadonlyMap<string, string>;

/** Replaces each property key that fails `dialect.propertyKey` with one alias, throughout the document. */
export function aliasKeys(document: Document, { dialect, notes }: LoweringContext): Document & { codec?: Codec } {
  const validPattern = dialect.propertyKey;
  if (!validPattern) return document;
  const keys = new Set<string>();
  walkDocument(document, (node) => {
    for (const key of Object.keys(node.properties ?? {})) keys.add(key);
  });

  const aliases = new Map<string, string>();
  for (const key of [...keys].filter((name) => !validPattern.test(name))) {
    const alias = createAlias(key, keys);
    keys.add(alias);
    aliases.set(key, alias);
    notes.push({ code: 'name_aliased', path: '', message: `The key ${formatValue(key)} is sent as ${alias}.` });
  }
  if (!aliases.size) return document;

  const originals = new Map([...aliases].map(([key, alias]) => [alias, key]));
  return {
    root: renameInSchema(document.root, aliases),
    defs: mapValues(document.defs, (def) => renameInSchema(def, aliases)),
    codec: { encode: (value) => renameInValue(value, aliases), decode: (value) => renameInValue(value, originals) },
  };
}

function renameKeys<T>(object: Readonly<Record<string, T>>, renames: Renames, map: (value: T) => T): Record<string, T> {
  const renamed: Record<string, T> = {};
  for (const [key, value] of Object.entries(object)) setOwnProperty(renamed, renames.get(key) ?? key, map(value));
  return renamed;
}

function renameInValue(value: Json, renames: Renames): Json {
  if (isArray(value)) return value.map((item) => renameInValue(item, renames));
  return isObject(value) ? renameKeys(value, renames, (member) => renameInValue(member, renames)) : value;
}

function renameInSchema(source: Node, renames: Renames): Node {
  const node = mapChildren(source, '', (child) => renameInSchema(child, renames));
  const renameAll = (names: string[]): string[] => names.map((name) => renames.get(name) ?? name);
  if (node.required) node.required = renameAll(node.required);
  if (node.dependentRequired)
    node.dependentRequired = renameKeys(node.dependentRequired as Record<string, string[]>, renames, renameAll);
  for (const keyword of ['properties', 'dependentSchemas']) {
    if (node[keyword]) node[keyword] = renameKeys(node[keyword] as Node, renames, (child) => child);
  }
  for (const keyword of ['enum', 'const', 'default', 'examples']) {
    if (node[keyword]) node[keyword] = renameInValue(node[keyword] as Json, renames);
  }
  return node;
}
