import type { Json } from '@toolwire/core';
import { isObject, setOwnProperty } from '@toolwire/core/internal';
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument, type Scalar, type YAMLMap } from 'yaml';
import {
  type DataPath,
  describeDuplicateKey,
  MAX_DEPTH,
  MAX_DEPTH_MESSAGE,
  NOT_FINITE_MESSAGE,
  type ParsedDocument,
  type ThrowSyntaxError,
} from './syntax.ts';
import { getYamlHint, NO_BREAK_SPACE_HINT } from './syntax-hints.ts';

const MAX_EXPANDED_SIZE = 64 * 2 ** 20;

/** Parses one YAML 1.2 document, with anchors and `<<` merges. */
export function parseYaml(text: string, throwSyntaxError: ThrowSyntaxError): ParsedDocument {
  // `uniqueKeys` is disabled because the library's duplicate key check takes quadratic time.
  const options = {
    schema: 'core',
    resolveKnownTags: false,
    intAsBigInt: true,
    uniqueKeys: false,
    prettyErrors: false,
  };
  const { contents, errors, warnings } = parseDocument(text, options);
  // An unknown tag is only a warning, but `text: !important` would silently drop `!important`.
  const error = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error?.code === 'MULTIPLE_DOCS')
    throwSyntaxError(error.pos[0], 'A second YAML document begins here. A file must contain one document.');
  if (error)
    throwSyntaxError(error.pos[0], `This is not valid YAML: ${error.message}.${getYamlHint(text, error.pos[0])}`);
  const unsafeIntegers = new Set<string>();
  return {
    value: toJson(contents, unsafeIntegers, throwSyntaxError),
    unsafeIntegers,
    getOffset: (path) => findOffset(contents, path),
  };
}

const getKeyText = (key: Scalar): string => key.source ?? String(key.value);

// Replaces the library's `toJS`, whose limit of 100 aliases per anchor rejects valid files, with a limit on expanded
// size.
function toJson(root: ParsedNode | null, unsafeIntegers: Set<string>, throwSyntaxError: ThrowSyntaxError): Json {
  const anchors = new Map<string, { value: Json; size: number; height: number }>();
  // Aliases share the value of their anchor, so these measure the size and depth after expansion.
  let size = 0;
  let maxDepth = 0;

  function convertNode(node: ParsedNode | null, depth: number): Json {
    if (!node) return null;
    const [start, end] = node.range;
    const anchor = isAlias(node) ? anchors.get(node.source) : undefined;
    const previous = { size, maxDepth };
    size += anchor?.size ?? (isScalar(node) ? end - start : 1);
    maxDepth = depth + (anchor?.height ?? 0);
    if (maxDepth > MAX_DEPTH) throwSyntaxError(start, MAX_DEPTH_MESSAGE);
    if (size > MAX_EXPANDED_SIZE) throwSyntaxError(start, 'The aliases in this file expand to more than 64 MiB.');

    let value: Json;
    if (isScalar(node)) value = convertScalar(node);
    else if (isSeq(node)) value = node.items.map((item) => convertNode(item as ParsedNode, depth + 1));
    else if (!isAlias(node)) value = convertMapping(node, depth);
    else if (anchor) value = anchor.value;
    else
      throwSyntaxError(start, `No anchor &${node.source} ends before this alias. If it is a string, put it in quotes.`);
    if (node.anchor) anchors.set(node.anchor, { value, size: size - previous.size, height: maxDepth - depth });
    maxDepth = Math.max(maxDepth, previous.maxDepth);
    return value;
  }

  function convertMapping(node: YAMLMap.Parsed, depth: number): Json {
    const object: Record<string, Json> = {};
    const seenKeys = new Set<string>();
    for (const { key, value } of node.items) {
      if (!isScalar(key))
        throwSyntaxError((key ?? node).range[0], 'A key must be a scalar. If this is a string, put it in quotes.');
      const name = getKeyText(key);
      // No-break spaces are not indentation in YAML, so the key would silently move to an outer mapping.
      if (key.type === 'PLAIN' && name.startsWith('\u00a0')) throwSyntaxError(key.range[0], NO_BREAK_SPACE_HINT);
      if (seenKeys.has(name)) throwSyntaxError(key.range[0], describeDuplicateKey(name));
      seenKeys.add(name);
      size += name.length + 1;
      const converted = convertNode(value, depth + 1);
      if (name !== '<<' || key.type !== 'PLAIN') setOwnProperty(object, name, converted);
      else for (const source of [converted].flat()) mergeMapping(object, source, key.range[0]);
    }
    return object;
  }

  function mergeMapping(object: Record<string, Json>, source: unknown, offset: number): void {
    if (!isObject(source)) throwSyntaxError(offset, 'Only mappings can be merged with <<.');
    for (const [name, value] of Object.entries(source))
      if (!Object.hasOwn(object, name)) setOwnProperty(object, name, value);
  }

  function convertScalar({ value, range }: Scalar.Parsed): Json {
    if (typeof value === 'bigint') {
      if (Number.isSafeInteger(Number(value))) return Number(value);
      unsafeIntegers.add(String(value));
      return String(value);
    }
    if (typeof value === 'number' && !Number.isFinite(value)) throwSyntaxError(range[0], NOT_FINITE_MESSAGE);
    return value as Json;
  }

  return convertNode(root, 0);
}

function findOffset(root: ParsedNode | null, path: DataPath): number {
  let node = root;
  let offset = root?.range[0] ?? 0;
  for (const segment of path) {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && getKeyText(key) === String(segment))
      : undefined;
    const item = isSeq(node) ? (node.items[Number(segment)] as ParsedNode | undefined) : undefined;
    offset = (pair?.key ?? item)?.range[0] ?? offset;
    node = pair?.value ?? item ?? null;
  }
  return offset;
}
