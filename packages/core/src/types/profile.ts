import type { JsonObject } from '../util/json.ts';
import type { Dialect } from './dialect.ts';
import type { RequestWorkaround } from './messages.ts';
import type { Effort } from './settings.ts';
import type { HostedToolType } from './tool.ts';

/** A tool call parsed from reply text. */
export interface TextCall {
  readonly name: string;
  readonly arguments: string | JsonObject;
}

/** A syntax in which models write tool calls as text. */
export interface TextFormat {
  /** `'message'`: the calls must be the entire text. `'inline'`: a marker delimits them from other text. */
  readonly scope: 'message' | 'inline';
  /** The prefixes that start a call. For `'message'` formats, whitespace in the text is ignored. */
  getOpeners(toolNames: readonly string[]): readonly string[];
  /**
   * Parses the calls that begin at index `start`, and returns them with the end index of their markup. `getSchema`
   * returns a tool's parameters, for syntaxes that do not mark the type of a value.
   */
  read(
    text: string,
    start: number,
    getSchema?: (toolName: string) => JsonObject | undefined,
  ): { readonly calls: readonly TextCall[]; readonly end: number } | undefined;
  /** The tool name, if a call begins at `start`. If `read` then fails, the reply is requested again. */
  readName?(text: string, start: number): string | undefined;
}

/** The delimiters of reasoning that a model writes at the start of its text. */
export interface ReasoningTag {
  readonly open: string;
  /** If empty, `open` is a header that is only removed. */
  readonly close: string;
  /** Whether the chat template may put `open` in the prompt, so that the text has only `close`. */
  readonly isPrefilled?: boolean;
  /** Whether past reasoning is sent back between these delimiters, as text. */
  readonly replaysInline?: boolean;
}

/** The capabilities and constraints of one model. Core reads them to adapt any request into a valid one. */
export interface Profile {
  /** The issuer whose signatures this model accepts. Defaults to the provider, plus the host of a custom `baseURL`. */
  readonly issuer?: string;
  /** Other common names of this provider. As a key of `providerOptions`, each is an error. */
  readonly providerAliases?: readonly string[];

  /**
   * Matches valid tool names. Aliases use letters, digits and `_`, start with no digit and have at most 64 characters.
   */
  readonly toolName: RegExp;
  /** Matches valid call ids. Aliases are nine alphanumeric characters. */
  readonly callId: RegExp;
  /** If set, past calls are sent under these ids. `index` counts the calls of the conversation. */
  readonly createCallId?: (name: string, index: number) => string;
  readonly maxTools: number;
  /** Set if the model does not support tools on this API: the reason and the alternative, for the error message. */
  readonly refusesTools?: string;
  /** Whether the chat template omits the tools after a tool result, so the system message must also list them. */
  readonly restatesTools?: boolean;
  /** Whether tools, calls and results are sent as prompt text, for a model without native tool support. */
  readonly promptedTools?: boolean;
  /**
   * Whether the server silently drops the tools if the chat template lacks them, and otherwise enforces a forced choice.
   * A forced request that yields no call is then resent with prompted tools.
   */
  readonly dropsUnsupportedTools?: boolean;

  /** The kinds of tool that the wire encodes for this model: `'text_input'`, `'namespace'` and `builtIn.type` values. */
  readonly nativeTools: readonly string[];
  /** The supported hosted tools, each with the options that the provider applies. */
  readonly hostedTools: { readonly [Type in HostedToolType]?: readonly string[] };
  /** Whether hosted tools are supported only in a request without other tools. */
  readonly hostedToolsAlone: boolean;
  /** Whether a native forced `toolChoice` can be satisfied by a hosted tool. */
  readonly forcesHostedTools: boolean;
  /** Whether tools can be declared in the middle of a conversation, so that loading one changes no earlier byte. */
  readonly loadsToolsLate: boolean;
  /** Whether a request with tools can be streamed. If not, the events come from a non-streaming response. */
  readonly streamsWithTools: boolean;

  /** The dialect of non-strict tool schemas. */
  readonly schema: Dialect;
  /** The dialect of strict tool schemas, or `false` if there is no usable strict mode. */
  readonly strictSchema: Dialect | false;
  /** The limits on the totals over all strict schemas of one request. */
  readonly strictBudget?: { readonly tools: number; readonly optionals: number; readonly unions: number };
  /** Whether structured output is supported with tools (`'native'`), only without them (`'alone'`), or not at all. */
  readonly output: 'native' | 'alone' | 'none';
  /** The dialect of all structured output. If unset, the request selects `schema` or `strictSchema`. */
  readonly outputSchema?: Dialect;

  /** The forms of `toolChoice` that the model supports natively. The others are emulated. */
  readonly choices: readonly ('none' | 'required' | 'named' | 'allowed')[];
  /** How a forced `toolChoice` is emulated: with structured output, or with an instruction in the prompt. */
  readonly forceWith: 'grammar' | 'instruction';
  /** Whether a native forced `toolChoice` is supported while reasoning is enabled. */
  readonly forcesWhileReasoning: boolean;
  readonly parallelSwitch: boolean;
  /** The syntaxes in which the model may write calls as text. */
  readonly textCalls: readonly TextFormat[];
  readonly reasoningTags: readonly ReasoningTag[];

