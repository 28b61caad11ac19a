import { BEDROCK_ROWS } from './bedrock.mjs';
import { CALL_ROWS } from './calls.mjs';
import { COMMAND_ROWS } from './commands.mjs';
import { COMPILE_ROWS } from './compiling.mjs';
import { FORMAT_ROWS } from './formats.mjs';
import { GATEWAY_ROWS } from './gateway.mjs';
import { INTEGRATION_ROWS } from './integrations.mjs';
import { LONG_RUN_ROWS } from './long-runs.mjs';
import { TYPE_ROWS } from './types.mjs';

/** Each row prepares its work at a `scale`, unless its size `isFixed`. Some have no `wires`. */
export const ROWS = {
  ...CALL_ROWS,
  ...FORMAT_ROWS,
  ...BEDROCK_ROWS,
  ...COMPILE_ROWS,
  ...LONG_RUN_ROWS,
  ...INTEGRATION_ROWS,
  ...GATEWAY_ROWS,
  ...COMMAND_ROWS,
  ...TYPE_ROWS,
};
