import {
  createAnthropicComputerTool,
  createApplyPatchTool,
  createBashTool,
  createCodeExecutionTool,
  createGeminiComputerTool,
  createMemoryTool,
  createOpenAiComputerTool,
  createShellTool,
  createTextEditorTool,
  createWebFetchTool,
  createWebSearchTool,
} from 'toolwire';
import { IMAGE } from './arbitraries.ts';

const execute = () => 'Handler output';
const takeScreenshot = () => [{ type: 'text', text: 'Handler output' }, IMAGE];
const parameters = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] };
const [OPENAI, CHAT, ANTHROPIC, GEMINI] = ['openai', 'openai-chat', 'anthropic', 'gemini'];

/** A current model on each wire, with every native tool kind of that wire. */
export const KIND_MODELS = [
  'openai/gpt-6.2-sol',
  'openai-chat/gpt-5.4',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-4-hydrogen',
  'mistral/mistral-large-latest',
  'ollama/llama3.3',
];

/** A tool of each client-executed kind, with valid arguments, and the providers that have it natively. */
export const CLIENT_KINDS = [
  ['namespace', { name: 'get', namespace: 'crm', parameters, execute }, { id: 'A17' }, [OPENAI]],
  ['text input', { name: 'run_sql', textInput: true, execute }, { input: 'SELECT "a"\n' }, [OPENAI, CHAT]],
  [
    'regex input',
    { name: 'dial', textInput: { syntax: 'regex', definition: '\\d+' }, execute },
    { input: '112' },
    [OPENAI, CHAT],
  ],
  ['bash', createBashTool({ execute }), { command: 'ls' }, [ANTHROPIC]],
  ['editor', createTextEditorTool({ execute }), { command: 'view', path: 'a.txt' }, [ANTHROPIC]],
  ['memory', createMemoryTool({ execute }), { command: 'delete', path: '/memories/a' }, [ANTHROPIC]],
  [
    'Anthropic computer',
    createAnthropicComputerTool({ execute: takeScreenshot }),
    { action: 'screenshot' },
    [ANTHROPIC],
  ],
  ['shell', createShellTool({ execute }), { commands: ['ls'] }, [OPENAI]],
  ['patch', createApplyPatchTool({ execute }), { operation: { type: 'delete_file', path: 'a.txt' } }, [OPENAI]],
  ['OpenAI computer', createOpenAiComputerTool({ execute: takeScreenshot }), { actions: [{ type: 'wait' }] }, [OPENAI]],
  ['Gemini computer', createGeminiComputerTool({ execute: takeScreenshot }), { action: 'go_back' }, [GEMINI]],
].map(([kind, tool, args, nativeProviders]) => ({
  kind,
  tool,
  call: { name: tool.name, namespace: tool.namespace, arguments: args },
  nativeProviders,
}));

export const SOURCE = { url: 'https://example.com/tides', title: 'Tides' };
export const FALLBACK_TOOL = { name: 'local_lookup', parameters, execute };

/** Each hosted kind, with a scripted call, and a finding that a history must keep. */
export const HOSTED_KINDS = [
  [createWebSearchTool, { input: { query: 'tides' }, sources: [SOURCE] }, SOURCE.url, [OPENAI, ANTHROPIC, GEMINI]],
  [createWebFetchTool, { input: { url: SOURCE.url }, sources: [SOURCE] }, SOURCE.url, [ANTHROPIC, GEMINI]],
  [createCodeExecutionTool, { input: { code: '6 * 707' }, content: '4242' }, '4242', [OPENAI, ANTHROPIC, GEMINI]],
].map(([createTool, hostedCall, finding, nativeProviders]) => {
  const tool = createTool({ fallback: FALLBACK_TOOL });
  return { kind: tool.name, tool, hostedCall: { name: tool.name, ...hostedCall }, finding, nativeProviders };
});
