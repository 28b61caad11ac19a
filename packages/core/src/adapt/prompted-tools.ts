import { type ContentPart, getParts, getText } from '../types/messages.ts';
import type { WireMessage, WirePart, WireRequest } from '../types/wire.ts';
import { createTextPart } from './content.ts';
import type { AdaptContext } from './context.ts';
import { formatPromptedCall, formatPromptedResult, formatPromptedTools } from './prompt-text.ts';

/** Rewrites `request` without native tools: the system text lists them, and past calls and results become text. */
export function convertToolsToText(request: WireRequest, context: AdaptContext): WireRequest {
  const { tools, system } = request;
  if (!tools.length && !request.messages.some(({ role }) => role === 'tool')) return request;
  context.addNote('tool_emulated', 'Tools, calls and results are sent as prompt text.', '/tools');
  return {
    ...request,
    system: tools.length ? `${system ? `${system}\n\n` : ''}${formatPromptedTools(tools)}` : system,
    messages: convertMessages(request.messages),
    tools: [],
  };
}

function convertMessages(messages: readonly WireMessage[]): WireMessage[] {
  const converted: WireMessage[] = [];
  /** The parts of the user turn that contains the latest results. */
  let resultTurn: ContentPart[] = [];
  const closeResultTurn = (): void => {
    if (!resultTurn.length) return;
    const isText = resultTurn.every(({ type }) => type === 'text');
    converted.push({ role: 'user', content: isText ? getText(resultTurn, '\n') : resultTurn });
    resultTurn = [];
  };
  for (const message of messages) {
    if (message.role === 'tool') {
      for (const { name, content, isError } of message.content)
        resultTurn.push(createTextPart(formatPromptedResult(name, getText(content), isError)));
    } else if (message.role === 'user' && resultTurn.length) {
      // Many chat templates reject two consecutive user turns.
      for (const part of getParts(message.content)) resultTurn.push(part);
    } else {
      closeResultTurn();
      converted.push(
        message.role === 'assistant' ? { ...message, content: message.content.map(convertPart) } : message,
      );
    }
  }
  closeResultTurn();
  return converted;
}

const convertPart = (part: WirePart, index: number): WirePart =>
  part.type === 'tool_call' ? createTextPart(`${index ? '\n' : ''}${formatPromptedCall(part)}`) : part;
