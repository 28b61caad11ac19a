import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { compatible } from '@toolwire/openai';
import { fakeProvider } from '@toolwire/testing';
import { onTestFinished } from 'vitest';
import { compare, loadSuite } from '../src/index.ts';

export const TOOLS = [
  {
    name: 'weather',
    description: 'The weather in a city',
    parameters: {
      type: 'object',
      properties: { city: { type: 'string' }, days: { type: 'integer' }, unit: { enum: ['celsius', 'kelvin'] } },
      required: ['city'],
    },
  },
  { name: 'query', description: 'Any filter', parameters: { type: 'object', additionalProperties: true } },
];

/** Writes `files` to a temporary directory for the current test, and returns a function that resolves paths in it. */
export function createFixtureDirectory(files = {}) {
  const { path: root, remove } = mkdtempDisposableSync(join(tmpdir(), 'compare-'));
  onTestFinished(remove);
  const resolvePath = (name = '') => join(root, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(resolvePath(name)), { recursive: true });
    writeFileSync(resolvePath(name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return resolvePath;
}

export const createSuite = (cases, overrides = {}) =>
  loadSuite(createFixtureDirectory({ 'suite.json': { tools: TOOLS, cases, ...overrides } })('suite.json'));

/** Creates `count` cases. Each expects a `weather` call for the city in its prompt. */
export const createCityCases = (count) =>
  Array.from({ length: count }, (_, index) => ({
    prompt: `city ${index}`,
    expect: { tool: 'weather', arguments: { city: `city ${index}` } },
  }));

export function getPrompt({ messages }) {
  const { content } = messages.findLast(({ role }) => role === 'user');
  return typeof content === 'string' ? content : content[0].text;
}

export const createWeatherCall = (city, overrides = {}) => ({ name: 'weather', arguments: { city, ...overrides } });
export const createCorrectAnswer = (request) => ({ calls: [createWeatherCall(getPrompt(request))] });

export function createComparedModel(script, name = 'a', host = name) {
  const { fetch, requests } = fakeProvider(script);
  return { name, requests, model: compatible(name, { baseURL: `http://${host}.invalid/v1`, fetch }) };
}

export const readJsonLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Runs a comparison, and returns its summary with the lines of its results file. */
export async function runComparison(suite, models, options = {}) {
  const compareOptions = {
    suite,
    models,
    results: createFixtureDirectory()('results.jsonl'),
    retryDelay: 0,
    ...options,
  };
  const summary = await compare(compareOptions);
  return { ...summary, first: summary.models[0], lines: readJsonLines(compareOptions.results) };
}
