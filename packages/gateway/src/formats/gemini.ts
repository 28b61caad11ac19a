import type { Json } from '@toolwire/core';
import { bindWire, isArray, isObject } from '@toolwire/core/internal';
import { geminiWire } from '@toolwire/gemini';
import { type Format, NO_STATE, SINGLE_REPLY, TEXT_ONLY } from './format.ts';

const toConfigPaths = (...names: string[]): string[] => names.map((name) => `generationConfig.${name}`);

const isFilteringDisabled = (settings: Json): boolean =>
  isArray(settings) &&
  settings.every((candidate) => isObject(candidate) && /^(BLOCK_NONE|OFF)$/i.test(String(candidate.threshold)));

export const createGeminiFormat = (): Format => ({
  wire: bindWire(geminiWire, 'gemini', 'gateway'),
  vendor: ['gemini'],
  carrier: 'part',
  fields: {
    groups: ['generationConfig', 'toolConfig'],
    neutral: {
      'generationConfig.candidateCount': 1,
      'generationConfig.responseLogprobs': false,
      'generationConfig.responseMimeType': 'text/plain',
      'generationConfig.responseModalities': ['TEXT'],
    },
    labels: ['labels', 'serviceTier'],
    hints: toConfigPaths('topK', 'seed', 'presencePenalty', 'frequencyPenalty', 'mediaResolution', 'thinkingConfig'),
    native: ['safetySettings', 'toolConfig.retrievalConfig', 'toolConfig.includeServerSideToolInvocations'],
    idle: { safetySettings: isFilteringDisabled },
    serverTools: /^(google_?search|google_?maps|url_?context|code_?execution|file_?search)/i,
    rejected: {
      cachedContent: NO_STATE,
      'generationConfig.candidateCount': SINGLE_REPLY,
      'generationConfig.responseModalities': TEXT_ONLY,
      'generationConfig.responseLogprobs': TEXT_ONLY,
    },
  },
  // Google accepts both camelCase and snake_case names.
  showsReasoning: (body) =>
    /"include_?thoughts":true/i.test(JSON.stringify(body.generationConfig ?? body.generation_config ?? null)),
  encodeModel: (name) => ({
    name: `models/${name}`,
    displayName: name,
    supportedGenerationMethods: ['generateContent'],
  }),
  encodeModelList: (models) => ({ models }),
});
