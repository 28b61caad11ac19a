import type { Tool } from '@toolwire/core';
import { type BuiltInToolOptions, createBuiltInTool } from '@toolwire/core/adapter';
import { CREATE, INSERT, REPLACE, VIEW } from './file-commands.ts';

const name = 'str_replace_based_edit_tool';
const parameters = { anyOf: [VIEW, CREATE, REPLACE, INSERT] } as const;

export const TEXT_EDITOR_DEFINITION = {
  name,
  description: 'Views a file or directory, creates a file, or edits one by replacing or inserting text.',
  parameters,
  builtIn: { type: 'text_editor_20250728', name },
} as const;

/** Claude's text editor tool, which other models get as a function. `execute` must confine `path` itself. */
export const createTextEditorTool = <Result = unknown, Context = unknown>(
  options?: BuiltInToolOptions<typeof parameters, Result, Context>,
): Tool<typeof name, typeof parameters, Result, Context> => createBuiltInTool(TEXT_EDITOR_DEFINITION, options);
