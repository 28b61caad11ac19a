import type { AssistantPart, ContentPart, Message, ToolResult } from '@toolwire/core';
import { getMediaType, getParts } from '@toolwire/core/adapter';

type Part = AssistantPart | ContentPart | ToolResult;

/** Converts a message to the GenAI convention format. Signatures, media and opaque parts are never copied. */
export const convertMessage = ({ role, content }: Message): object => ({
  role,
  parts: getParts<Part>(content).map(convertPart),
});

export const convertResult = ({ content }: ToolResult): string | object[] =>
  typeof content === 'string' ? content : content.map(convertPart);

function convertPart(part: Part): object {
  switch (part.type) {
    case 'text':
    case 'reasoning':
      return { type: part.type, content: part.text };
    case 'tool_call':
      return { type: 'tool_call', id: part.id, name: part.name, arguments: part.arguments };
    case 'tool_result':
      return { type: 'tool_call_response', id: part.callId, response: convertResult(part) };
    case 'hosted_call':
      return { type: 'server_tool_call', id: part.id, name: part.name, server_tool_call: part.input };
    case 'hosted_result':
      return { type: 'server_tool_call_response', id: part.callId, server_tool_call_response: part.content };
    case 'opaque':
      return { type: 'opaque' };
    default:
      return { type: part.type, mime_type: getMediaType(part) };
  }
}
