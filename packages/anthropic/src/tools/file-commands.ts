// The commands of the text editor and memory tools. `command` discriminates them, so it narrows a handler's arguments.

const text = { type: 'string' } as const;

export const VIEW = {
  type: 'object',
  properties: {
    command: { const: 'view' },
    path: text,
    view_range: {
      type: 'array',
      items: { type: 'integer' },
      description: 'First and last line, from 1; -1 is the end',
    },
  },
  required: ['command', 'path'],
} as const;

export const CREATE = {
  type: 'object',
  properties: { command: { const: 'create' }, path: text, file_text: text },
  required: ['command', 'path', 'file_text'],
} as const;

export const REPLACE = {
  type: 'object',
  properties: {
    command: { const: 'str_replace' },
    path: text,
    old_str: { type: 'string', description: 'Must occur exactly once' },
    new_str: { type: 'string', description: 'Omit it to delete old_str' },
  },
  required: ['command', 'path', 'old_str'],
} as const;

export const INSERT = {
  type: 'object',
  properties: {
    command: { const: 'insert' },
    path: text,
    insert_line: { type: 'integer', description: 'The line after which to insert; 0 is the start' },
    insert_text: text,
  },
  required: ['command', 'path', 'insert_line', 'insert_text'],
} as const;

export const DELETE = {
  type: 'object',
  properties: { command: { const: 'delete' }, path: text },
  required: ['command', 'path'],
} as const;

export const RENAME = {
  type: 'object',
  properties: { command: { const: 'rename' }, old_path: text, new_path: text },
  required: ['command', 'old_path', 'new_path'],
} as const;
