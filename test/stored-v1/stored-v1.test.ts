// The files in data/ were written by the release with format version 1, and must never be edited.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MessageSchema, PausedRunSchema } from '@toolwire/core/schemas';
import { fakeProvider } from '@toolwire/testing';
import { Ajv } from 'ajv';
import { compile, run } from 'toolwire';
import { gatewayFetch } from 'toolwire/gateway';
import { describe, expect, test } from 'vitest';
import { createTestModel } from '../support/models.ts';

const DATA_DIRECTORY = join(import.meta.dirname, 'data');
const { tools, conversations, gatewayRequest } = JSON.parse(
  readFileSync(join(DATA_DIRECTORY, 'conversations.json'), 'utf8'),
);
const SPECS = {
  'openai-chat': 'openai-chat/gpt-5.4',
  'openai-responses': 'openai/gpt-6.2-sol',
  anthropic: 'anthropic/claude-sonnet-5-6',
  gemini: 'gemini/gemini-3.8-flash',
  mistral: 'mistral/mistral-large-latest',
  ollama: 'ollama/llama3.3',
};
const getTurns = (body) => body.messages ?? body.contents ?? body.input;

describe.each(conversations)('$wire', ({ wire, history, nextRequestBody, pausedState }) => {
  test('stored values are valid against the published schemas', () => {
    const ajv = new Ajv({ strict: false });
    expect(history.filter((message) => !ajv.validate(MessageSchema, message))).toEqual([]);
    expect(ajv.validate(PausedRunSchema, pausedState)).toBe(true);
  });

  test('a stored conversation encodes to the same turns', () => {
    const { body } = compile({ model: createTestModel(SPECS[wire]), tools, messages: history, reasoning: 'low' });
    expect(getTurns(body)).toEqual(getTurns(nextRequestBody));
  });

  test('a stored paused run resumes, and executes its call once', async () => {
    const executed = [];
    const { text } = await run({
      model: createTestModel(SPECS[wire], fakeProvider([{ text: 'Refunded.' }]).fetch),
      tools: [{ ...tools[0], needsApproval: true, execute: (args) => executed.push(args) }],
      resume: { state: pausedState, decisions: { [pausedState.pending[0].id]: { approve: true } } },
    });
    expect([text, executed]).toEqual(['Refunded.', [{ order: 'A17', tags: { reason: 'late' } }]]);
  });
});

test('a stored gateway signature restores the thinking block', async () => {
  const fake = fakeProvider([{ text: 'Refunded.' }]);
  const response = await gatewayFetch({ model: () => createTestModel(SPECS.anthropic, fake.fetch) })(
    'http://localhost/v1/chat/completions',
    {
      method: 'POST',
      body: JSON.stringify(gatewayRequest),
    },
  );
  expect(response.status).toBe(200);
  expect(JSON.stringify(fake.requests[0].body)).toContain('"type":"thinking"');
});

test('stored comparison results are reused with their suite and config', async () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'toolwire-'));
  cpSync(DATA_DIRECTORY, directory.path, { recursive: true });
  const cli = join(import.meta.dirname, '../../packages/toolwire/dist/cli.js');
  const args = [
    'compare',
    'suite.json',
    '--config',
    'config.json',
    '--results',
    'results.jsonl',
    '--dry-run',
    '--json',
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [cli, ...args], { cwd: directory.path, env: {} });
  expect(JSON.parse(stdout)).toMatchObject({ requests: 0, reused: 2 });
});
