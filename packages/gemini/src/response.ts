import { type Json, type JsonObject, ToolwireError, type Usage } from '@toolwire/core';
import type { ReplyBuilder } from '@toolwire/core/adapter';
import { formatValue } from '@toolwire/core/internal';
import { decodeComputerCall } from './computer-calls.ts';
import { createInBandError } from './errors.ts';
import { readFinishState } from './finish-reasons.ts';
import { addCitations, addImplicitCalls } from './grounding.ts';
import { HostedPartDecoder } from './hosted-parts.ts';
import type { Candidate, FunctionCall, GeminiResponse, Part, UsageMetadata } from './types.ts';

/** The data fields of parts that have no canonical form and need no response from the client. */
export const OPAQUE_PART_FIELDS = ['inlineData', 'fileData', 'audioTranscription', 'functionResponse'] as const;

const isFirstCandidate = (candidate: Candidate): boolean => !candidate.index;

/** A part that contains only a signature counts as empty text. */
export const isText = (part: Part): boolean =>
  typeof part.text === 'string' || Object.keys(part).every((key) => key === 'thoughtSignature' || key === 'thought');

/** Reads a non-streaming response, or the events of a stream. An event has the same type, with only the new parts. */
export class ResponseReader {
  readonly #builder: ReplyBuilder;
  readonly #hosted = new HostedPartDecoder();
  /** Their metadata refers to the complete text, so it is read when the model has stopped. */
  readonly #candidatesWithMetadata: Candidate[] = [];

  constructor(builder: ReplyBuilder) {
    this.#builder = builder;
  }

  readResponse(response: GeminiResponse): void {
    const builder = this.#builder;
    const { candidates, usageMetadata: usage } = response;
    // Token counts are cumulative. Vertex AI also sends events whose `usageMetadata` has no counts.
    if (usage && (usage.promptTokenCount ?? usage.candidatesTokenCount) !== undefined)
      builder.usage = decodeUsage(usage);
    builder.responseId ??= response.responseId;
    builder.responseModel ??= response.modelVersion;
    if (response.error) throw createInBandError(response.error);
    const candidate = candidates?.find(isFirstCandidate);
    if (candidate) {
      for (const part of candidate.content?.parts ?? []) this.#readPart(part);
      if (candidate.groundingMetadata ?? candidate.urlContextMetadata ?? candidate.citationMetadata)
        this.#candidatesWithMetadata.push(candidate);
      readFinishState(candidate, builder);
    } else if (response.promptFeedback?.blockReason) {
      builder.stop = 'filtered';
      builder.rawStop = response.promptFeedback.blockReason;
      builder.stopDetails = response.promptFeedback;
    }
    if (builder.stop) this.readMetadata();
  }

  readMetadata(): void {
    const builder = this.#builder;
    if (this.#candidatesWithMetadata.length) {
      const candidates = this.#candidatesWithMetadata.splice(0);
      addCitations(candidates, builder);
      addImplicitCalls(candidates, this.#hosted, builder);
    }
    if (!this.#hosted.calls.length) return;
    const callsByName = Map.groupBy(this.#hosted.calls, ({ name }) => name);
    const hostedCalls = Object.fromEntries(callsByName.entries().map(([name, calls]) => [name, calls.length]));
    builder.usage = { ...builder.usage, hostedCalls };
  }

  #readPart(part: Part): void {
    const builder = this.#builder;
    const { functionCall, thoughtSignature: signature, text } = part;
    if (functionCall) this.#readCall(functionCall, signature);
    else if (!isText(part)) this.#readOtherPart(part);
    else if (signature) {
      // A signature is valid only for its original part, so that part is not merged with adjacent parts.
      builder.closePart();
      builder[part.thought ? 'appendReasoning' : 'appendText'](text ?? '').signature = signature;
      builder.closePart();
    } else if (text && part.thought) builder.appendReasoning(text);
    else if (text) builder.appendText(text);
  }

  #readCall(functionCall: FunctionCall, signature: string | undefined): void {
    if (functionCall.willContinue) {
      throw new ToolwireError(
        'config',
        'Partial function call arguments are not supported. Disable streamFunctionCallArguments.',
      );
    }
    const builder = this.#builder;
    const action = decodeComputerCall(functionCall, (name) => builder.hasTool(name));
    const call = builder.startCall(functionCall.id, action?.name ?? functionCall.name ?? '');
    call.signature = signature;
    call.native = action?.native;
    call.approvalRequest = action?.approvalRequest;
    builder.appendArguments(call, action?.arguments ?? functionCall.args ?? {});
  }

  #readOtherPart(part: Part): void {
    const builder = this.#builder;
    const hosted = this.#hosted.decodePart(part);
    if (hosted?.type === 'hosted_call') builder.addHostedCall(hosted);
    else if (hosted) builder.addHostedResult(hosted);
    else {
      builder.addOpaque(part as JsonObject);
      if (!OPAQUE_PART_FIELDS.some((field) => field in part))
        builder.markUnknown(`a part with the fields ${formatValue(Object.keys(part))}`);
    }
  }
}

export function decodeResponse(body: Json, builder: ReplyBuilder): void {
  const response = body as GeminiResponse;
  const reader = new ResponseReader(builder);
  reader.readResponse(response);
  reader.readMetadata();
  if (!builder.stop && !response.candidates?.length) throw new Error('it has no candidates');
  const finishReason = response.candidates?.find(isFirstCandidate)?.finishReason;
  if (!builder.stop && finishReason) builder.markUnknown(`the finish reason ${formatValue(finishReason)}`);
  builder.stop ??= 'end';
}

/** Gemini reports thinking tokens and built-in tool prompt tokens separately from the output and input counts. */
function decodeUsage(counts: UsageMetadata): Usage {
  const { cachedContentTokenCount: cached, thoughtsTokenCount: reasoning } = counts;
  const usage: { -readonly [Key in keyof Usage]: Usage[Key] } = {
    input: (counts.promptTokenCount ?? 0) + (counts.toolUsePromptTokenCount ?? 0),
    output: (counts.candidatesTokenCount ?? 0) + (reasoning ?? 0),
  };
  if (typeof cached === 'number') usage.cached = cached;
  if (typeof reasoning === 'number') usage.reasoning = reasoning;
  return usage;
}
