import type { ContentPart, File, GeneratedFile, Reasoning } from '@toolwire/core';
import { getMediaUrl, type WireCall, type WirePart, type WireRequest, type WireTool } from '@toolwire/core/adapter';
import { OUTPUT_NAME, usesJsonMode } from '../output.ts';
import type { ChatProfile } from '../profile.ts';
import { encodeChoice, encodeTool } from './tools.ts';
import type {
  ChatAssistant,
  ChatCall,
  ChatCustomCall,
  ChatHostedTool,
  ChatMessage,
  ChatPart,
  ChatRequest,
} from './types.ts';

/** The encodings in which variants of Chat Completions differ. */
export interface ChatVariant {
  /** Whether a stream has each call in one chunk. Mistral's SDK rejects a fragment without a name. */
  readonly streamsCompleteCalls?: boolean;
  readonly name: string;
  encodeFile(file: File): ChatPart;
  /** Encodes reasoning as fields of an assistant message whose text is `text`. */
  encodeReasoning(parts: readonly Reasoning[], text: string): Partial<ChatAssistant>;
  /** Required if a profile of this host lists `hostedTools`. */
  encodeHostedTool?(tool: WireTool): ChatHostedTool;
  /** Returns the fields that this host adds to, or replaces in, the standard `body`. */
  encodeHostFields?(request: WireRequest, body: ChatRequest, profile: ChatProfile): object;
}

export const standardVariant: ChatVariant = {
  name: 'openai-chat',
  encodeFile: (file) => ({ type: 'file', file: { file_data: getMediaUrl(file), filename: file.name ?? 'file.pdf' } }),
  // Hosts that require their reasoning to be replayed expect it in the field in which they sent it.
  encodeReasoning(parts) {
    const { field = 'reasoning_content', ...others } = Object.assign({}, ...parts.map((part) => part.native));
    const text = parts.map((part) => part.text).join('');
    return {
      ...others,
      ...(text && { [field]: text }),
      reasoning_signature: parts.findLast((part) => part.signature)?.signature,
    };
  },
};

export function encodeRequest(request: WireRequest, profile: ChatProfile, variant: ChatVariant): ChatRequest {
  const { tools, output, maxTokens, stream } = request;
  const body: ChatRequest = {
    model: request.model,
    messages: encodeMessages(request, variant),
    tools: tools.length ? tools.map((tool) => encodeTool(tool, variant.encodeHostedTool)) : undefined,
    tool_choice: request.toolChoice && encodeChoice(request.toolChoice, tools),
    parallel_tool_calls: request.parallelCalls,
    response_format: usesJsonMode(request, request.system)
      ? { type: 'json_object' }
      : output && {
          type: 'json_schema',
          json_schema: { name: OUTPUT_NAME, schema: output.schema, strict: output.strict },
        },
    reasoning_effort: request.reasoning,
    max_tokens: profile.maxTokensField === 'max_tokens' ? maxTokens : undefined,
    max_completion_tokens: profile.maxTokensField === 'max_tokens' ? undefined : maxTokens,
    temperature: request.temperature,
    top_p: request.topP,
    stop: request.stopSequences?.slice(),
    store: profile.optsOutOfStorage ? false : undefined,
    stream: stream || undefined,
    stream_options: stream && profile.asksForStreamUsage ? { include_usage: true } : undefined,
  };
  return Object.assign(body, variant.encodeHostFields?.(request, body, profile));
}

function encodeMessages({ system, messages }: WireRequest, variant: ChatVariant): ChatMessage[] {
  const encodePart = (part: ContentPart): ChatPart => {
    if (part.type === 'text') return { type: 'text', text: part.text };
    return part.type === 'image'
      ? { type: 'image_url', image_url: { url: getMediaUrl(part) } }
      : variant.encodeFile(part);
  };
  const encodeContent = (content: string | readonly ContentPart[]): string | ChatPart[] =>
    typeof content === 'string' ? content : content.map(encodePart);

  const encoded: object[] = system === undefined ? [] : [{ role: 'system', content: system }];
  for (const message of messages) {
    if (message.role === 'assistant') encoded.push(encodeAssistant(message.content, variant));
    else if (message.role !== 'tool') encoded.push({ role: message.role, content: encodeContent(message.content) });
    else
      for (const { callId, content } of message.content)
        encoded.push({ role: 'tool', tool_call_id: callId, content: encodeContent(content) });
  }
  return encoded as ChatMessage[];
}

/** Hosted parts other than images are omitted: their records in `reasoning_details` restore them. */
export function encodeAssistant(parts: readonly WirePart[], variant: ChatVariant): ChatAssistant {
  let text = '';
  let calls: ChatAssistant['tool_calls'];
  let reasoning: Reasoning[] | undefined;
  let images: ChatAssistant['images'];
  for (const part of parts) {
    if (part.type === 'text') text += part.text;
    else if (part.type === 'reasoning') reasoning = [...(reasoning ?? []), part];
    else if (part.type === 'tool_call') {
      calls ??= [];
      calls.push(encodeCall(part));
    } else if (part.type === 'hosted_result' && part.native?.field === 'images')
      images = [...(images ?? []), ...(part.files ?? []).map(encodeImage)];
  }
  const message: ChatAssistant = { role: 'assistant', content: text || (calls ? null : ''), tool_calls: calls, images };
  return reasoning ? { ...message, ...variant.encodeReasoning(reasoning, text) } : message;
}

const encodeImage = ({ url, mediaType, data }: GeneratedFile): NonNullable<ChatAssistant['images']>[number] => ({
  type: 'image_url',
  image_url: { url: url ?? `data:${mediaType};base64,${data}` },
});

export function encodeCall({
  id,
  name,
  arguments: args,
  signature,
  kind,
  native,
}: WireCall): ChatCall | ChatCustomCall {
  if (kind === 'text_input' || native?.type === 'custom')
    return { id, type: 'custom', custom: { name, input: String(args.input ?? '') } };
  const call: ChatCall = { id, type: 'function', function: { name, arguments: JSON.stringify(args) } };
  return signature ? { ...call, extra_content: { google: { thought_signature: signature } } } : call;
}
