const STRING = { type: 'string' } as const;
const COORDINATE = { type: 'integer', minimum: 0, maximum: 1000 } as const;

/** The predefined functions of the browser environment from Gemini 3.5 on, with the function name as `action`. */
const COMPUTER_SCHEMA = {
  anyOf: [
    {
      type: 'object',
      properties: {
        action: {
          type: 'string',
          enum: [
            'click',
            'double_click',
            'triple_click',
            'middle_click',
            'right_click',
            'mouse_down',
            'mouse_up',
            'move',
          ],
        },
        x: COORDINATE,
        y: COORDINATE,
        intent: STRING,
      },
      required: ['action', 'x', 'y'],
    },
    {
      type: 'object',
      properties: {
        action: { type: 'string', enum: ['drag_and_drop'] },
        start_x: COORDINATE,
        start_y: COORDINATE,
        end_x: COORDINATE,
        end_y: COORDINATE,
        intent: STRING,
      },
      required: ['action', 'start_x', 'start_y', 'end_x', 'end_y'],
    },
    {
      type: 'object',
      properties: {
        action: { type: 'string', enum: ['scroll'] },
        x: COORDINATE,
        y: COORDINATE,
        direction: { type: 'string', enum: ['up', 'down', 'left', 'right'] },
        magnitude_in_pixels: { type: 'integer' },
        intent: STRING,
      },
      required: ['action', 'x', 'y', 'direction'],
    },
    {
      type: 'object',
      properties: {
        action: { type: 'string', enum: ['type'] },
        text: STRING,
        press_enter: { type: 'boolean' },
        intent: STRING,
      },
      required: ['action', 'text'],
    },
    {
      type: 'object',
      properties: {
        action: { type: 'string', enum: ['press_key', 'key_down', 'key_up'] },
        key: STRING,
        intent: STRING,
      },
      required: ['action', 'key'],
    },
    {
      type: 'object',
      properties: {
        action: { type: 'string', enum: ['hotkey'] },
        keys: { type: 'array', items: STRING },
        intent: STRING,
      },
      required: ['action', 'keys'],
    },
    {
      type: 'object',
      properties: { action: { type: 'string', enum: ['navigate'] }, url: STRING, intent: STRING },
      required: ['action', 'url'],
    },
    {
      type: 'object',
      properties: { action: { type: 'string', enum: ['wait'] }, seconds: { type: 'number' }, intent: STRING },
      required: ['action'],
    },
    {
      type: 'object',
      properties: { action: { type: 'string', enum: ['take_screenshot', 'go_back', 'go_forward'] }, intent: STRING },
      required: ['action'],
    },
  ],
} as const;

export const COMPUTER_DEFINITION = {
  name: 'computer_use',
  description:
    'Performs one action in a web browser, and returns the current URL and a screenshot. Coordinates range from 0 to 1000 on each axis, from the top left corner, whatever the screen size.',
  parameters: COMPUTER_SCHEMA,
  builtIn: { type: 'gemini_computer_use', name: 'computer_use' },
} as const;

export const isComputerAction = (name: unknown): name is string =>
  COMPUTER_SCHEMA.anyOf.some(({ properties }) => (properties.action.enum as readonly unknown[]).includes(name));
