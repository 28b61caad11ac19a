import { compile } from 'toolwire';
import { expect, test } from 'vitest';
import { createModel, generateFromText, messages, streamFromText } from './support.ts';

const tools = [{ name: 'tide' }];
const markup = '<tool_call>{"name":"tide"}</tool_call>';

test.each([
  ['MiniMax-M2.5', '\n<think>a < b</think>\n\n'],
  ['MiniMax-M3', '<mm:think>a < b</mm:think>'],
  ['Magistral-Small', '[THINK]a < b[/THINK]'],
  ['gemma-4-31b-it', '<|channel>thoughta < b<channel|>'],
  ['gpt-oss-20b', '<|channel|>analysis<|message|>a < b<|end|><|start|>assistant<|channel|>final<|message|>'],
  ['Qwen3.5-27B', 'a < b</think>\n'],
  ['Qwen3.5-27B', '<think>a < b</think>'],
])('%s: %j becomes a reasoning part', async (id, block) => {
  const text = 'Use <think>x</think>.';
  const expected = [
    { type: 'reasoning', text: 'a < b' },
    { type: 'text', text },
  ];
  expect((await generateFromText(id, block + text)).message.content).toEqual(expected);
  for (const chunkSize of [1, 2, 3, 7, 100]) {
    const { textDeltas, reply } = await streamFromText(id, block + text, [chunkSize]);
    expect([reply.message.content, textDeltas.join('')]).toEqual([expected, text]);
  }
});

test('output is read from the text after the reasoning', async () => {
  const reply = await generateFromText('MiniMax-M2.5', '<think>Hm</think>{"height":4.1}', {
    output: { type: 'object' },
  });
  expect(reply.output).toEqual({ height: 4.1 });
});

test.each([
  ['Qwen3-32B', `<think>${markup}</think>No.`],
  ['Qwen3.5-27B', `${markup}</think>No.`],
  ['Qwen3-32B', `${markup}</think>No.`],
])('%s: the draft in %j does not run', async (id, content) => {
  expect(await generateFromText(id, content, { tools })).toMatchObject({ stop: 'end', calls: [] });
});

test('a reply that ends inside its reasoning is requested again', async () => {
  expect((await generateFromText('Qwen3-32B', [`<think>${markup}`, markup], { tools })).calls).toHaveLength(1);
});

test.each([
  ['is held if the prompt may have opened a block', {}, [], ['Hi']],
  ['is not held without reasoning', { reasoning: 'none' }, [], ['H', 'i']],
  ['is not held if the server reports reasoning', {}, [{ reasoning_content: 'Hm' }], ['H', 'i']],
])('text %s', async (_, request, firstDeltas, expected) => {
  expect((await streamFromText('Qwen3.5-27B', 'Hi', [1], request, firstDeltas)).textDeltas).toEqual(expected);
});

test('MiniMax M2 receives its reasoning in the text', async () => {
  const content = '<think>Hm</think>Yes.';
  const { message } = await generateFromText('MiniMax-M2.5', content);
  const { body } = compile({ model: createModel('MiniMax-M2.5'), messages: [...messages, message, ...messages] });
  expect(body.messages[1]).toEqual({ role: 'assistant', content });
});

test('Kimi K2 receives past calls as functions.NAME:INDEX', () => {
  const name = 'get_the_tide_table_of_a_harbour_x';
  const history = [`functions.${name}:0`, 'call_7f3a'].flatMap((id) => [
    { role: 'assistant', content: [{ type: 'tool_call', id, name, arguments: {} }] },
    { role: 'tool', content: [{ type: 'tool_result', callId: id, content: '4.1' }] },
  ]);
  const { body } = compile({ model: createModel('moonshotai/Kimi-K2.7-Code'), messages: [...messages, ...history] });
  expect(body.messages.slice(1).map((message) => message.tool_call_id ?? message.tool_calls[0].id)).toEqual(
    [0, 0, 1, 1].map((index) => `functions.${name}:${index}`),
  );
});
