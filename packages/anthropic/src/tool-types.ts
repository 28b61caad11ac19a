import type { Profile } from '@toolwire/core';

/** The kind of a computer tool that has a display size, so that every version can declare it. */
export const COMPUTER_KIND = 'anthropic_computer';
export const COMPUTER_TOOLSET = 'computer_toolset_20260801';

export const isComputerKind = (kind: string | undefined): boolean =>
  kind === COMPUTER_KIND || kind === COMPUTER_TOOLSET;

/** The versions of a model's tools. */
export interface ToolVersions {
  readonly computerTool: typeof COMPUTER_TOOLSET | 'computer_20251124' | 'computer_20250124';
  /** The year of the hosted tools' versions. */
  readonly hostedToolYear: 2025 | 2026;
  /** How a tool is declared in the middle of a conversation, with `loadsToolsLate`. */
  readonly lateToolForm: 'inline' | 'reference';
}

export const HOSTED_TYPES = {
  2025: {
    web_search: 'web_search_20250305',
    web_fetch: 'web_fetch_20250910',
    code_execution: 'code_execution_20250825',
  },
  2026: {
    web_search: 'web_search_20260318',
    web_fetch: 'web_fetch_20260318',
    code_execution: 'code_execution_20260521',
  },
} as const;

export const HOSTED_TOOLS = {
  web_search: ['allowedDomains', 'blockedDomains', 'maxUses', 'userLocation'],
  web_fetch: ['allowedDomains', 'blockedDomains', 'maxUses'],
  code_execution: [],
} satisfies Profile['hostedTools'];

export const NATIVE_TOOLS = ['bash_20250124', 'text_editor_20250728', 'memory_20250818', COMPUTER_KIND];
