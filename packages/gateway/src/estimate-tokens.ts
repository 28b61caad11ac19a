import type { AssistantPart, ContentPart, Message, Request, ToolResult } from '@toolwire/core';

const BYTES_PER_TOKEN = 4;
/** The cost of media depends on its dimensions or pages, not on its size. This is that of a large image on Claude. */
const TOKENS_PER_MEDIA_PART = 1600;

const estimateTextTokens = (text: string): number => new TextEncoder().encode(text).length / BYTES_PER_TOKEN;

function estimatePartTokens(part: ContentPart | AssistantPart | ToolResult): number {
  if (part.type === 'image' || part.type === 'file') return TOKENS_PER_MEDIA_PART;
  if ('text' in part) return estimateTextTokens(part.text);
  if ('content' in part) return estimateContentTokens(part.content);
  return estimateTextTokens(JSON.stringify(part.type === 'tool_call' ? [part.name, part.arguments] : part));
}

const estimateContentTokens = (content: Message['content']): number =>
  typeof content === 'string'
    ? estimateTextTokens(content)
    : content.reduce((total, part) => total + estimatePartTokens(part), 0);

/** Estimates the input tokens of `request` without a tokenizer. Deferred tools are not counted. */
export function estimateInputTokens({ messages, tools = [] }: Request): number {
  const declarations = tools
    .filter(({ deferred }) => !deferred)
    .map(({ name, description, parameters }) => JSON.stringify([name, description, parameters]));
  return Math.ceil(
    messages.reduce(
      (total, { content }) => total + estimateContentTokens(content),
      estimateTextTokens(declarations.join('')),
    ),
  );
}