  /** Whether system messages may follow other messages. If not, they are sent as labelled user text. */
  readonly lateSystem: boolean;
  readonly opensWithUser: boolean;
  readonly endsWithUser: boolean;
  /** Whether a user message may directly follow a tool result. If not, a short assistant message is inserted. */
  readonly userAfterResult: boolean;
  /** Whether a history message may contain several calls. If not, it is split into pairs of call and result. */
  readonly parallelHistory: boolean;
  /** Whether tool results have an error flag. If not, the error is marked in the result text. */
  readonly errorFlag: boolean;
  /** The media types supported in a user message, or `false` for none. */
  readonly media: RegExp | false;
  /** The media types supported in a tool result. Others are moved to a user message after the result. */
  readonly resultMedia: RegExp | false;
  /** The media types that the provider fetches from a URL. An image URL is treated as `image/jpeg`. */
  readonly urlMedia: RegExp | false;
  /** Matches the URLs that the provider can fetch. */
  readonly urls: RegExp;
  /** Matches URLs that only another provider can fetch. They are never sent, not even as text. */
  readonly privateUrls: RegExp | false;
  /** The maximum decoded size of one image. A larger one is replaced with text. */
  readonly maxImageBytes?: number;
  /** The maximum width and height of one image, in pixels. */
  readonly maxImageDimension?: number;
  /** The maximum decoded size of one file. */
  readonly maxFileBytes?: number;
  /** Whether media in a result must be data rather than a URL. */
  readonly inlineResultMedia?: boolean;

  /** The supported reasoning efforts. */
  readonly efforts: readonly Effort[];
  /** The effort that must be sent in every request with tools, or `false` if such a request must have no effort. */
  readonly effortWithTools?: Effort | false;
  /** Whether a request with an effort also requests a summary of the reasoning, if the format makes that optional. */
  readonly reasoningSummary?: boolean;
  /**
   * Which of its own reasoning the model accepts in the history. `'signed'` reasoning must be followed by another part.
   */
  readonly pastReasoning: 'all' | 'signed' | 'none';
  /** Whether signatures cover the tools and all earlier messages, so that changing either invalidates them. */
  readonly signsPrefix: boolean;
  /** Whether reasoning can be enabled only in a tool turn that began with the model's own reasoning. */
  readonly reasoningOpensTurn: boolean;
  /** The signature to send for a step that another model generated. */
  readonly placeholderSignature?: string;

  /** When `temperature` and `topP` are accepted. `'unless_reasoning'` means when no effort is requested. */
  readonly sampling: 'always' | 'unless_reasoning' | 'effort_none' | 'never';
  /** Whether `temperature` and `topP` are mutually exclusive. */
  readonly oneSampler?: boolean;
  readonly maxTemperature: number;
  readonly stopSequences: boolean;
  /** The minimum accepted `maxTokens`. */
  readonly minTokens: number;
  /** The minimum `maxTokens` at which reasoning can be enabled. */
  readonly minReasoningTokens?: number;

  /** Provider errors that match `when` are retried with the workaround `apply`. */
  readonly remedies: readonly { readonly when: RegExp; readonly apply: RequestWorkaround }[];
}

/** The default profile. An adapter spreads it and overrides the fields that differ. */
export const baseProfile: Profile = {
  toolName: /^[\w-]{1,64}$/,
  callId: /^.{1,64}$/,
  maxTools: Number.POSITIVE_INFINITY,
  nativeTools: [],
  hostedTools: {},
  hostedToolsAlone: false,
  forcesHostedTools: false,
  loadsToolsLate: false,
  streamsWithTools: true,
  schema: {},
  strictSchema: false,
  output: 'none',
  choices: ['none', 'required', 'named'],
  forceWith: 'instruction',
  forcesWhileReasoning: true,
  parallelSwitch: false,
  textCalls: [],
  reasoningTags: [],
  lateSystem: false,
  opensWithUser: false,
  endsWithUser: true,
  userAfterResult: true,
  parallelHistory: true,
  errorFlag: false,
  media: /^image\//,
  resultMedia: false,
  urlMedia: /^image\//,
  urls: /^https?:/i,
  // A file upload API requires the uploader's key. Every adapter has to recognize such a URL, so it is listed here.
  privateUrls: /^https:\/\/generativelanguage\.[\w.]+\/.*files\//i,
  efforts: [],
  pastReasoning: 'all',
  signsPrefix: false,
  reasoningOpensTurn: false,
  sampling: 'always',
  maxTemperature: 2,
  stopSequences: true,
  minTokens: 1,
  remedies: [],
};

/** Profile overrides by model id pattern. The first matching row is applied to the profile of the newest model. */
export type ModelTable<P extends Profile> = readonly (readonly [RegExp, Partial<P>])[];

/** Returns `newest` with the overrides of the first row of `table` that matches `id`. */
export const resolveProfile = <P extends Profile>(newest: P, table: ModelTable<P>, id: string): P => ({
  ...newest,
  ...table.find(([pattern]) => pattern.test(id))?.[1],
});
