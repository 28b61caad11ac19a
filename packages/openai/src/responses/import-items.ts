import type { Effort, JsonObject } from '@toolwire/core';
import { getText, type MessageImporter } from '@toolwire/core/adapter';
import { formatValue } from '@toolwire/core/internal';
import { decodeCall, isCallItem } from './calls.ts';
import { importContent } from './content.ts';
import { decodeHostedItem, listToolNames } from './hosted.ts';
import type { ToolImporter, ToolUpdate } from './import-tools.ts';
import type { MessageItem, OutputItem, ResultItem } from './item-types.ts';
import { importResult } from './results.ts';
import { decodeTextMetadata, getItemText } from './text-items.ts';
import type { InputItem, ResponsesRequest } from './types.ts';

type ConfigurationUpdate = Pick<ResponsesRequest, 'reasoning' | 'text'> & {
  type: 'configuration_update';
  tools?: ToolUpdate;
};
type ImportedItem = InputItem | OutputItem | ConfigurationUpdate;

/** Imports the items of `input` in order. */
export class ItemImporter {
  /** The settings of the latest `configuration_update`. */
  effort: Effort | undefined;
  format: NonNullable<ResponsesRequest['text']>['format'];
  readonly #importer: MessageImporter;
  readonly #tools: ToolImporter;
  readonly #hostedCallIds = new Set<string>();
  #lastHostedCallId: string | undefined;

  constructor(importer: MessageImporter, tools: ToolImporter) {
    this.#importer = importer;
    this.#tools = tools;
  }

  importItem(item: ImportedItem): void {
    const importer = this.#importer;
    if (isCallItem(item)) {
      const { id, name, arguments: args, ...metadata } = decodeCall(item, this.#tools.hasTool);
      importer.addCall(id, name, args, metadata);
    } else if (item.type === 'reasoning')
      importer.addAssistantPart({ type: 'reasoning', text: getItemText(item), ...decodeTextMetadata(item) });
    else if (!item.type || item.type === 'message')
      this.#importMessage(item as Extract<InputItem, { type?: undefined }>);
    else if (item.type === 'additional_tools') this.#addTools(item.tools as JsonObject[]);
    else if (item.type === 'configuration_update') {
      this.effort = item.reasoning?.effort ?? this.effort;
      this.format = item.text?.format ?? this.format;
      if (item.tools) this.#addTools(this.#tools.resolveUpdate(item.tools));
    } else if (item.type === 'tool_search_call' && item.execution === 'client')
      importer.addCall(item.call_id, 'tool_search', item.arguments);
    else if (item.type === 'tool_search_output' && item.execution === 'client') {
      importer.addResult({ id: item.call_id }, listToolNames(item.tools).join('\n'));
      this.#addTools(item.tools);
    } else if (
      this.#hostedCallIds.has((item as JsonObject).call_id as string) ||
      !importResult(item as ResultItem, importer)
    )
      this.#importProviderItem(item as OutputItem);
  }

  #importMessage(item: Extract<InputItem, { type?: undefined }>): void {
    const importer = this.#importer;
    const { role, content } = item;
    if (role === 'assistant') {
      const message = { ...item, type: 'message' } as unknown as MessageItem;
      const text = typeof content === 'string' ? content : getItemText(message);
      importer.addAssistantPart({ type: 'text', text, ...decodeTextMetadata(message) });
    } else if (role === 'user') importer.addUser(importContent(content, importer));
    else if (role === 'system' || role === 'developer')
      importer.addSystem(getText(importContent(content, importer), '\n'));
    else throw new Error(`an item has no type, and the role ${formatValue(role)}`);
  }

  #importProviderItem(item: OutputItem): void {
    const parts = decodeHostedItem(item, this.#lastHostedCallId);
    if (!parts.length) this.#importer.addAssistantPart({ type: 'opaque', value: item as JsonObject });
    for (const part of parts) {
      this.#importer.addAssistantPart(part);
      if (part.type !== 'hosted_call') continue;
      this.#hostedCallIds.add(part.id);
      this.#lastHostedCallId = part.id;
    }
  }

  /** Tools that are added directly after a result are `deferred`, and that result loads them. */
  #addTools(declarations: readonly JsonObject[]): void {
    const message = this.#importer.messages.at(-1);
    const result = message?.role === 'tool' ? message.content.at(-1) : undefined;
    const names = this.#tools.addDeclarations(declarations, result !== undefined);
    if (result && names.length) Object.assign(result, { loadedTools: [...(result.loadedTools ?? []), ...names] });
  }
}
