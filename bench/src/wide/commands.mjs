// The `toolwire` command, as a process of its own.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from 'toolwire';
import { agentTurn } from '../fixtures/scenarios.mjs';
import { assertSent } from '../side/jobs.mjs';
import { createBenchModel, getModelSpec } from './models.mjs';
import { runProgram } from './program.mjs';
import { createToolSet } from './tool-set.mjs';

const CLI = fileURLToPath(new URL('dist/cli.js', import.meta.resolve('toolwire/package.json')));

function saveFile(value) {
  writeFileSync('input.json', JSON.stringify(value, null, 2));
  return 'input.json';
}

function createCheckRow({ scale, tools: file }) {
  const tools = createToolSet(50, scale, file);
  const models = ['openai', 'anthropic', 'gemini'].flatMap((wire) => ['--model', getModelSpec(wire)]);
  return runProgram([CLI, 'check', saveFile(tools), '--strict', ...models], (output) => {
    for (const { name } of tools) assert(output.includes(name), `The report lacks ${name}.`);
  });
}

function createTranslateRow({ scale }) {
  const scenario = agentTurn(scale);
  const { body } = compile({
    model: createBenchModel('openai-chat'),
    tools: scenario.tools,
    messages: scenario.messages,
  });
  return runProgram(
    [CLI, 'translate', saveFile(body), '--from', 'openai-chat', '--to', getModelSpec('anthropic')],
    (output) => assertSent(output, scenario),
  );
}

export const COMMAND_ROWS = {
  node: {
    title: 'Node itself, doing nothing',
    processes: 3,
    isFixed: true,
    prepare: () => runProgram(['--print', '1'], (output) => assert.equal(output.trim(), '1')),
  },
  help: {
    title: 'toolwire --help',
    processes: 3,
    isFixed: true,
    prepare: () => runProgram([CLI, '--help'], (output) => assert.match(output, /^Usage: toolwire/)),
  },
  check: { title: 'toolwire check: 50 strict tools, 3 models', processes: 3, prepare: createCheckRow },
  translate: { title: 'toolwire translate: 200 messages', processes: 3, prepare: createTranslateRow },
};
