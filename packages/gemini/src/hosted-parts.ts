import type { HostedCall, HostedResult, JsonObject } from '@toolwire/core';
import { getOwnProperty, omitNullish } from '@toolwire/core/internal';
import { normalizeFields } from './proto-json.ts';
import type { Part, ServerToolPart } from './types.ts';

type HostedPart = HostedCall | HostedResult;

const NAME_BY_TOOL_TYPE = { GOOGLE_SEARCH_WEB: 'web_search', URL_CONTEXT: 'web_fetch' };

const getToolName = ({ toolType = 'tool' }: ServerToolPart): string =>
  getOwnProperty(NAME_BY_TOOL_TYPE, toolType) ?? toolType.toLowerCase();

/** Decodes the parts of one model turn that belong to tools which Google executes. */
export class HostedPartDecoder {
  readonly calls: HostedCall[] = [];

  /** Returns undefined for any other part. The original part is kept in `native.part`, for replay. */
  decodePart({ thoughtSignature: signature, ...part }: Part): HostedPart | undefined {
    const { executableCode, codeExecutionResult, toolCall, toolResponse, inlineData } = part;
    const metadata = { signature, native: { part: part as JsonObject } };
    if (executableCode) {
      const { id, ...input } = executableCode;
      return this.createCall('code_execution', id, input, metadata);
    }
    if (toolCall)
      return this.createCall(
        getToolName(normalizeFields(toolCall, 'toolCall')),
        toolCall.id,
        toolCall.args ?? {},
        metadata,
      );
    if (codeExecutionResult) {
      const { id, outcome = 'OUTCOME_OK', output = '' } = codeExecutionResult;
      return this.createResult('code_execution', id, {
        content: output,
        isError: outcome !== 'OUTCOME_OK' || undefined,
        ...metadata,
      });
    }
    if (toolResponse) {
      // `search_suggestions` is an HTML widget, not a finding.
      const { search_suggestions: _, ...findings } = toolResponse.response ?? {};
      const content = Object.keys(findings).length ? JSON.stringify(findings) : '';
      return this.createResult(getToolName(normalizeFields(toolResponse, 'toolResponse')), toolResponse.id, {
        content,
        ...metadata,
      });
    }
    if (!inlineData || !this.findCall('code_execution')) return undefined;
    // The data is stored once, in `files`.
    const { data, ...blob } = normalizeFields(inlineData, 'inlineData');
    const native = { part: { ...part, inlineData: blob } as unknown as JsonObject };
    return this.createResult('code_execution', undefined, {
      content: '',
      files: [{ mediaType: blob.mimeType, data }],
      signature,
      native,
    });
  }

  findCall(name: string): HostedCall | undefined {
    return this.calls.findLast((call) => call.name === name);
  }

  createCall(name: string, id: string | undefined, input: JsonObject, fields: Partial<HostedCall>): HostedCall {
    const call = omitNullish<HostedCall>({
      type: 'hosted_call',
      id: id ?? `hosted_${this.calls.length}`,
      name,
      input,
      ...fields,
    });
    this.calls.push(call);
    return call;
  }

  /** Without an `id`, the result belongs to the latest call with its name. */
  createResult(
    name: string,
    id: string | undefined,
    fields: Omit<HostedResult, 'type' | 'callId' | 'name'>,
  ): HostedResult {
    return omitNullish({ type: 'hosted_result', callId: id ?? this.findCall(name)?.id ?? name, name, ...fields });
  }
}

/** Returns no part for a search or fetch that Gemini reports only in the metadata of a candidate. */
export function encodeHostedPart(hosted: HostedPart): Part[] {
  const { signature: thoughtSignature, name } = hosted;
  const part = hosted.native?.part as Part | undefined;
  const files = (hosted.type === 'hosted_result' && hosted.files) || [];
  if (part?.inlineData)
    return [{ ...part, inlineData: { ...part.inlineData, data: files[0]?.data ?? '' }, thoughtSignature }];
  if (part) return [{ ...part, thoughtSignature }];
  if (name !== 'code_execution') return [];
  if (hosted.type === 'hosted_call') {
    const { code } = hosted.input;
    return [
      {
        executableCode:
          typeof code === 'string' ? { language: 'PYTHON', code } : { code: JSON.stringify(hosted.input) },
      },
    ];
  }
  return [
    { codeExecutionResult: { outcome: hosted.isError ? 'OUTCOME_FAILED' : 'OUTCOME_OK', output: hosted.content } },
    ...files.flatMap(({ mediaType: mimeType, data }) => (mimeType && data ? { inlineData: { mimeType, data } } : [])),
  ];
}
