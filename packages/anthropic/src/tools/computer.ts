import type { Tool } from '@toolwire/core';
import { type BuiltInDefinition, type BuiltInToolOptions, createBuiltInTool } from '@toolwire/core/adapter';
import { COMPUTER_KIND, COMPUTER_TOOLSET } from '../tool-types.ts';

const point = { type: 'array', items: { type: 'number' }, minItems: 2, maxItems: 2 } as const;

const parameters = {
  type: 'object',
  properties: {
    action: {
      type: 'string',
      enum: [
        'screenshot',
        'zoom',
        'cursor_position',
        'mouse_move',
        'left_click',
        'right_click',
        'middle_click',
        'double_click',
        'triple_click',
        'left_click_drag',
        'left_mouse_down',
        'left_mouse_up',
        'scroll',
        'type',
        'key',
        'hold_key',
        'wait',
      ],
    },
    coordinate: point,
    start_coordinate: point,
    region: { type: 'array', items: { type: 'number' }, description: 'For zoom: left, top, right, bottom' },
    text: { type: 'string', description: 'The text to type, or keys such as ctrl+s to press or hold' },
    repeat: { type: 'integer' },
    duration: { type: 'number', description: 'In seconds' },
    scroll_direction: { type: 'string', enum: ['up', 'down', 'left', 'right'] },
    scroll_amount: { type: 'number' },
  },
  required: ['action'],
} as const;

/** The size of the screenshots, in pixels. */
export interface Display {
  readonly width: number;
  readonly height: number;
}

export function getComputerDefinition(display: Display | undefined): BuiltInDefinition<'computer', typeof parameters> {
  const size = display ? ` The screen is ${display.width} by ${display.height} pixels.` : '';
  return {
    name: 'computer',
    description: `Controls a desktop with its mouse and keyboard. A coordinate is [x, y] in a screenshot.${size}`,
    parameters,
    builtIn: display
      ? {
          type: COMPUTER_KIND,
          name: 'computer',
          options: { display_width_px: display.width, display_height_px: display.height },
        }
      : { type: COMPUTER_TOOLSET, name: 'computer' },
  };
}

/**
 * Claude's computer tool, which other models get as a function. Claude 4.7 and older need `display` for the native form.
 */
export const createAnthropicComputerTool = <Result = unknown, Context = unknown>({
  display,
  ...options
}: BuiltInToolOptions<typeof parameters, Result, Context> & { readonly display?: Display } = {}): Tool<
  'computer',
  typeof parameters,
  Result,
  Context
> => createBuiltInTool(getComputerDefinition(display), options);
