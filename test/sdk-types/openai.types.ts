import type { OpenAIClient } from '@toolwire/openai';
import type { AzureOpenAI, OpenAI } from 'openai';
import type { ChatCompletionCreateParamsBase as ChatParams } from 'openai/resources/chat/completions';
import type { ResponseCreateParamsBase as ResponsesParams } from 'openai/resources/responses/responses';
import type { ChatRequest, OpenAIPart } from '../../packages/openai/src/chat/types.ts';
import type { ResponsesRequest } from '../../packages/openai/src/responses/types.ts';
import type { Fits, Unknown } from './fits.ts';

export type Checks = [
  Fits<ResponsesRequest, ResponsesParams>,
  Fits<Unknown<ResponsesRequest, ResponsesParams>, never>,
  Fits<ChatRequest<OpenAIPart>, ChatParams>,
  Fits<Unknown<ChatRequest<OpenAIPart>, ChatParams>, never>,
  Fits<OpenAI | AzureOpenAI, OpenAIClient>,
  // @ts-expect-error: the parts that other hosts add must fail, or the checks above prove nothing
  Fits<ChatRequest, ChatParams>,
];
