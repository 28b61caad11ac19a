import { bedrock } from '@toolwire/bedrock';
import { compile } from '@toolwire/core';
import { expect, test } from 'vitest';
import { CLAUDE, compileBody, LLAMA, MISTRAL, NOVA, TOOLS, USER_MESSAGES } from './support.ts';

const TOOL_TURN = [
  ...USER_MESSAGES,
  { role: 'assistant', content: [{ type: 'tool_call', id: 'call00001', name: 'get_time', arguments: {} }] },
  { role: 'tool', content: [{ type: 'tool_result', callId: 'call00001', content: '12:00' }] },
];
const CACHE_POINT = { cachePoint: { type: 'default' } };

test('percent-encodes an ARN in the path', () => {
  const model = bedrock('arn:aws:bedrock:eu-west-1:1:profile/a', { region: 'eu-west-1' });
  expect(compile({ model, messages: USER_MESSAGES }).url).toBe(
    'https://bedrock-runtime.eu-west-1.amazonaws.com/model/arn%3Aaws%3Abedrock%3Aeu-west-1%3A1%3Aprofile%2Fa/converse',
  );
});

test.for([CLAUDE, NOVA])('applies the profile of %s to an ARN that names no model', (id) => {
  const model = bedrock('arn:aws:bedrock:eu-west-1:1:application-inference-profile/a', {
    profile: bedrock(id).profile,
  });
  expect(compileBody(id, { model, reasoning: 'low' })).toEqual(compileBody(id, { reasoning: 'low' }));
});

test.for([
  [CLAUDE, { tool: { name: 'get_time' } }, true],
  ['us.anthropic.claude-opus-4-7', { tool: { name: 'get_time' } }, undefined],
  ['us.anthropic.claude-sonnet-5-6', undefined, true],
  [NOVA, { tool: { name: 'get_time' } }, undefined],
  [MISTRAL, { any: {} }, true],
  [LLAMA, undefined, undefined],
])('sends only the toolChoice and strict mode that %s supports', ([id, toolChoice, strict]) => {
  const { toolConfig } = compileBody(id, { tools: TOOLS, toolChoice: { name: 'get_time' }, strict: true });
  expect([toolConfig.toolChoice, toolConfig.tools[0].toolSpec.strict]).toEqual([toolChoice, strict]);
});

test.for([
  [CLAUDE, { thinking: { type: 'adaptive', display: 'summarized' }, output_config: { effort: 'low' } }],
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', { thinking: { type: 'enabled', budget_tokens: 2048 } }],
  [NOVA, { reasoningConfig: { type: 'enabled', maxReasoningEffort: 'low' } }],
  ['openai.gpt-oss-120b-1:0', { reasoning_effort: 'low' }],
  ['us.openai.gpt-5.6', { reasoning: { effort: 'low' } }],
])('encodes and imports the reasoning effort of %s', ([id, expectedFields]) => {
  const body = compileBody(id, { reasoning: 'low' });
  expect(body.additionalModelRequestFields).toEqual(expectedFields);
  expect(bedrock(id).wire.decodeRequest(body)).toMatchObject({ reasoning: 'low', extra: {} });
});

test('replays signed and redacted reasoning to Claude only', () => {
  const content = [
    { type: 'reasoning', text: 'Think', signature: 'c2ln' },
    { type: 'reasoning', text: '', signature: 'cmVk', native: { redacted: true } },
    { type: 'text', text: 'Hi' },
  ];
  const messages = [
    ...USER_MESSAGES,
    { role: 'assistant', content, origin: { provider: 'bedrock' } },
    ...USER_MESSAGES,
  ];
  expect(compileBody(CLAUDE, { messages }).messages[1].content).toEqual([
    { reasoningContent: { reasoningText: { text: 'Think', signature: 'c2ln' } } },
    { reasoningContent: { redactedContent: 'cmVk' } },
    { text: 'Hi' },
  ]);
  expect(compileBody(NOVA, { messages }).messages[1].content).toEqual([{ text: 'Hi' }]);
});

test('encodes past calls as text in a request without tools', () => {
  const body = compileBody(NOVA, { messages: TOOL_TURN, tools: TOOLS, toolChoice: 'none' });
  expect(body.toolConfig).toBeUndefined();
  expect(body.messages.slice(1)).toEqual([
    { role: 'assistant', content: [{ text: '[Tool call call00001: get_time {}]' }] },
    { role: 'user', content: [{ text: '[Tool result call00001]' }, { text: '12:00' }] },
  ]);
});

test("sends Mistral's results as JSON, and imports them as the original text", () => {
  const body = compileBody(MISTRAL, { messages: TOOL_TURN, tools: TOOLS });
  expect(body.messages[2].content[0].toolResult.content).toEqual([{ json: { result: '12:00' } }]);
  expect(bedrock(MISTRAL).wire.decodeRequest(body).messages[2]).toEqual(TOOL_TURN[2]);
});

test("does not use a family's call id format that Converse rejects", () => {
  const { messages } = compileBody('moonshot.kimi-k2-thinking', { messages: TOOL_TURN, tools: TOOLS });
  expect(messages[1].content[0].toolUse.toolUseId).toBe('call00001');
});

test('gives documents unique valid names, accompanying text, and a turn without results', () => {
  const file = { type: 'file', mediaType: 'application/pdf', data: 'JVBERi0=', name: 'a_b.pdf' };
  const { messages } = compileBody(CLAUDE, {
    tools: TOOLS,
    messages: [...TOOL_TURN, { role: 'user', content: [file, file] }],
  });
  expect(messages[3]).toEqual({ role: 'assistant', content: [{ text: '.' }] });
  expect(messages[4].content.map(({ document, text }) => document?.name ?? text)).toEqual([
    'a b pdf',
    'a b pdf (2)',
    '.',
  ]);
});

test.for([
  [CLAUDE, true, [false, false, true]],
  [NOVA, false, [true, false, false]],
  [LLAMA, false, [false, false, false]],
])('sets the cache points that %s accepts', ([id, isInTools, isInTurn]) => {
  const { toolConfig, messages } = compileBody(id, { messages: TOOL_TURN, tools: TOOLS, cache: true });
  expect(toolConfig.tools.slice(1)).toEqual(isInTools ? [CACHE_POINT] : []);
  expect(messages.map(({ content }) => 'cachePoint' in content.at(-1))).toEqual(isInTurn);
});

test('reports what an import omits, and keeps unknown fields in extra', () => {
  const { notes, extra } = bedrock(NOVA).wire.decodeRequest({
    messages: [{ role: 'user', content: [{ video: { format: 'mp4' } }, CACHE_POINT] }],
    toolConfig: { tools: [{ systemTool: { name: 'nova_grounding' } }] },
    additionalModelRequestFields: { top_k: 5 },
  });
  expect(notes.map(({ code }) => code)).toEqual(['not_imported', 'field_dropped']);
  expect(extra).toEqual({
    toolConfig: { tools: [{ systemTool: { name: 'nova_grounding' } }] },
    additionalModelRequestFields: { top_k: 5 },
  });
});
