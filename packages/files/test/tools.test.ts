import { loadTools } from '@toolwire/files';
import { expect, test } from 'vitest';
import { createTempDirectory } from './temp-directory.ts';

const { save: writeFile } = createTempDirectory();
const parameters = { type: 'object', properties: { tools: { type: 'string' } } };
const toolMetadata = { name: 'tide', description: 'Tide times' };
const tideTool = { ...toolMetadata, parameters };

test.each([
  ['toolwire', [tideTool]],
  ['one tool', tideTool],
  ['capitalised keys', [{ Name: toolMetadata.name, Description: toolMetadata.description, parameters }]],
  ['tools by name', { tools: { tide: tideTool } }],
  ['Chat Completions', { model: 'm', messages: [], tools: [{ type: 'function', function: tideTool }] }],
  ['legacy functions', { functions: [tideTool] }],
  ['Responses', [{ type: 'function', ...tideTool }]],
  ['Anthropic', { tools: [{ type: 'custom', ...toolMetadata, input_schema: parameters }] }],
  ['Gemini', { tools: [{ functionDeclarations: [{ ...toolMetadata, parametersJsonSchema: parameters }] }] }],
  [
    'Gemini in snake case',
    {
      function_declarations: [
        { ...toolMetadata, parameters: { type: 'OBJECT', properties: { tools: { type: 'STRING' } } } },
      ],
    },
  ],
  ['MCP', { jsonrpc: '2.0', id: 1, result: { tools: [{ ...toolMetadata, inputSchema: parameters }] } }],
])('parses the format: %s', async (_, value) => {
  expect(await loadTools(writeFile('tools.json', value))).toEqual({ tools: [tideTool], skipped: [] });
});

test('vendor built-in tools are listed in skipped', async () => {
  const tools = [
    { type: 'web_search' },
    { type: 'bash_20250124', name: 'bash' },
    { googleSearch: {} },
    { functionDeclarations: [tideTool], codeExecution: {} },
  ];
  expect(await loadTools(writeFile('tools.json', tools))).toEqual({
    tools: [tideTool],
    skipped: ['web_search', 'bash', 'googleSearch', 'codeExecution'],
  });
});

test('a tool without a name is kept, so that compile rejects it', async () => {
  expect((await loadTools(writeFile('tools.json', [{ parameters }, tideTool]))).tools).toEqual([
    { parameters },
    tideTool,
  ]);
});

test.each([
  ['list.ts', 'export const tools: object[] = [TIDE];'],
  ['default.mts', 'export default [TIDE] satisfies object[];'],
  ['each.mjs', 'export const tide = TIDE; export const limit = 3; export default tide;'],
  ['suite.mjs', 'export default { tools: [TIDE], cases: [] };'],
  ['common.cjs', 'module.exports = { tools: [TIDE] };'],
])('reads the module %s', async (name, source) => {
  expect((await loadTools(writeFile(name, source.replace('TIDE', JSON.stringify(tideTool))))).tools).toEqual([
    tideTool,
  ]);
});

test.each([
  ['empty.yaml', '', 'empty.yaml:1: No tools were found'],
  ['package.json', '{"version": "1.0.0"}', 'No tools were found'],
  ['words.yaml', '- name: a\n- tide', 'words.yaml:2: This value is not a tool'],
  ['typo.yaml', '- name: a\n  params: {type: object}', 'typo.yaml:2: Unknown key "params"'],
  ['bare.yaml', '- name: a\n  parameters: {city: string}', 'bare.yaml:2: parameters must be a JSON Schema'],
  ['suite.yaml', 'cases: []\ntools: shop.yaml', 'suite.yaml:2: This suite loads its tools from "shop.yaml"'],
  ['no.yaml', '- name: a\n  strict: no', 'no.yaml:2: strict must be true, false or "require"'],
  ['none.ts', 'export const limit = 3;', 'none.ts: No tools were found'],
  ['throws.ts', 'throw new Error("no database");', 'throws.ts: no database'],
])('rejects %s with a specific error', async (name, text, message) => {
  await expect(loadTools(writeFile(name, text))).rejects.toThrow(message);
});
