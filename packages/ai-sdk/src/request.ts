import type { LanguageModelV4CallOptions, SharedV4Warning } from '@ai-sdk/provider';
import { type AnyTool, type Model, type Request, type ToolChoice, ToolwireError } from '@toolwire/core';
import { createAnyObjectOutput } from '@toolwire/core/adapter';
import { omitNullish } from '@toolwire/core/internal';
import { convertPrompt } from './prompt.ts';
import { convertTool } from './tools.ts';

/** Defaults for every request. A call overrides them with its own settings, or with `providerOptions.toolwire`. */
export interface LanguageModelOptions
  extends Omit<Request, 'model' | 'messages' | 'tools' | 'toolChoice' | 'output' | 'signal'> {
  /** Tools such as `createWebSearchTool()`, which are added to every request. */
  readonly hostedTools?: readonly AnyTool[];
}

/** A converted call. */
export interface CallContext {
  readonly request: Request;
  readonly warnings: SharedV4Warning[];
  /** The caller's name for each type of hosted tool that it declared. */
  readonly hostedToolNames: ReadonlyMap<string, string>;
}

const UNSUPPORTED_SETTINGS = ['topK', 'presencePenalty', 'frequencyPenalty', 'seed'] as const;

export function convertRequest(
  model: Model,
  defaults: LanguageModelOptions,
  options: LanguageModelV4CallOptions,
): CallContext {
  const { hostedTools = [], ...settings }: LanguageModelOptions = { ...defaults, ...options.providerOptions?.toolwire };
  if (hostedTools.some(({ hosted, fallback }) => !hosted || fallback))
    throw new ToolwireError(
      'invalid_tool',
      'hostedTools accepts only hosted tools without a fallback. Pass other tools to the AI SDK.',
    );
  const { responseFormat, reasoning } = options;
  const tools = (options.tools ?? []).map(convertTool);
  const warnings = listWarnings(options);
  const request: Request = {
    // Each step of a tool loop repeats the previous prompt.
    cache: tools.length > 0,
    ...settings,
    ...omitNullish({
      toolChoice: convertChoice(options),
      output: responseFormat?.type === 'json' ? (responseFormat.schema ?? createAnyObjectOutput()) : undefined,
      maxTokens: options.maxOutputTokens,
      temperature: options.temperature,
      topP: options.topP,
      stopSequences: options.stopSequences,
      reasoning: reasoning === 'provider-default' ? undefined : reasoning,
      signal: options.abortSignal,
    }),
    model,
    messages: convertPrompt(options.prompt, warnings),
    tools: [...tools, ...hostedTools],
  };
  const hostedToolNames = new Map(tools.flatMap(({ hosted, name }) => (hosted ? [[hosted.type, name]] : [])));
  return { request, warnings, hostedToolNames };
}

const convertChoice = ({ toolChoice }: LanguageModelV4CallOptions): ToolChoice | undefined =>
  toolChoice?.type === 'tool' ? { name: toolChoice.toolName } : toolChoice?.type;

/** Only settings that are ignored are warnings, which the AI SDK logs. Notes go to the provider metadata. */
function listWarnings(options: LanguageModelV4CallOptions): SharedV4Warning[] {
  const { headers = {}, providerOptions = {} } = options;
  const createWarning = (feature: string, details: string): SharedV4Warning => ({
    type: 'unsupported',
    feature,
    details,
  });
  const bodyHint = "Set the provider's own body field in providerOptions.toolwire.providerOptions.";
  return [
    ...UNSUPPORTED_SETTINGS.filter((name) => options[name] != null).map((name) => createWarning(name, bodyHint)),
    ...Object.keys(providerOptions)
      .filter((key) => key !== 'toolwire')
      .map((key) => createWarning(`providerOptions.${key}`, bodyHint)),
    ...Object.keys(omitNullish(headers))
      .filter((name) => name.toLowerCase() !== 'user-agent')
      .map((name) => createWarning(`headers.${name}`, 'Set headers in the options of the toolwire model.')),
  ];
}
