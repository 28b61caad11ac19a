// The function form of OpenAI's client-executed tools. The arguments have the same fields as OpenAI's call items.

const STRING = { type: 'string' } as const;
const INTEGER = { type: 'integer' } as const;
const STRINGS = { type: 'array', items: STRING } as const;

/** Creates the schema of the member of a union that has this `type`. */
const createVariant = <
  const Type extends string,
  const Properties extends object,
  const Required extends readonly (keyof Properties)[],
>(
  type: Type,
  properties: Properties,
  ...required: Required
) =>
  ({
    type: 'object',
    properties: { type: { type: 'string', const: type }, ...properties },
    required: ['type', ...required],
  }) as const;

export const SHELL = {
  name: 'shell',
  description: 'Runs shell commands in order, and returns the output and exit code of each.',
  parameters: {
    type: 'object',
    properties: {
      commands: STRINGS,
      timeout_ms: INTEGER,
      max_output_length: { type: 'integer', description: 'The maximum number of output characters to return' },
    },
    required: ['commands'],
  },
  builtIn: { type: 'openai_shell', name: 'shell', options: { environment: { type: 'local' } } },
} as const;

export const APPLY_PATCH = {
  name: 'apply_patch',
  description:
    'Creates, updates or deletes one file. For create_file, diff is the content with "+" before each line. For ' +
    'update_file, diff is a sequence of hunks: a line "@@", then lines that start with " " (context), "-" or "+". ' +
    'It has no file headers and no line numbers.',
  parameters: {
    type: 'object',
    properties: {
      operation: {
        anyOf: [
          createVariant('create_file', { path: STRING, diff: STRING }, 'path', 'diff'),
          createVariant('update_file', { path: STRING, diff: STRING }, 'path', 'diff'),
          createVariant('delete_file', { path: STRING }, 'path'),
        ],
      },
    },
    required: ['operation'],
  },
  builtIn: { type: 'openai_apply_patch', name: 'apply_patch' },
} as const;

const POINT = { type: 'object', properties: { x: INTEGER, y: INTEGER }, required: ['x', 'y'] } as const;
const BUTTON = { type: 'string', enum: ['left', 'right', 'wheel', 'back', 'forward'] } as const;
const POINTER = { x: INTEGER, y: INTEGER, keys: STRINGS } as const;

export const COMPUTER = {
  name: 'computer',
  description:
    'Performs mouse and keyboard actions in order, and returns a screenshot. Coordinates and scroll distances are ' +
    'pixels of the screenshot. In a mouse action, keys are the modifier keys to hold.',
  parameters: {
    type: 'object',
    properties: {
      actions: {
        type: 'array',
        items: {
          anyOf: [
            createVariant('click', { button: BUTTON, ...POINTER }, 'button', 'x', 'y'),
            createVariant('double_click', POINTER, 'x', 'y'),
            createVariant('move', POINTER, 'x', 'y'),
            createVariant('drag', { path: { type: 'array', items: POINT }, keys: STRINGS }, 'path'),
            createVariant(
              'scroll',
              { ...POINTER, scroll_x: INTEGER, scroll_y: INTEGER },
              'x',
              'y',
              'scroll_x',
              'scroll_y',
            ),
            createVariant('keypress', { keys: STRINGS }, 'keys'),
            createVariant('type', { text: STRING }, 'text'),
            createVariant('screenshot', {}),
            createVariant('wait', {}),
          ],
        },
      },
    },
    required: ['actions'],
  },
  builtIn: { type: 'openai_computer', name: 'computer' },
} as const;

/** The definitions by the `type` of their declaration, which is also their name. */
export const BUILT_IN_TOOLS = { shell: SHELL, apply_patch: APPLY_PATCH, computer: COMPUTER };
