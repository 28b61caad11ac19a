import type { ContentPart, Json } from '@toolwire/core';
import { createMediaFromData, getText } from '@toolwire/core/adapter';
import { tryParseJson } from '@toolwire/core/internal';

type Block =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'image' | 'audio'; readonly data: string; readonly mimeType: string }
  | { readonly type: 'resource'; readonly resource: Resource }
  | { readonly type: 'resource_link'; readonly uri: string; readonly name: string; readonly description?: string };

type Resource = { readonly uri: string; readonly mimeType?: string } & (
  | { readonly text: string }
  | { readonly blob: string }
);

export interface CallResult {
  readonly content?: readonly Block[];
  readonly structuredContent?: Json;
  readonly isError?: boolean;
}

const createTextPart = (value: string): ContentPart => ({ type: 'text', text: value });

/** Converts an MCP result to a handler's return value. If `isError` is set, throws an error with the content. */
export function convertCallResult({ content = [], structuredContent, isError }: CallResult): string | ContentPart[] {
  const parts = content.flatMap(convertBlock);
  if (structuredContent !== undefined && !isDuplicatedInContent(structuredContent, content))
    parts.push(createTextPart(JSON.stringify(structuredContent)));
  const joinedText = getText(parts, '\n');
  const hasMedia = parts.some(({ type }) => type !== 'text');
  if (isError) throw Object.assign(new Error(joinedText), hasMedia && { content: parts });
  return hasMedia ? parts : joinedText;
}

function convertBlock(block: Block): ContentPart[] {
  switch (block.type) {
    case 'text':
      return [createTextPart(block.text)];
    case 'image':
    case 'audio':
      return [createMediaFromData(block.mimeType, block.data)];
    case 'resource': {
      const { resource } = block;
      const label = `[Resource ${resource.uri}]`;
      if ('text' in resource) return [createTextPart(`${label}\n${resource.text}`)];
      return [
        createTextPart(label),
        createMediaFromData(resource.mimeType ?? 'application/octet-stream', resource.blob),
      ];
    }
    case 'resource_link':
      // Send a link as text: the provider would fetch the URL of a file part.
      return [createTextPart(`[Link to the resource ${block.name}: ${block.uri}] ${block.description ?? ''}`.trim())];
    default:
      return [createTextPart(JSON.stringify(block))];
  }
}

/** Whether `content` contains every value of `structured`. Most servers duplicate the data; some send only a summary. */
function isDuplicatedInContent(structured: Json, content: readonly Block[]): boolean {
  if (!content.length) return false;
  const contentValues = collectLeafValues([
    content,
    ...content.flatMap((block) => (block.type === 'text' ? [tryParseJson(block.text) ?? block.text] : [])),
  ]);
  return [...collectLeafValues(structured)].every((value) => contentValues.has(value));
}

/** Collects the leaves of `value`. `null` and empty containers are included, because they indicate that there is no data. */
function collectLeafValues(value: unknown): Set<unknown> {
  const leaves = new Set();
  JSON.stringify(value, (_, member) => {
    if (typeof member !== 'object' || member === null) leaves.add(member);
    else if (!Object.keys(member).length) leaves.add(JSON.stringify(member));
    return member;
  });
  return leaves;
}
