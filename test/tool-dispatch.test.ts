import { compile, model } from 'toolwire';
import { expect, test } from 'vitest';

const messages = [{ role: 'user', content: 'Go.' }];

test.each([
  ['openai/gpt-6.2-sol', 'shell', { output: [{ type: 'shell_call', call_id: 'a', action: { commands: ['ls'] } }] }],
  [
    'openai/gpt-6.2-sol',
    'apply_patch',
    { output: [{ type: 'apply_patch_call', call_id: 'a', operation: { type: 'delete_file', path: 'a' } }] },
  ],
  [
    'openai/gpt-6.2-sol',
    'computer',
    { output: [{ type: 'computer_call', call_id: 'a', actions: [{ type: 'screenshot' }] }] },
  ],
  [
    'anthropic/claude-sonnet-5-6',
    'computer',
    {
      content: [{ type: 'tool_use', id: 'a', name: 'zoom', toolset_name: 'computer', input: {} }],
      stop_reason: 'tool_use',
    },
  ],
])("on %s, a call to the vendor's %s tool never runs a function of that name", (spec, name, response) => {
  const reply = compile({ model: model(spec), messages, tools: [{ name }] }).decode(response);
  expect(reply).toMatchObject({ stop: 'unknown', calls: [], notes: [{ code: 'call_unanswerable' }] });
});

test('a tool with options for Responses is sent without them on Chat Completions', () => {
  const tools = [{ name: 'now', providerOptions: { openai: { allowed_callers: ['direct'] } } }];
  const { body } = compile({ model: model('openai-chat/gpt-5.4'), messages, tools });
  expect(body.tools[0].function.name).toBe('now');
  expect(JSON.stringify(body)).not.toContain('allowed_callers');
});
