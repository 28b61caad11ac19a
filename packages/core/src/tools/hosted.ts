import type { AnyTool, HostedToolType, Tool } from '../types/tool.ts';
import { type JsonObject, omitNullish } from '../util/json.ts';
import { type OptionSpec, validateOptions } from '../validation/options.ts';

/** The options of every hosted tool. */
export interface HostedToolOptions<Fallback extends AnyTool> {
  /** A tool of your own, for a model that lacks the hosted tool or cannot enforce one of its restrictions. */
  readonly fallback?: Fallback;
  /** Fields for the vendor's declaration, keyed by provider. */
  readonly providerOptions?: AnyTool['providerOptions'];
}

export interface WebFetchOptions<Fallback extends AnyTool> extends HostedToolOptions<Fallback> {
  readonly allowedDomains?: readonly string[];
  readonly blockedDomains?: readonly string[];
  /** The maximum number of calls in one request. */
  readonly maxUses?: number;
}

export interface WebSearchOptions<Fallback extends AnyTool> extends WebFetchOptions<Fallback> {
  /** `country` is an ISO 3166-1 code, and `timezone` an IANA name. */
  readonly userLocation?: {
    readonly city?: string;
    readonly region?: string;
    readonly country?: string;
    readonly timezone?: string;
  };
}

/** The union with its fallback makes the fallback's calls part of the inferred types. */
export type HostedTool<Type extends HostedToolType, Fallback> = Tool<Type> | Fallback;

const COMMON_OPTIONS = { fallback: 'object', providerOptions: 'object' } as const;
const FETCH_OPTIONS = {
  fallback: 'object',
  providerOptions: 'object',
  allowedDomains: 'object',
  blockedDomains: 'object',
  maxUses: 0,
} as const;

function createHostedTool<Type extends HostedToolType>(
  type: Type,
  options: HostedToolOptions<AnyTool>,
  spec: OptionSpec<Record<string, 0>>,
): Tool<Type> {
  validateOptions('invalid_tool', `the options of ${type}`, options, spec);
  const { fallback, providerOptions, ...hostedOptions } = options;
  return omitNullish({
    name: type,
    hosted: { type, options: omitNullish(hostedOptions) as JsonObject },
    fallback,
    providerOptions,
  });
}

/** The provider's own web search. */
export const createWebSearchTool = <Fallback extends AnyTool = never>(
  options: WebSearchOptions<Fallback> = {},
): HostedTool<'web_search', NoInfer<Fallback>> =>
  createHostedTool('web_search', options, { ...FETCH_OPTIONS, userLocation: 'object' });

/** The provider's own tool for reading a URL. */
export const createWebFetchTool = <Fallback extends AnyTool = never>(
  options: WebFetchOptions<Fallback> = {},
): HostedTool<'web_fetch', NoInfer<Fallback>> => createHostedTool('web_fetch', options, FETCH_OPTIONS);

/** The provider's own code sandbox. */
export const createCodeExecutionTool = <Fallback extends AnyTool = never>(
  options: HostedToolOptions<Fallback> = {},
): HostedTool<'code_execution', NoInfer<Fallback>> => createHostedTool('code_execution', options, COMMON_OPTIONS);
