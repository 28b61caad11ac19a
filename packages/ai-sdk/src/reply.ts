import type {
  LanguageModelV4Content,
  LanguageModelV4FinishReason,
  LanguageModelV4GenerateResult,
  LanguageModelV4Source,
  LanguageModelV4ToolApprovalRequest,
  LanguageModelV4ToolCall,
  LanguageModelV4ToolResult,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import type { HostedCall, HostedResult, Reply, Source, Stop } from '@toolwire/core';
import { getToolCalls } from '@toolwire/core/adapter';
import { getQualifiedName, omitNullish } from '@toolwire/core/internal';
import type { CallContext } from './request.ts';
import { createTurnMetadata, type TurnText } from './turn-record.ts';

type CallPart = LanguageModelV4ToolCall | LanguageModelV4ToolApprovalRequest;

const FINISH_REASONS: Readonly<Record<Stop, LanguageModelV4FinishReason['unified']>> = {
  end: 'stop',
  tool_calls: 'tool-calls',
  length: 'length',
  refusal: 'content-filter',
  filtered: 'content-filter',
  pause: 'other',
  unknown: 'other',
};

export function convertReply(reply: Reply, context: CallContext): LanguageModelV4GenerateResult {
  const content: LanguageModelV4Content[] = [];
  const sent: TurnText = { text: '', reasoning: '' };
  const appendText = (type: keyof TurnText, text: string): void => {
    if (text) content.push({ type, text });
    sent[type] += text;
  };
  // The text of a reply with `output` is the validated value in the caller's schema, without commentary.
  const hasOutput = reply.output !== undefined;
  for (const part of reply.message.content) {
    if (part.type === 'hosted_call' || part.type === 'hosted_result') content.push(convertHostedPart(part, context));
    else if (part.type === 'reasoning' || (part.type === 'text' && !hasOutput)) appendText(part.type, part.text);
  }
  if (hasOutput) appendText('text', reply.text);

  const providerMetadata = createTurnMetadata(reply.message, sent);
  const calls = convertCalls(reply, providerMetadata);
  if (!calls.length && reply.message.content.length) {
    const lastText = content.findLast(({ type }) => type === 'text');
    if (lastText) lastText.providerMetadata = providerMetadata;
    else content.push({ type: 'text', text: '', providerMetadata });
  }
  return {
    content: [...content, ...reply.sources.map(convertSource), ...calls],
    ...convertFinish(reply),
    response: { id: reply.responseId, modelId: reply.responseModel },
    warnings: context.warnings,
  };
}

/** Converts every call of a reply. The first one carries `providerMetadata`. */
export function convertCalls({ message }: Reply, providerMetadata: SharedV4ProviderMetadata): CallPart[] {
  return getToolCalls(message.content).flatMap<CallPart>((call, index) => {
    const { id: toolCallId, name, rejected, isRemote } = call;
    // The input of a rejected call is not JSON, so the consumer reports an error instead of executing it.
    const input = rejected ? `Not run: ${rejected}` : JSON.stringify(call.arguments);
    const part = { type: 'tool-call', toolCallId, toolName: name, input, ...(!index && { providerMetadata }) } as const;
    if (!isRemote) return part;
    const remotePart = {
      ...part,
      toolName: formatProviderToolName(getQualifiedName(call)),
      providerExecuted: true,
      dynamic: true,
    };
    return rejected ? remotePart : [remotePart, { type: 'tool-approval-request', approvalId: toolCallId, toolCallId }];
  });
}

/** The prefix prevents a collision with the name of one of the caller's tools. */
const formatProviderToolName = (name: string): string => `provider:${name}`;

export function convertHostedPart(
  part: HostedCall | HostedResult,
  { hostedToolNames }: CallContext,
): LanguageModelV4ToolCall | LanguageModelV4ToolResult {
  const declaredName = hostedToolNames.get(part.name);
  const fields = { toolName: declaredName ?? formatProviderToolName(part.name), dynamic: !declaredName || undefined };
  if (part.type === 'hosted_call')
    return {
      type: 'tool-call',
      ...fields,
      toolCallId: part.id,
      input: JSON.stringify(part.input),
      providerExecuted: true,
    };
  const { callId: toolCallId, content, sources, files, isError } = part;
  return {
    type: 'tool-result',
    ...fields,
    toolCallId,
    result: omitNullish({ content, sources, files }) as never,
    isError,
  };
}

export function convertSource({ url, title, ...citation }: Source): LanguageModelV4Source {
  const fields = {
    type: 'source',
    id: crypto.randomUUID(),
    providerMetadata: { toolwire: { url, ...citation } },
  } as const;
  return URL.canParse(url)
    ? { ...fields, sourceType: 'url', url, title }
    : { ...fields, sourceType: 'document', mediaType: 'application/octet-stream', title: title ?? url };
}

export function convertFinish({
  stop,
  rawStop,
  usage,
  notes,
  message,
}: Reply): Pick<LanguageModelV4GenerateResult, 'finishReason' | 'usage' | 'providerMetadata'> {
  const { input, output, cached, cacheWrite, reasoning } = usage;
  return {
    finishReason: { unified: FINISH_REASONS[stop], raw: rawStop },
    usage: {
      inputTokens: { total: input, noCache: input - (cached ?? 0) - (cacheWrite ?? 0), cacheRead: cached, cacheWrite },
      outputTokens: { total: output, text: output - (reasoning ?? 0), reasoning },
      raw: { ...usage },
    },
    providerMetadata: { toolwire: { stop, provider: message.origin.provider, notes: notes as never } },
  };
}
