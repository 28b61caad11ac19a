import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { createFixtureDirectory, readJsonLines } from './helpers.ts';

test('the demo runs with no API key and no errors, on models that are labelled as scripted', async () => {
  const path = createFixtureDirectory();
  const cwd = fileURLToPath(new URL('../../..', import.meta.url));
  const args = ['examples/compare/demo.ts', path()];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd });
  expect(stdout).toMatch(/^These models are scripted.*scripted-careful leads scripted-sloppy/s);
  expect(readFileSync(path('demo.html'), 'utf8')).toMatch(/<h1>.*scripted models, made-up figures/);
  const lines = readJsonLines(path('demo.jsonl'));
  expect(lines.filter(({ model, error }) => model.startsWith('scripted-') && !error)).toHaveLength(180);
});
