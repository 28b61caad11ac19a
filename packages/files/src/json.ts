import type { Json } from '@toolwire/core';
import { isUnsafeInteger, setOwnProperty } from '@toolwire/core/internal';
import { findNodeAtLocation, type Node, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import {
  type DataPath,
  describeDuplicateKey,
  MAX_DEPTH,
  MAX_DEPTH_MESSAGE,
  NOT_FINITE_MESSAGE,
  type ParsedDocument,
  type ThrowSyntaxError,
} from './syntax.ts';
import { getJsonHint } from './syntax-hints.ts';

const PARSE_OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** Parses JSON with optional comments and trailing commas. */
export function parseJson(text: string, throwSyntaxError: ThrowSyntaxError): ParsedDocument {
  const root: Json[] = [];
  const containerStack: (Json[] | Record<string, Json>)[] = [root];
  const unsafeIntegers = new Set<string>();
  let key = '';

  const addValue = (value: Json): void => {
    const parent = containerStack.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else setOwnProperty(parent, key, value);
  };
  const pushContainer = (container: Json[] | Record<string, Json>, offset: number): void => {
    addValue(container);
    if (containerStack.push(container) > MAX_DEPTH + 1) throwSyntaxError(offset, MAX_DEPTH_MESSAGE);
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => pushContainer({}, offset),
      onArrayBegin: (offset) => pushContainer([], offset),
      onObjectEnd: () => void containerStack.pop(),
      onArrayEnd: () => void containerStack.pop(),
      onObjectProperty(name, offset) {
        if (Object.hasOwn(containerStack.at(-1) ?? root, name)) throwSyntaxError(offset, describeDuplicateKey(name));
        key = name;
      },
      onLiteralValue(value, offset, length) {
        const digits = typeof value === 'number' ? text.slice(offset, offset + length) : '';
        if (isUnsafeInteger(digits)) unsafeIntegers.add(digits);
        else if (digits && !Number.isFinite(value)) throwSyntaxError(offset, NOT_FINITE_MESSAGE);
        addValue(unsafeIntegers.has(digits) ? digits : value);
      },
      onError(code, offset) {
        const description = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        throwSyntaxError(offset, `This is not valid JSON: ${description.toLowerCase()}.${getJsonHint(text, offset)}`);
      },
    },
    PARSE_OPTIONS,
  );

  let tree: Node | undefined;
  return {
    value: root[0] ?? null,
    unsafeIntegers,
    getOffset(path) {
      tree ??= parseTree(text, [], PARSE_OPTIONS);
      return tree ? findOffset(tree, path) : 0;
    },
  };
}

function findOffset(tree: Node, path: DataPath): number {
  let node = tree;
  for (const segment of path) {
    const child = findNodeAtLocation(node, [node.type === 'array' ? Number(segment) : String(segment)]);
    if (!child) break;
    node = child;
  }
  return (node.parent?.type === 'property' ? node.parent : node).offset;
}
