import { type AnyTool, compile, type Model, type Note, ToolwireError } from '@toolwire/core';
import { getFallbackChain } from '@toolwire/core/internal';

export const OMISSION_ADVICE = "Remove the tool, or set the gateway's omitHostedTools";

const PROBE_MESSAGES = [{ role: 'user', content: '.' }] as const;

/** Returns the error of the first model in the fallback chain that cannot run `tool` beside `clientTools`. */
function findHostedToolError(tool: AnyTool, clientTools: readonly AnyTool[], model: Model): ToolwireError | undefined {
  try {
    for (const member of getFallbackChain(model))
      compile({ model: member, messages: PROBE_MESSAGES, tools: [{ ...tool, isOptional: false }, ...clientTools] });
    return undefined;
  } catch (error) {
    if (error instanceof ToolwireError && error.kind === 'invalid_tool') return error;
    throw error;
  }
}

export const createOmittedToolNote = (name: string): Note => ({
  code: 'setting_changed',
  path: '/tools',
  message: `The hosted tool ${name} is not sent.`,
});

/** Throws for a hosted tool that any model of the chain lacks. With `omitsUnsupported`, omits it and adds a note. */
export function filterHostedTools(
  tools: readonly AnyTool[],
  model: Model,
  omitsUnsupported: boolean,
  notes: Note[],
): readonly AnyTool[] {
  const clientTools = tools.some(({ hosted }) => !hosted) ? [{ name: 'probe' }] : [];
  return tools.filter((tool) => {
    const error = tool.hosted && findHostedToolError(tool, clientTools, model);
    if (!error) return true;
    // Core's message recommends a `fallback` tool, which a client cannot declare.
    if (!omitsUnsupported)
      throw new ToolwireError('invalid_tool', error.message.replace(/ Give it a fallback.*/, ` ${OMISSION_ADVICE}.`));
    notes.push(createOmittedToolNote(tool.name));
    return false;
  });
}
