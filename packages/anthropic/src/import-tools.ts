import type { DecodedRequest, JsonObject } from '@toolwire/core';
import type { HostedToolType } from '@toolwire/core/adapter';
import { isObject, omitNullish } from '@toolwire/core/internal';
import { COMPUTER_TOOLSET } from './tool-types.ts';
import { BASH_DEFINITION } from './tools/bash.ts';
import { type Display, getComputerDefinition } from './tools/computer.ts';
import { MEMORY_DEFINITION } from './tools/memory.ts';
import { TEXT_EDITOR_DEFINITION } from './tools/text-editor.ts';

type DecodedTool = DecodedRequest['tools'][number];

/** The canonical form of `declaration`, or `undefined` if it has none. Fields without one become `providerOptions`. */
export function decodeTool(declaration: JsonObject): DecodedTool | undefined {
  const { cache_control: _, type, name, ...fields } = omitNullish(declaration) as JsonObject;
  const addOptions = (tool: object, options: object): DecodedTool =>
    omitNullish({
      ...tool,
      providerOptions: Object.keys(options).length ? { anthropic: options } : undefined,
    }) as DecodedTool;

  if ((type ?? 'custom') === 'custom') {
    const { description, input_schema: parameters, strict, ...options } = fields;
    return addOptions({ name, description, parameters, strict }, options);
  }
  const hostedType = /^(web_search|web_fetch|code_execution)_\d+$/.exec(String(type))?.[1] as
    | HostedToolType
    | undefined;
  if (hostedType) {
    const {
      allowed_domains: allowedDomains,
      blocked_domains: blockedDomains,
      max_uses: maxUses,
      user_location,
      ...rest
    } = fields;
    const userLocation = isObject(user_location) ? omitNullish({ ...user_location, type: null }) : undefined;
    const options = omitNullish({ allowedDomains, blockedDomains, maxUses, userLocation });
    // The version determines the shape of the blocks that the client receives.
    return addOptions({ name: hostedType, hosted: { type: hostedType, options } }, { type, ...rest });
  }
  if (type === COMPUTER_TOOLSET) return addOptions(getComputerDefinition(undefined), fields);
  if (type === 'computer_20250124' || type === 'computer_20251124') {
    const { display_width_px: width, display_height_px: height, ...rest } = fields;
    const definition = getComputerDefinition({ width, height } as Display);
    // A model that lacks this version gets a function, whose calls have the same form.
    return { ...definition, builtIn: { type, name: 'computer', options: { ...definition.builtIn.options, ...rest } } };
  }
  const definition = [BASH_DEFINITION, TEXT_EDITOR_DEFINITION, MEMORY_DEFINITION].find(
    ({ builtIn }) => builtIn.type === type,
  );
  return definition && addOptions(definition, fields);
}

/** The block of a system message that adds or removes a tool. */
export interface ToolChange {
  readonly type: 'tool_addition' | 'tool_removal';
  readonly tool: { readonly name?: string; readonly definition?: JsonObject };
}

/** Tracks the tools of a request through the changes in its messages. */
export class ToolImporter {
  /** The declarations that have no canonical form. */
  readonly vendorTools: JsonObject[] = [];
  readonly #tools: DecodedTool[] = [];
  readonly #removed = new Set<DecodedTool>();
  /** The provider's own tool search finds only the deferred tools that are in the request. */
  readonly #hasServerSearch: boolean;

  constructor(declarations: readonly JsonObject[]) {
    this.#hasServerSearch = declarations.some(({ type }) => String(type).startsWith('tool_search_tool'));
    for (const declaration of declarations) this.#addDeclaration(declaration);
  }

  get tools(): DecodedTool[] {
    return this.#tools.filter((tool) => !this.#removed.has(tool));
  }

  /** Applies a change. An added tool is `deferred` if `canDefer`. Returns its name, or `undefined` if none was added. */
  applyChange({ type, tool: { name, definition } }: ToolChange, canDefer: boolean): string | undefined {
    const previous = this.#tools.findLast((tool) => tool.name === (definition?.name ?? name));
    if (previous) this.#removed.add(previous);
    const added = type === 'tool_addition' && (definition ? decodeTool(definition) : previous);
    if (!added) {
      if (definition) this.vendorTools.push(definition);
      return undefined;
    }
    const { defer_loading: _, ...options } = added.providerOptions?.anthropic ?? {};
    const providerOptions = Object.keys(options).length ? { anthropic: options } : undefined;
    this.#tools.push(omitNullish({ ...added, providerOptions, deferred: (canDefer && !added.hosted) || undefined }));
    return added.name;
  }

  #addDeclaration(declaration: JsonObject): void {
    const isDeferred = declaration.defer_loading && !this.#hasServerSearch;
    const tool = decodeTool(
      isDeferred || !declaration.defer_loading ? { ...declaration, defer_loading: null } : declaration,
    );
    if (tool) this.#tools.push(isDeferred && !tool.hosted ? { ...tool, deferred: true } : tool);
    else this.vendorTools.push(declaration);
  }
}
