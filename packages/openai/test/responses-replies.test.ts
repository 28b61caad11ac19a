import { compile, generate, stream } from '@toolwire/core';
import { openai, openaiChat } from '@toolwire/openai';
import { describe, expect, test } from 'vitest';
import { createObjectSchema, tideTool, USER_MESSAGES } from '../../core/test/support.ts';
import { createMessageItem, createMockModel, FUNCTION_CALL } from './responses-support.ts';

describe.each([
  ['non-streaming', generate],
  ['streaming', (request) => stream(request).reply],
])('%s', (_, send) => {
  const getReply = (response, options = {}) =>
    send({
      model: createMockModel(response).model,
      messages: USER_MESSAGES,
      tools: [tideTool],
      retries: 0,
      ...options,
    });

  test('text and output exclude commentary, which is replayed with its phase', async () => {
    const output = [
      createMessageItem('{"height":0}', { phase: 'commentary' }),
      createMessageItem('{"height":4.1}', { phase: 'final_answer' }),
    ];
    const reply = await getReply({ output }, { output: createObjectSchema({ height: { type: 'number' } }, 'height') });
    expect([reply.text, reply.output]).toEqual(['{"height":4.1}', { height: 4.1 }]);
    const { body } = compile({ model: openai('gpt-6.2-sol'), messages: [...USER_MESSAGES, reply.message] });
    expect(body.input.map(({ phase }) => phase)).toEqual([undefined, 'commentary', 'final_answer']);
  });

  test('the reply has the response id and model, and a note for removed reasoning', async () => {
    const transformation = { type: 'reasoning', id: 'rs_1', action: 'removed', reason: 'prefix_mismatch' };
    expect(
      await getReply({
        id: 'resp_1',
        model: 'gpt-x',
        input_transformations: [transformation],
        output: [createMessageItem('Hi')],
      }),
    ).toMatchObject({
      responseId: 'resp_1',
      responseModel: 'gpt-x',
      notes: [{ code: 'reasoning_dropped', message: expect.stringContaining('prefix_mismatch') }],
    });
  });

  test.each([
    { output: [{ type: 'novel' }, FUNCTION_CALL] },
    { output: [createMessageItem('', { content: [{ type: 'novel' }] }), FUNCTION_CALL] },
    { output: [FUNCTION_CALL], status: 'incomplete', incomplete_details: { reason: 'novel' } },
  ])('an unknown item, part or reason is named, and no call is executable (%#)', async (response) => {
    expect(await getReply(response)).toMatchObject({
      stop: 'unknown',
      calls: [],
      notes: [{ message: expect.stringContaining('"novel"') }],
    });
  });

  test('a result repeats the caller of its call', async () => {
    const caller = { type: 'program', caller_id: 'call_0' };
    const { message } = await getReply({ output: [{ ...FUNCTION_CALL, caller }] });
    const results = { role: 'tool', content: [{ type: 'tool_result', callId: 'call_1', content: '4.1' }] };
    const { body } = compile({ model: openai('gpt-6.2-sol'), messages: [...USER_MESSAGES, message, results] });
    expect(body.input.at(-1)).toEqual({ type: 'function_call_output', call_id: 'call_1', output: '4.1', caller });
  });
});

test('a reasoning summary is requested until the provider rejects it', async () => {
  const error = {
    message: 'Your organization must be verified to generate reasoning summaries.',
    code: 'unsupported_value',
  };
  const answer = { output: [createMessageItem('Hi')] };
  const { model, bodies } = createMockModel(Response.json({ error }, { status: 400 }), answer, answer);
  const { message } = await generate({ model, messages: USER_MESSAGES, reasoning: 'low' });
  await generate({ model, messages: [...USER_MESSAGES, message, ...USER_MESSAGES], reasoning: 'low' });
  expect(bodies.map(({ reasoning }) => reasoning)).toEqual([
    { effort: 'low', summary: 'auto' },
    { effort: 'low' },
    { effort: 'low' },
  ]);
});

test.each([
  ['ft:gpt-5.4-mini:org::1', 'none'],
  ['ft:gpt-4.1-2025-04-14:org::1', undefined],
  ['openai.gpt-5.6-sol', 'none'],
  ['us.openai.gpt-5.6-sol', 'none'],
])('%s has the efforts of its base model', (id, effort) => {
  expect(compile({ model: openai(id), messages: USER_MESSAGES, reasoning: 'none' }).body.reasoning).toEqual(
    effort && { effort },
  );
});

test('gpt-5.4 on Chat Completions gets an effort only without tools', () => {
  const request = { model: openaiChat('gpt-5.4'), messages: USER_MESSAGES, reasoning: 'low' };
  const { body, notes } = compile({ ...request, tools: [tideTool] });
  expect([body.reasoning_effort, notes.map(({ path }) => path)]).toEqual([undefined, ['/reasoning']]);
  expect(compile(request).body.reasoning_effort).toBe('low');
});
