import { tool as createLangChainTool } from '@langchain/core/tools';
import { compile, importTools, run } from '@toolwire/core';
import { openai } from '@toolwire/openai';
import { fakeProvider } from '@toolwire/testing';
import { tool as createAiTool, dynamicTool, jsonSchema } from 'ai';
import { expect, test } from 'vitest';
import * as z from 'zod';

const name = 'get_tide';
const parameters = { type: 'object', properties: { port: { type: 'string' } }, required: ['port'] };
const messages = [{ role: 'user', content: 'High tide?' }];
const schema = z.object({ port: z.string().transform((port) => `${port}!`) });

/** Runs one call to the imported tool. */
function runCall(value, args = { port: 'Brest' }) {
  const { fetch } = fakeProvider([{ calls: [{ name, arguments: args }] }, 'Done.']);
  return run({ model: openai('gpt-6.2-sol', { apiKey: 'dummy', fetch }), tools: importTools(value), messages });
}
const getResult = async (value, args) =>
  (await runCall(value, args)).messages.find(({ role }) => role === 'tool').content[0];

test.each([
  ['toolwire', [{ name, parameters }]],
  ['Chat Completions', [{ type: 'function', function: { name, parameters } }]],
  ['Responses', { tools: [{ type: 'function', name, parameters }] }],
  ['Anthropic', [{ type: 'custom', name, input_schema: parameters }]],
  ['Gemini', [{ functionDeclarations: [{ name, parameters: { ...parameters, type: 'OBJECT' } }] }]],
  [
    'Converse',
    { tools: [{ toolSpec: { name, inputSchema: { json: parameters } } }, { cachePoint: { type: 'default' } }] },
  ],
  ['MCP', { tools: [{ name, inputSchema: parameters }] }],
  ['the AI SDK', { [name]: createAiTool({ inputSchema: jsonSchema(parameters) }) }],
])('a declaration of %s is imported', (_, value) => {
  expect(importTools(value)).toEqual([{ name, parameters }]);
});

test('namespaces, free-text input and deferral are imported', () => {
  const grammar = { syntax: 'regex', definition: 'a+' };
  const tools = importTools([
    {
      type: 'namespace',
      name: 'sea',
      description: 'Tides',
      tools: [{ type: 'function', name, parameters, defer_loading: true }],
    },
    { type: 'custom', custom: { name: 'note', format: { type: 'grammar', grammar } } },
  ]);
  expect(tools).toEqual([
    { name, parameters, namespace: 'sea', namespaceDescription: 'Tides', deferred: true },
    { name: 'note', textInput: grammar },
  ]);
  expect(compile({ model: openai('gpt-6.2-sol'), tools, messages }).body.tools).toMatchObject([{ type: 'custom' }]);
});

test.each([
  ['LangChain', [createLangChainTool(({ port }) => port, { name, description: 'Tides', schema })]],
  [
    'the AI SDK',
    { [name]: createAiTool({ inputSchema: schema, execute: ({ port }, { toolCallId }) => toolCallId && port }) },
  ],
  [
    'the AI SDK, with a validator and a generator',
    {
      [name]: dynamicTool({
        inputSchema: jsonSchema(parameters, { validate: ({ port }) => ({ success: true, value: `${port}!` }) }),
        async *execute(port) {
          yield 'Waiting';
          yield port;
        },
      }),
    },
  ],
])('a handler of %s gets valid arguments, transformed once', async (_, value) => {
  expect((await getResult(value)).content).toBe('Brest!');
  expect(await getResult(value, {})).toMatchObject({
    isError: true,
    content: expect.stringContaining('port is required'),
  });
});

test("the AI SDK's toModelOutput and needsApproval apply", async () => {
  const definition = { inputSchema: schema, execute: () => ({ height: '4.1 m', secret: 'key' }) };
  const toModelOutput = ({ output }) => ({ type: 'text', value: output.height });
  expect((await getResult({ [name]: createAiTool({ ...definition, toModelOutput }) })).content).toBe('4.1 m');
  const needsApproval = ({ port }) => port === 'Brest!';
  expect((await runCall({ [name]: createAiTool({ ...definition, needsApproval }) })).state.pending).toHaveLength(1);
});

test.each([
  [[{ name, parameters }, { type: 'web_search' }], 'web_search is built into its provider'],
  [{ search: { type: 'provider', id: 'openai.web_search', inputSchema: parameters } }, 'search is built into'],
  [[{ name, params: parameters }], 'at 0.params: Unknown key'],
  [5, 'No tools were found'],
])('%j is an error', (value, message) => {
  expect(() => importTools(value)).toThrow(message);
});
