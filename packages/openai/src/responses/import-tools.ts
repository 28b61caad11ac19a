import type { DecodedTool, JsonObject, ToolCall, ToolChoice } from '@toolwire/core';
import { type MessageImporter, requireArrayField } from '@toolwire/core/adapter';
import { formatValue, getQualifiedName, isArray, omitNullish } from '@toolwire/core/internal';
import { importDeclaration } from './import-declaration.ts';
import type { ResponsesToolChoice } from './types.ts';

type UpdateEntry = { definition?: JsonObject; reference?: JsonObject };
export type ToolUpdate = { add?: UpdateEntry[]; remove?: JsonObject[]; replace?: UpdateEntry[] };

interface ToolEntry {
  /** A declaration of exactly one tool, inside its namespace if it has one. */
  readonly declaration: JsonObject;
  /** Undefined if the tool has no canonical form. */
  readonly tool: DecodedTool | undefined;
  isRemoved?: boolean;
}

/** Splits each namespace into one declaration per tool. */
const splitNamespaces = (declarations: readonly JsonObject[]): JsonObject[] =>
  declarations.flatMap<JsonObject>((declaration) =>
    declaration.type === 'namespace'
      ? requireArrayField(declaration.tools as JsonObject[], 'the tools of a namespace').map((tool) => ({
          ...declaration,
          tools: [tool],
        }))
      : declaration,
  );

const getMember = (declaration: JsonObject): JsonObject =>
  declaration.type === 'namespace' ? ((declaration.tools as JsonObject[])[0] as JsonObject) : declaration;

/** Identifies the tool of a declaration or reference. */
const getKey = ({ type, name, namespace, server_label }: JsonObject): string =>
  JSON.stringify([String(type).replace(/^web_search.*/, 'web_search'), server_label ?? name, namespace]);

const getDeclarationKey = (declaration: JsonObject): string =>
  getKey(
    declaration.type === 'namespace'
      ? { ...getMember(declaration), namespace: declaration.name as string }
      : declaration,
  );

function importTool(declaration: JsonObject): DecodedTool | undefined {
  const tool = importDeclaration(getMember(declaration));
  if (!tool || declaration.type !== 'namespace') return tool;
  return omitNullish({
    ...tool,
    namespace: declaration.name as string,
    namespaceDescription: declaration.description as string,
  });
}

/** Tracks the tools of a request through the items that add and remove them. */
export class ToolImporter {
  /** A duplicate in the top-level `tools` is kept, so that core reports it. */
  readonly #entries: ToolEntry[];
  readonly #indexByKey = new Map<string, number>();
  #names: Set<string> | undefined;

  constructor(declarations: readonly JsonObject[]) {
    this.#entries = splitNamespaces(declarations).map((declaration, index) => {
      this.#indexByKey.set(getDeclarationKey(declaration), index);
      return { declaration, tool: importTool(declaration) };
    });
  }

  readonly hasTool = (name: string, namespace?: string): boolean => {
    this.#names ??= new Set(this.#entries.flatMap(({ tool }) => (tool ? getQualifiedName(tool) : [])));
    return this.#names.has(getQualifiedName({ name, namespace }));
  };

  listTools(): DecodedTool[] {
    return this.#entries.flatMap(({ tool, isRemoved }) => (tool && !isRemoved ? tool : []));
  }

  listUnsupportedDeclarations(): JsonObject[] {
    return this.#entries.filter(({ tool, isRemoved }) => !tool && !isRemoved).map(({ declaration }) => declaration);
  }

  /** Adds or redefines tools, and returns the qualified names of those that are `deferred`. */
  addDeclarations(declarations: readonly JsonObject[], canDefer: boolean): string[] {
    this.#names = undefined;
    return splitNamespaces(declarations).flatMap((declaration) => {
      const index = this.#indexByKey.getOrInsert(getDeclarationKey(declaration), this.#entries.length);
      const previous = this.#entries[index];
      const isVisible = previous && !previous.isRemoved && !previous.tool?.deferred;
      const imported = importTool(declaration);
      const tool =
        imported && omitNullish({ ...imported, deferred: (canDefer && !isVisible && !imported.hosted) || undefined });
      this.#entries[index] = { declaration, tool };
      return tool?.deferred ? getQualifiedName(tool) : [];
    });
  }

  /** Applies the removals of `update`, and returns the declarations that it adds. */
  resolveUpdate({ add = [], remove = [], replace }: ToolUpdate): JsonObject[] {
    const added = (replace ?? add).flatMap<JsonObject>(
      ({ definition, reference = {} }) =>
        definition ?? this.#findEntries(reference).map(({ declaration }) => declaration),
    );
    const keptKeys = new Set(splitNamespaces(added).map(getDeclarationKey));
    const removed = replace
      ? this.#entries.filter(({ declaration }) => !keptKeys.has(getDeclarationKey(declaration)))
      : remove.flatMap((reference) => this.#findEntries(reference));
    for (const entry of removed) entry.isRemoved = true;
    return added;
  }

  importChoice(choice: ResponsesToolChoice, importer: MessageImporter): ToolChoice | undefined {
    if (typeof choice === 'string') return choice;
    const references = (choice.type === 'allowed_tools' ? choice.tools : [choice]) as JsonObject[];
    const names = references.flatMap((reference) => {
      if (reference.type === 'function' || reference.type === 'custom')
        return getQualifiedName(reference as { name: string });
      const entries = this.#findEntries(reference);
      return entries.length ? entries.map(({ tool }) => tool && getQualifiedName(tool)) : undefined;
    });
    if (!names.every((name) => name !== undefined))
      return void importer.skipUnsupported(`the tool_choice ${formatValue(choice)}`);
    return choice.type === 'allowed_tools'
      ? { allowed: names, required: choice.mode === 'required' }
      : { name: names[0] as string };
  }

  #findEntries(reference: JsonObject): ToolEntry[] {
    if (reference.type === 'namespace')
      return this.#entries.filter(
        ({ declaration }) => declaration.type === 'namespace' && declaration.name === reference.name,
      );
    const entry = this.#entries[this.#indexByKey.get(getKey(reference)) ?? -1];
    return entry ? [entry] : [];
  }
}

/** Returns a function that finds the `kind` of a call's tool in a request body, or `'tool_search'` for the client's search. */
export function readToolKinds({ tools, input }: JsonObject): (call: ToolCall) => string | undefined {
  const declarations = [{ tools } as JsonObject, ...(isArray(input) ? (input as JsonObject[]) : [])].flatMap((item) => {
    if (!item.tools || item.type === 'mcp_list_tools') return [];
    const { add, replace = add } = item.tools as ToolUpdate;
    return isArray(item.tools)
      ? (item.tools as JsonObject[])
      : (replace ?? []).flatMap<JsonObject>(({ definition }) => definition ?? []);
  });
  const kinds = new Map<string, string | undefined>();
  for (const declaration of splitNamespaces(declarations)) {
    const tool = declaration.type === 'function' ? undefined : importTool(declaration);
    if (tool)
      kinds.set(
        getQualifiedName(tool),
        declaration.type === 'tool_search' ? 'tool_search' : tool.textInput ? 'text_input' : tool.builtIn?.type,
      );
  }
  return (call) => kinds.get(getQualifiedName(call));
}
