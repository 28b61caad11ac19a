import type { Profile } from '@toolwire/core';
import type { ModelTable, ReasoningTag } from '@toolwire/core/adapter';
import { jsonFormat } from '@toolwire/core/internal';
import { gemmaFormat } from './gemma-format.ts';
import { deepseekFormat, harmonyFormat, kimiK2Format } from './json-formats.ts';
import { graniteFormats, hermesFormats, llamaFormats } from './llama-formats.ts';
import { markerFormat } from './marker-format.ts';
import { minimaxM3Format } from './minimax-m3-format.ts';
import { dsmlFormat, glmFormat, kimiK3Format, minimaxM2Format, qwenXmlFormat } from './tagged-formats.ts';

// An id can be a file path, so "ollama" and "llama.cpp" must not match as the model name.
const LLAMA = /(?<!o)llama(?![._-]?cpp)/i;
export const LLAMA_3: RegExp = /(?<!o)llama[-_ ]?v?3(?!\d*b)/i;
const MISTRAL = /m(i[sx]|inis|agis)tral|(code|dev)stral/i;

const THINK_TAG: ReasoningTag = { open: '<think>', close: '</think>' };
const PREFILLED_THINK_TAG: ReasoningTag = { ...THINK_TAG, isPrefilled: true };
const HARMONY_TAGS: readonly ReasoningTag[] = [
  { open: '<|channel|>analysis<|message|>', close: '<|end|>' },
  { open: '<|start|>assistant', close: '' },
  { open: '<|channel|>final<|message|>', close: '' },
];

const qwenOverrides: Partial<Profile> = { textCalls: [...hermesFormats, qwenXmlFormat], reasoningTags: [THINK_TAG] };
const deepseekOverrides: Partial<Profile> = {
  textCalls: [...hermesFormats, deepseekFormat, dsmlFormat],
  reasoningTags: [THINK_TAG],
};
const kimiOverrides: Partial<Profile> = { textCalls: [kimiK2Format, kimiK3Format], reasoningTags: [THINK_TAG] };
const minimaxFormats = [minimaxM2Format, minimaxM3Format];
const llamaOverrides: Partial<Profile> = { textCalls: llamaFormats, efforts: [] };
const mistralOverrides: Partial<Profile> = {
  textCalls: [markerFormat, jsonFormat],
  reasoningTags: [{ open: '[THINK]', close: '[/THINK]' }],
};

/** Profile overrides by model family, independent of the host. */
export const FAMILIES: ModelTable<Profile> = [
  [
    /gpt-oss/i,
    {
      textCalls: [harmonyFormat],
      reasoningTags: HARMONY_TAGS,
      efforts: ['low', 'medium', 'high'],
      media: false,
      urlMedia: false,
    },
  ],
  [/deepseek[._-]?r1/i, { ...deepseekOverrides, reasoningTags: [PREFILLED_THINK_TAG] }],
  [/qwen-?(2|3-coder)/i, { ...qwenOverrides, efforts: [] }],
  [/qwq|qwen.*thinking|qwen-?3\.[5-9]/i, { ...qwenOverrides, reasoningTags: [PREFILLED_THINK_TAG] }],
  [/qwen|hermes|nemotron|step-?3/i, qwenOverrides],
  [/deepseek/i, deepseekOverrides],
  [/glm/i, { textCalls: [...hermesFormats, glmFormat], reasoningTags: [THINK_TAG] }],
  // The template identifies a past call only by an id of this form.
  [/kimi-?k2/i, { ...kimiOverrides, createCallId: (name, index) => `functions.${name}:${index}` }],
  [/kimi/i, kimiOverrides],
  // The model requires its reasoning in the text of past turns.
  [/minimax[._-]m2/i, { textCalls: minimaxFormats, reasoningTags: [{ ...THINK_TAG, replaysInline: true }] }],
  [/minimax/i, { textCalls: minimaxFormats, reasoningTags: [{ open: '<mm:think>', close: '</mm:think>' }, THINK_TAG] }],
  [/granite/i, { textCalls: graniteFormats, reasoningTags: [THINK_TAG] }],
  [/function-?gemma/i, { textCalls: [gemmaFormat], efforts: [] }],
  [/gemma-?4/i, { textCalls: [gemmaFormat], reasoningTags: [{ open: '<|channel>thought', close: '<channel|>' }] }],
  [/llama.*vision/i, llamaOverrides],
  [LLAMA_3, { ...llamaOverrides, media: false, urlMedia: false }],
  [LLAMA, llamaOverrides],
  [/magistral|mistral-(small-?(4|26)|medium|large-?4)/i, mistralOverrides],
  [MISTRAL, { ...mistralOverrides, efforts: [] }],
  [/gemma-?[23]|phi-?[34](?!.*reasoning)/i, { efforts: [] }],
];

/** Restrictions of the model's chat template, for hosts that apply it. */
export const TEMPLATES: ModelTable<Profile> = [
  // "This model only supports single tool-calls at once!"
  [LLAMA_3, { parallelHistory: false }],
  [MISTRAL, { callId: /^[a-zA-Z\d]{9}$/, userAfterResult: false, opensWithUser: true }],
];
