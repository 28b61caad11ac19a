// The answers to calls, in both directions.
import type { ContentPart, Json } from '@toolwire/core';
import {
  createMediaFromUrl,
  getMediaUrl,
  getParts,
  getText,
  type MessageImporter,
  requireArrayField,
  type WireResult,
} from '@toolwire/core/adapter';
import { isObject, omitNullish, tryParseJson } from '@toolwire/core/internal';
import type { ShellOutput } from '../tools/factories.ts';
import { encodeContent, importContent } from './content.ts';
import type { CallItem, CommandOutput, ResultItem } from './item-types.ts';

/** A transparent 1×1 PNG: the output of a computer call must be an image, even if the call failed. */
const BLANK_SCREENSHOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=';
const ERROR_PREFIX = /^Error: /;

/** Core sets `isError` only for the call of a declared tool, but always adds the prefix. */
export const isErrorResult = ({ isError, kind, content }: WireResult): boolean =>
  isError ?? (!kind && ERROR_PREFIX.test(getText(content)));

/** Encodes the result of `call`. Content that its item cannot contain is appended to `overflow`. */
export function encodeResult(result: WireResult, call: CallItem, overflow: ContentPart[]): ResultItem {
  const { callId: call_id, content } = result;
  if (call.type === 'function_call' || call.type === 'custom_tool_call')
    return { type: `${call.type}_output`, call_id, output: encodeContent(content), caller: call.caller };

  const isError = isErrorResult(result);
  const text = isError ? getText(content).replace(ERROR_PREFIX, '') : getText(content, '\n');
  if (call.type === 'mcp_approval_request')
    return {
      type: 'mcp_approval_response',
      approval_request_id: call_id,
      approve: !isError,
      reason: isError ? text : undefined,
    };

  const { caller } = call;
  const parts = content ? getParts(content) : [];
  const moveParts = (isMoved: (part: ContentPart) => boolean): void => {
    if (parts.some(isMoved))
      overflow.push({ type: 'text', text: `The result of ${call_id} also contains:` }, ...parts.filter(isMoved));
  };
  if (call.type === 'computer_call') {
    const screenshot = parts.findLast((part) => part.type === 'image');
    const checks = call.pending_safety_checks;
    moveParts((part) => part !== screenshot);
    return {
      type: 'computer_call_output',
      call_id,
      output: { type: 'computer_screenshot', image_url: screenshot ? getMediaUrl(screenshot) : BLANK_SCREENSHOT },
      acknowledged_safety_checks: checks.length ? checks : undefined,
    };
  }
  moveParts((part) => part.type !== 'text');
  if (call.type === 'apply_patch_call')
    return {
      type: 'apply_patch_call_output',
      call_id,
      status: isError ? 'failed' : 'completed',
      output: text || undefined,
      caller,
    };
  const outputs = isError ? [{ stderr: text, exitCode: 1 }] : parseShellOutputs(text);
  const max_output_length = call.action.max_output_length ?? undefined;
  return { type: 'shell_call_output', call_id, output: outputs.map(encodeCommandOutput), max_output_length, caller };
}

const SHELL_OUTPUT_TYPES = new Map([
  ['stdout', 'string'],
  ['stderr', 'string'],
  ['exitCode', 'number'],
  ['timedOut', 'boolean'],
]);

const isShellOutput = (value: Json | undefined): boolean =>
  isObject(value) &&
  Object.keys(value).length > 0 &&
  Object.entries(value).every(([key, field]) => typeof field === SHELL_OUTPUT_TYPES.get(key));

/** Any `text` that is not the JSON of `ShellOutput` values is the standard output of one command. */
function parseShellOutputs(text: string): readonly ShellOutput[] {
  const values = [tryParseJson(text)].flat() as Json[];
  return values.length && values.every(isShellOutput) ? (values as ShellOutput[]) : [{ stdout: text }];
}

const encodeCommandOutput = ({ stdout = '', stderr = '', exitCode = 0, timedOut }: ShellOutput): CommandOutput => ({
  stdout,
  stderr,
  outcome: timedOut ? { type: 'timeout' } : { type: 'exit', exit_code: exitCode },
});

/** Formats `outputs` as the JSON of `ShellOutput` values. */
export const formatCommandOutputs = (outputs: readonly CommandOutput[]): string =>
  JSON.stringify(
    requireArrayField(outputs, 'the output of a shell call').map(
      ({ stdout, stderr, outcome }): ShellOutput =>
        omitNullish({
          stdout,
          stderr,
          ...(outcome.type === 'exit' ? { exitCode: outcome.exit_code } : { timedOut: true }),
        }),
    ),
  );

/** Imports `item`, and returns `false` if it is not a result. */
export function importResult(item: ResultItem, importer: MessageImporter): boolean {
  switch (item.type) {
    case 'function_call_output':
    case 'custom_tool_call_output':
      importer.addResult({ id: item.call_id }, importContent(item.output, importer));
      return true;
    case 'shell_call_output':
      importer.addResult({ id: item.call_id }, formatCommandOutputs(item.output));
      return true;
    case 'apply_patch_call_output':
      importer.addResult({ id: item.call_id }, item.output ?? '', item.status === 'failed');
      return true;
    case 'computer_call_output': {
      const url = item.output.image_url;
      importer.addResult({ id: item.call_id }, [
        url ? createMediaFromUrl(url, 'image/png') : importer.skipUnsupported('a screenshot without an image_url'),
      ]);
      return true;
    }
    case 'mcp_approval_response':
      importer.addResult(
        { id: item.approval_request_id },
        item.approve ? 'Approved.' : (item.reason ?? 'Denied.'),
        !item.approve,
      );
      return true;
    default:
      return false;
  }
}
