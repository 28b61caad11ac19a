/** Which tools the model may, or must, call. */
export type ToolChoice =
  | 'auto'
  | 'none'
  | 'required'
  | { readonly name: string }
  | { readonly allowed: readonly string[]; readonly required?: boolean };

export const EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;

/** The reasoning effort. If the model does not support a level, the nearest supported level is used. */
export type Effort = (typeof EFFORTS)[number];

/** The settings that every wire encodes. */
export interface Settings {
  readonly toolChoice?: ToolChoice;
  /** If `false`, a reply has at most one executable call. */
  readonly parallelCalls?: boolean;
  /** The maximum number of tokens in one reply, including reasoning. */
  readonly maxTokens?: number;
  readonly temperature?: number;
  readonly topP?: number;
  readonly stopSequences?: readonly string[];
  readonly reasoning?: Effort;
}

/** Makes `choice` optional. A forced choice on every step would prevent the model from giving a final answer. */
export function removeForcedChoice(choice: ToolChoice | undefined): ToolChoice | undefined {
  if (typeof choice === 'object') return 'allowed' in choice ? { allowed: choice.allowed } : 'auto';
  return choice === 'required' ? 'auto' : choice;
}
