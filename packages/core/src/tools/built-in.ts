import type { BuiltInDeclaration, Schema, Tool } from '../types/tool.ts';

/** What the user supplies for a vendor-defined tool: its handler, and how that is run. */
export type BuiltInToolOptions<Parameters extends Schema, Result = unknown, Context = unknown> = Pick<
  Tool<string, Parameters, Result, Context>,
  'execute' | 'needsApproval' | 'sequential' | 'timeout' | 'strict' | 'providerOptions'
>;

/** The function form of a vendor-defined tool, for the providers that lack it. */
export interface BuiltInDefinition<Name extends string, Parameters extends Schema> {
  readonly name: Name;
  readonly description: string;
  readonly parameters: Parameters;
  readonly builtIn: BuiltInDeclaration;
}

/** Combines an adapter's definition with the user's options. These tools share state, so their calls run in order by default. */
export const createBuiltInTool = <const Name extends string, const Parameters extends Schema, Result, Context>(
  definition: BuiltInDefinition<Name, Parameters>,
  options: BuiltInToolOptions<Parameters, Result, Context> = {},
): Tool<Name, Parameters, Result, Context> => ({ sequential: true, ...definition, ...options });
