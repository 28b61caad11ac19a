import { generate, run, stream } from '@toolwire/core';
import { expect, test } from 'vitest';
import * as z from 'zod';
import {
  collectEvents,
  createChatResponse,
  createMockModel,
  createObjectSchema,
  tideTool,
  USER_MESSAGES,
} from './support.ts';

const output = createObjectSchema(
  { depths: { type: 'object', additionalProperties: { type: 'number' } }, note: { type: 'string' } },
  'depths',
);
const onWire = '{"depths":[{"key":"Brest","value":4}],"note":null}';
const value = { depths: { Brest: 4 } };

test('native output is restored to the source shape, as a value, as text and as events', async () => {
  const model = createMockModel([createChatResponse(onWire)]);
  const [text, { reply }] = await collectEvents(stream({ model, messages: USER_MESSAGES, output }));
  expect(model.sent[0].response_format.json_schema).toMatchObject({
    strict: true,
    schema: { required: ['depths', 'note'] },
  });
  expect([reply.output, JSON.parse(reply.text), JSON.parse(text.text)]).toEqual([value, value, value]);
});

test("a non-object output is wrapped, and a Standard Schema's transforms run", async () => {
  const model = createMockModel([createChatResponse('{"value":["a"]}')]);
  expect(
    (await generate({ model, messages: USER_MESSAGES, output: z.array(z.string().toUpperCase()) })).output,
  ).toEqual(['A']);
});

test('where output cannot be combined with tools, a tool receives the answer and leaves no open call', async () => {
  const model = createMockModel([
    createChatResponse([
      ['get_tide', { port: 'Brest' }],
      ['final_answer', value],
    ]),
    createChatResponse([['final_answer', value]]),
  ]);
  const result = await run({ model, messages: USER_MESSAGES, tools: [{ ...tideTool, execute: () => 4 }], output });
  expect(model.sent.map((body) => [body.response_format, body.tool_choice, body.tools.length])).toEqual(
    Array(2).fill([undefined, 'required', 2]),
  );
  expect(result).toMatchObject({ stop: 'end', output: value });
  expect(result.messages.at(-1).content).toEqual([{ type: 'text', text: JSON.stringify(value) }]);
});

test('an invalid answer is re-requested with the reason, and is then an error', async () => {
  const model = createMockModel([createChatResponse('{}'), createChatResponse(onWire)]);
  expect((await generate({ model, messages: USER_MESSAGES, output })).output).toEqual(value);
  expect(model.sent[1].messages.at(-1).content).toContain('depths is required');
  const even = z.object({ n: z.number().refine((n) => n % 2 === 0, 'must be even') });
  await expect(
    generate({ model: createMockModel([createChatResponse('{"n":1}')]), messages: USER_MESSAGES, output: even }),
  ).rejects.toMatchObject({
    kind: 'invalid_output',
    message: expect.stringContaining('n: must be even'),
  });
});

test('an answer that was truncated has no output', async () => {
  const reply = await generate({
    model: createMockModel([createChatResponse('{"depths":[', 'length')]),
    messages: USER_MESSAGES,
    output,
  });
  expect([reply.stop, reply.output]).toEqual(['length', undefined]);
});

test('text that is valid against the schema replaces a call to the answer tool', async () => {
  const request = { messages: USER_MESSAGES, tools: [tideTool], output, retries: 0 };
  expect(
    (await generate({ ...request, model: createMockModel([createChatResponse(JSON.stringify(value))]) })).output,
  ).toEqual(value);
  await expect(
    generate({ ...request, model: createMockModel([createChatResponse('Four metres.')]) }),
  ).rejects.toMatchObject({
    kind: 'invalid_output',
    message: expect.stringContaining('final_answer'),
  });
  await expect(
    generate({
      ...request,
      toolChoice: 'required',
      model: createMockModel([createChatResponse(JSON.stringify(value))]),
    }),
  ).rejects.toMatchObject({ kind: 'tool_choice' });
});

test('an array without its wrapper is accepted', async () => {
  const model = createMockModel([createChatResponse('["a"]')]);
  expect((await generate({ model, messages: USER_MESSAGES, output: z.array(z.string()), retries: 0 })).output).toEqual([
    'a',
  ]);
});
