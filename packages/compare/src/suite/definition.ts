import type { AnyTool, Json, Message } from '@toolwire/core';
import type { CaseSettings } from './case.ts';

/** A value, or a matcher such as `{ $oneOf: [...] }`. A `RegExp` is equivalent to `$pattern`. */
export type Expected = Json | RegExp | readonly Expected[] | { readonly [key: string]: Expected };

/** A call that a case expects. */
export interface CallDefinition<Name extends string = string> {
  readonly tool: Name;
  /** If omitted, any valid arguments pass. Otherwise an unlisted argument fails the case. */
  readonly arguments?: { readonly [key: string]: Expected };
  /** The tool result that is sent to the model. It implies `multiStep`. */
  readonly result?: Json;
}

/** The definition of a case. Its settings override those of the suite. */
export interface CaseDefinition<Name extends string = string> extends CaseSettings {
  /** Defaults to the start of the prompt. */
  readonly id?: string | number;
  readonly system?: string;
  readonly prompt?: string;
  readonly messages?: readonly Message[];
  /** Replaces the suite's tools. Each item is the name of a suite tool, or an inline tool. */
  readonly tools?: readonly (string | AnyTool)[];
  readonly expect: 'none' | CallDefinition<Name> | readonly CallDefinition<Name>[];
  readonly ordered?: boolean;
  readonly multiStep?: boolean;
}

/** A tool, the path of a file of tools, or an MCP server's command or URL. */
export type ToolSource = AnyTool | string | { readonly mcp: string };

type ToolName<T> = T extends { readonly name: infer Name extends string } ? Name : string;

/** The definition of a suite. */
export interface SuiteDefinition<T extends ToolSource = ToolSource> extends CaseSettings {
  readonly version?: 1;
  readonly name?: string;
  readonly system?: string;
  readonly tools?: T | readonly T[];
  readonly cases: readonly (
    | CaseDefinition<ToolName<NoInfer<T>>>
    | (CaseDefinition & Required<Pick<CaseDefinition, 'tools'>>)
  )[];
}

/** Returns `suite` unchanged. Its type checks the tool names in `cases` against `tools`. */
export const defineSuite = <const T extends ToolSource>(suite: SuiteDefinition<T>): SuiteDefinition<T> => suite;
