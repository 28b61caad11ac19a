import type { ContentPart, DecodedRequest, Effort, JsonObject } from '@toolwire/core';
import {
  collectExtraFields,
  createMediaFromData,
  createMediaFromUrl,
  getText,
  MessageImporter,
  requireArrayField,
} from '@toolwire/core/adapter';
import { formatValue, omitNullish } from '@toolwire/core/internal';
import { decodeComputerCall, decodeComputerResponse } from './computer-calls.ts';
import { HostedPartDecoder } from './hosted-parts.ts';
import { importChoice, importTools, resolveSchema } from './import-tools.ts';
import { PLACEHOLDER_SIGNATURE, THINKING_BUDGETS } from './profile.ts';
import { normalizeFields, readRepeatedField } from './proto-json.ts';
import { getImageTypeFromUrl, UNKNOWN_MEDIA_TYPE } from './request.ts';
import { isText } from './response.ts';
import type { Content, FunctionResponse, GeminiRequest, GenerationConfig, Part, ThinkingConfig } from './types.ts';

/** Matches Google's two placeholder signatures, as plain text or base64. */
const isPlaceholder = (signature: string): boolean =>
  [PLACEHOLDER_SIGNATURE, 'context_engineering_is_the_way_to_go'].some(
    (text) => signature === text || signature === btoa(text),
  );

/** Files API URLs are HTTPS URLs, but require the uploader's API key. */
const GOOGLE_FILE_URL = /^https:\/\/generativelanguage\.googleapis\.com\//;

const MEDIA_FIELDS = {
  inlineData: { mimeType: true, data: true },
  fileData: {
    mimeType: true,
    fileUri: (uri: string) =>
      !GOOGLE_FILE_URL.test(uri) || 'fileUri refers to a file stored at Google, which other providers cannot fetch.',
  },
};
const USER_FIELDS = {
  role: true,
  parts: {
    ...MEDIA_FIELDS,
    text: true,
    functionResponse: { id: true, name: true, response: true, parts: MEDIA_FIELDS },
  },
};
const MODEL_PART_FIELDS = {
  text: true,
  thought: true,
  thoughtSignature: true,
  functionCall: { id: true, name: true, args: true },
};
const isOpaque = (part: Part): boolean => !part.functionCall && !isText(part);
const MODEL_FIELDS = {
  role: true,
  parts: (part: Part) => isOpaque(normalizeFields(part, 'a part')) || MODEL_PART_FIELDS,
};
const THINKING_FIELDS = {
  includeThoughts: true,
  thinkingLevel: true,
  thinkingBudget: (budget: number) =>
    budget <= 0 ||
    Object.values(THINKING_BUDGETS).includes(budget) ||
    'The thinking budget becomes the nearest reasoning effort.',
};
const REQUEST_FIELDS = {
  '*': true,
  systemInstruction: { role: true, parts: { text: true } },
  contents: ({ role }: Content) => (role?.toLowerCase() === 'model' ? MODEL_FIELDS : USER_FIELDS),
  tools: {
    '*': true,
    functionDeclarations: { name: true, description: true, parameters: true, parametersJsonSchema: true },
  },
  toolConfig: { '*': true, functionCallingConfig: { mode: true, allowedFunctionNames: true } },
  generationConfig: { '*': true, thinkingConfig: THINKING_FIELDS },
};

const toCamelCase = (field: string): string =>
  field.includes('_') ? (Object.keys(normalizeFields({ [field]: true }, field))[0] as string) : field;

const omitIfEmpty = <T extends object>(fields: T): T | undefined => (Object.keys(fields).length ? fields : undefined);

export function decodeRequest(body: JsonObject): DecodedRequest {
  const {
    model: _,
    systemInstruction,
    contents,
    tools: toolGroups,
    toolConfig,
    generationConfig,
    ...rest
  } = normalizeFields(body as unknown as GeminiRequest & { model?: string }, 'the body');
  const importer = new MessageImporter();
  if (systemInstruction) importer.addSystem(importSystem(systemInstruction, importer));

  const { functionCallingConfig, ...otherToolConfig } = normalizeFields(toolConfig, 'toolConfig');
  const { toolChoice, strict } = importChoice(normalizeFields(functionCallingConfig, 'functionCallingConfig'));
  const { extraConfig, ...settings } = importSettings(normalizeFields(generationConfig, 'generationConfig'));
  const { tools, extraTools } = importTools(readRepeatedField(toolGroups, 'tools'), strict);
  // The wire sets this flag itself where it is required.
  if (tools.some((tool) => tool.hosted)) delete otherToolConfig.includeServerSideToolInvocations;
  const isDeclared = (name: string): boolean => tools.some((tool) => tool.name === name);
  importContents(
    readRepeatedField(contents ?? requireArrayField(contents, 'contents'), 'contents'),
    isDeclared,
    importer,
  );
  importer.noteDroppedFields(body, REQUEST_FIELDS, toCamelCase);
  return omitNullish({
    messages: importer.messages,
    tools,
    toolChoice,
    ...settings,
    extra: collectExtraFields(
      { ...rest, toolConfig: omitIfEmpty(otherToolConfig), generationConfig: extraConfig },
      extraTools,
    ),
    notes: importer.notes,
  });
}

function importSystem(instruction: Content | string, importer: MessageImporter): string {
  if (typeof instruction === 'string') return instruction;
  const parts = readRepeatedField(normalizeFields(instruction, 'systemInstruction').parts, 'parts');
  const content = parts.map((part) => importContent(part, importer));
  return getText(content, '\n');
}

type IsDeclared = (toolName: string) => boolean;

function importContents(contents: readonly Content[], isDeclared: IsDeclared, importer: MessageImporter): void {
  const hosted = new HostedPartDecoder();
  for (const content of contents) {
    const role = content.role?.toLowerCase() || 'user';
    const parts = readRepeatedField(content.parts, 'parts');
    if (role === 'model') for (const part of parts) importModelPart(part, isDeclared, hosted, importer);
    else if (role === 'user' || role === 'function' || role === 'tool') {
      const userParts = parts.filter((part) => !part.functionResponse);
      for (const { functionResponse } of parts)
        if (functionResponse) importResult(normalizeFields(functionResponse, 'functionResponse'), isDeclared, importer);
      if (userParts.length || !parts.length) importer.addUser(userParts.map((part) => importContent(part, importer)));
    } else throw new Error(`an element of contents has the unsupported role ${formatValue(content.role)}`);
  }
}

function importModelPart(
  part: Part,
  isDeclared: IsDeclared,
  hosted: HostedPartDecoder,
  importer: MessageImporter,
): void {
  const { functionCall: call, thoughtSignature: rawSignature, text = '' } = part;
  const signature = rawSignature && !isPlaceholder(rawSignature) ? rawSignature : undefined;
  if (call) {
    const { name = call.name, arguments: args = call.args, ...metadata } = decodeComputerCall(call, isDeclared) ?? {};
    importer.addCall(call.id, name, args, { signature, ...metadata });
  } else if (isOpaque(part))
    importer.addAssistantPart(hosted.decodePart(part) ?? { type: 'opaque', value: part as JsonObject });
  else if (text || signature) importer.addAssistantPart({ type: part.thought ? 'reasoning' : 'text', text, signature });
}

/** Unwraps `response` if its only key is `output` or `error`. Otherwise the entire object is the result. */
function importResult(result: FunctionResponse, isDeclared: IsDeclared, importer: MessageImporter): void {
  const computerToolName = decodeComputerCall(result, isDeclared)?.name;
  const response = computerToolName ? decodeComputerResponse(result.response ?? {}) : (result.response ?? {});
  const [key, ...otherKeys] = Object.keys(response);
  const wrapper = !otherKeys.length && (key === 'output' || (key === 'error' && response.error)) ? key : undefined;
  const value = wrapper ? response[wrapper] : response;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const media = readRepeatedField(result.parts, 'parts').map((part) => importContent(part, importer));
  importer.addResult(
    { id: result.id, name: computerToolName ?? result.name },
    text || !media.length ? [{ type: 'text', text }, ...media] : media,
    wrapper === 'error',
  );
}

function importContent(part: Part, importer: MessageImporter): ContentPart {
  if (part.text !== undefined) return { type: 'text', text: part.text };
  if (part.inlineData) {
    const { mimeType = UNKNOWN_MEDIA_TYPE, data } = normalizeFields(part.inlineData, 'inlineData');
    // Google's Python SDK emits base64url, which other providers reject.
    return createMediaFromData(mimeType, data.replaceAll('-', '+').replaceAll('_', '/'));
  }
  if (!part.fileData) return importer.skipUnsupported(`a part with the fields ${formatValue(Object.keys(part))}`);
  const { mimeType, fileUri } = normalizeFields(part.fileData, 'fileData');
  return createMediaFromUrl(fileUri, mimeType ?? getImageTypeFromUrl(fileUri) ?? UNKNOWN_MEDIA_TYPE);
}

function importSettings(config: GenerationConfig): Partial<DecodedRequest> & { extraConfig?: object } {
  const { maxOutputTokens, temperature, topP, stopSequences, thinkingConfig, ...rest } = config;
  const { responseMimeType, responseJsonSchema, responseSchema, ...nonOutputConfig } = rest;
  const isJson = responseMimeType === 'application/json';
  const reasoning = importEffort(normalizeFields(thinkingConfig, 'thinkingConfig'));
  return {
    // Without a schema, any JSON value is valid, including an array.
    output: isJson ? (resolveSchema(responseJsonSchema, responseSchema) ?? { '~strict': false }) : undefined,
    reasoning,
    maxTokens: maxOutputTokens,
    temperature,
    topP,
    stopSequences,
    extraConfig: omitIfEmpty(
      omitNullish({ ...(isJson ? nonOutputConfig : rest), thinkingConfig: reasoning ? undefined : thinkingConfig }),
    ),
  };
}

/** Maps `thinkingBudget` to the lowest effort with at least that budget. A negative budget means the model default. */
function importEffort({ thinkingLevel, thinkingBudget = -1 }: ThinkingConfig): Effort | undefined {
  if (thinkingLevel && !/unspecified/i.test(thinkingLevel)) return thinkingLevel.toLowerCase() as Effort;
  if (thinkingBudget < 0) return undefined;
  return (Object.entries(THINKING_BUDGETS).find(([, budget]) => budget >= thinkingBudget)?.[0] ?? 'high') as Effort;
}
