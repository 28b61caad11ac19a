import { compile, generate } from '@toolwire/core';
import { MessageSchema, ReplySchema } from '@toolwire/core/schemas';
import { Check } from 'typebox/schema';
import { describe, expect, test } from 'vitest';
import { createChatResponse, createMockModel, tideTool, USER_MESSAGES } from './support.ts';

const createUserMessage = (content) => ({ role: 'user', content });
const createCallMessage = (...ids) => ({
  role: 'assistant',
  content: ids.map((id) => ({ type: 'tool_call', id, name: 'get_tide', arguments: { port: id } })),
});
const createResult = (callId, content = `at ${callId}`, more = {}) => ({
  role: 'tool',
  content: [{ type: 'tool_result', callId, content, ...more }],
});
const image = { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' };

function sendRequest(messages, profile = {}) {
  const { body, notes } = compile({ model: createMockModel([], { profile }), messages, tools: [tideTool] });
  return {
    sent: body.messages,
    roles: body.messages.map(({ role }) => role).join(' '),
    codes: notes.map(({ code }) => code),
  };
}

test('results are sent in call order, and a call without one is reported as unknown', () => {
  const { sent, codes } = sendRequest([
    ...USER_MESSAGES,
    createCallMessage('a', 'b', 'c'),
    createResult('c'),
    createResult('a'),
    createUserMessage('Never mind.'),
  ]);
  expect(sent.slice(2).map(({ content }) => content)).toEqual([
    'at a',
    expect.stringContaining('outcome is unknown'),
    'at c',
    'Never mind.',
  ]);
  expect(codes).toEqual(['history_repaired', 'history_repaired']);
});

test.each([
  ['abc', []],
  ['acb', ['/messages/4']],
  ['cab', ['/messages/3']],
  ['ac', []],
])('results in the order %s are noted as moved at %j', (order, paths) => {
  const messages = [
    ...USER_MESSAGES,
    createCallMessage('a', 'b', 'c'),
    ...[...order].map((id) => createResult(id)),
    createCallMessage('d'),
    createResult('d'),
  ];
  const { notes } = compile({ model: createMockModel([]), messages, tools: [tideTool] });
  expect(notes.filter(({ message }) => message.includes('order')).map(({ path }) => path)).toEqual(paths);
});

test('a rejected call without a result is answered with its reason', async () => {
  const reply = await generate({
    model: createMockModel([createChatResponse([['get_tide', {}]])]),
    messages: USER_MESSAGES,
    tools: [tideTool],
  });
  expect(sendRequest([...USER_MESSAGES, reply.message]).sent.at(-1).content).toContain('port is required');
  expect(Check(ReplySchema, reply)).toBe(true);
});

test('a result after an interjection joins its call, and orphan and repeated results become labelled user text', () => {
  const { sent, roles } = sendRequest([
    ...USER_MESSAGES,
    createResult('gone'),
    createCallMessage('a'),
    createUserMessage('Well?'),
    createResult('a'),
    createResult('a', 'again'),
  ]);
  expect(roles).toBe('user user assistant tool user user');
  expect(JSON.stringify(sent)).toMatch(/call gone.*at gone.*"tool_call_id":"a","content":"at a.*Well\?.*call a.*again/);
});

test('ids that are too long or repeated get distinct aliases that pair with their results', () => {
  const createLongId = (end) => 'x'.repeat(70) + end;
  const { sent } = sendRequest([
    ...USER_MESSAGES,
    createCallMessage(createLongId(1), createLongId(2)),
    createResult(createLongId(1)),
    createResult(createLongId(2)),
    createCallMessage('0'),
    createResult('0'),
    createCallMessage('0'),
    createResult('0'),
  ]);
  const ids = sent.flatMap((message) => message.tool_calls ?? []).map(({ id }) => id);
  expect(new Set(ids.filter((id) => id.length <= 40)).size).toBe(4);
  expect(sent.filter(({ role }) => role === 'tool').map((message) => message.tool_call_id)).toEqual(ids);
});

test('past calls to removed tools get valid names', () => {
  const content = ['', 'look up the tide!'].map((name, id) => ({
    type: 'tool_call',
    id: `c${id}`,
    name,
    arguments: {},
  }));
  const names = sendRequest([...USER_MESSAGES, { role: 'assistant', content }]).sent[1].tool_calls.map(
    (call) => call.function.name,
  );
  expect(names).toEqual([expect.stringMatching(/^\w+$/), expect.stringMatching(/^look_up_the_tide_\w+$/)]);
});

test("a result's image follows all the results, or becomes text for a text-only model", () => {
  const history = [...USER_MESSAGES, createCallMessage('a', 'b'), createResult('a', [image]), createResult('b')];
  const { sent, roles } = sendRequest(history);
  expect(roles).toBe('user assistant tool tool user');
  expect(JSON.stringify(sent.slice(0, 4))).not.toContain(image.data);
  expect(sent[4].content[1].image_url.url).toContain(image.data);
  expect(sendRequest(history, { media: false })).toMatchObject({
    roles: 'user assistant tool tool',
    codes: ['media_dropped'],
  });
});

test('a text file that the model does not accept as a file is sent as text', () => {
  const file = { type: 'file', mediaType: 'text/csv', name: 'a.csv', data: Buffer.from('é,1').toString('base64') };
  expect(sendRequest([createUserMessage([file])]).sent[0].content).toEqual([
    { type: 'text', text: '[File a.csv]\né,1' },
  ]);
});

test('an error result is marked as one, even with no flag and no message', () => {
  expect(
    sendRequest([...USER_MESSAGES, createCallMessage('a'), createResult('a', '', { isError: true })]).sent[2].content,
  ).toBe('Error: The tool failed without a message.');
});

test.each([
  [
    { lateSystem: true },
    [...USER_MESSAGES, createCallMessage('a'), { role: 'system', content: 'Be brief.' }, createResult('a')],
    'user assistant tool system',
  ],
  [{ lateSystem: false }, [...USER_MESSAGES, { role: 'system', content: 'Be brief.' }], 'user user'],
  [{ opensWithUser: true }, [createCallMessage('a'), createResult('a')], 'user assistant tool'],
  [{ endsWithUser: true }, [...USER_MESSAGES, { role: 'assistant', content: 'Hi.' }], 'user assistant user'],
  [
    { userAfterResult: false },
    [...USER_MESSAGES, createCallMessage('a'), createResult('a'), createUserMessage('And?')],
    'user assistant tool assistant user',
  ],
  [
    { parallelHistory: false },
    [...USER_MESSAGES, createCallMessage('a', 'b'), createResult('a'), createResult('b')],
    'user assistant tool assistant tool',
  ],
  [{}, [...USER_MESSAGES, { role: 'assistant', content: ' ' }, createUserMessage('Well?')], 'user user'],
  [{}, [{ role: 'system', content: 'Greet.' }], 'system user'],
])('the order follows the profile %o', (profile, messages, roles) => {
  expect(sendRequest(messages, profile).roles).toBe(roles);
});

test('reasoning is sent back to the host that issued it, and to no other on the same wire', async () => {
  const body = { choices: [{ finish_reason: 'stop', message: { content: 'Hi.', reasoning_content: 'Greet back.' } }] };
  const { message } = await generate({ model: createMockModel([body]), messages: USER_MESSAGES });
  const getReplayed = (baseURL) =>
    compile({ model: createMockModel([], { baseURL }), messages: [...USER_MESSAGES, message, ...USER_MESSAGES] }).body
      .messages[1];
  expect(getReplayed('http://127.0.0.1:9').reasoning_content).toBe('Greet back.');
  expect(getReplayed('http://other.invalid')).toEqual({ role: 'assistant', content: 'Hi.' });
});

test('lone surrogates are replaced, in arguments too, and surrogate pairs are not', () => {
  const { sent, codes } = sendRequest([
    createUserMessage('🌊 \ud83c \\ud83c'),
    createCallMessage('\udf0a'),
    createResult('\udf0a', 'ok'),
  ]);
  expect([sent[0].content, sent[1].tool_calls[0].function.arguments]).toEqual([
    '🌊 \ufffd \\ud83c',
    '{"port":"\ufffd"}',
  ]);
  expect(codes).toContain('history_repaired');
});

test('a lone surrogate is replaced in every part of a request', () => {
  const model = createMockModel([], { profile: { pastReasoning: 'all' } });
  const whole = JSON.stringify({
    stopSequences: ['HALF'],
    providerOptions: { [model.provider]: { user: 'HALF', metadata: { HALF: 1 } } },
    tools: [
      { name: 'a', description: 'HALF', parameters: { type: 'object', properties: { HALF: { enum: ['HALF'] } } } },
    ],
    messages: [
      { role: 'system', content: 'HALF' },
      createUserMessage('HALF'),
      createUserMessage([
        { type: 'text', text: 'HALF' },
        { type: 'image', url: 'https://example.com/HALF.png' },
      ]),
      {
        role: 'assistant',
        origin: { provider: model.issuer },
        content: [
          { type: 'reasoning', text: 'HALF', signature: 'HALF' },
          { type: 'text', text: 'HALF' },
          { type: 'tool_call', id: 'c', name: 'a', arguments: { HALF: [{ deep: 'HALF' }] }, signature: 'HALF' },
        ],
      },
      createResult('c', 'HALF'),
    ],
  });
  const chunks = whole.split('HALF');
  const getSentText = (text) => compile({ ...JSON.parse(text), model });
  expect(JSON.stringify(getSentText(whole).notes)).not.toContain('surrogates');
  for (let at = 1; at < chunks.length; at++) {
    const { body, notes } = getSentText(`${chunks.slice(0, at).join('HALF')}\\ud83c${chunks.slice(at).join('HALF')}`);
    expect(JSON.stringify(body), chunks[at - 1]).toContain('\ufffd');
    expect(JSON.stringify(body), chunks[at - 1]).not.toContain('ud83c');
    expect(JSON.stringify(notes)).toContain('surrogates');
  }
});

test('ids that differ only in a lone surrogate stay distinct', () => {
  const { sent } = sendRequest([
    ...USER_MESSAGES,
    createCallMessage('a\ud83d', 'a\ud83e'),
    createResult('a\ud83d'),
    createResult('a\ud83e'),
  ]);
  const ids = sent[1].tool_calls.map(({ id }) => id);
  expect(new Set(ids.filter((id) => id.isWellFormed())).size).toBe(2);
  expect(sent.slice(2).map((message) => message.tool_call_id)).toEqual(ids);
});

test.each(['\\ud83c\\udf0a', '\ud83c'])(
  'a date in past arguments is sent as its JSON, together with the text %j',
  (text) => {
    const call = { type: 'tool_call', id: 'a', name: 'get_tide', arguments: { at: new Date(0) } };
    const { sent } = sendRequest([createUserMessage(text), { role: 'assistant', content: [call] }, createResult('a')]);
    expect(sent[1].tool_calls[0].function.arguments).toBe('{"at":"1970-01-01T00:00:00.000Z"}');
  },
);

describe('a malformed message is rejected by name, and by the published schema', () => {
  test.each([
    [null, 'messages[1] must be an object'],
    [{ role: 'human', content: 'Hi' }, 'messages[1].role must be'],
    [createUserMessage(7n), 'an array of parts; received 7n'],
    [createUserMessage({ id: 7n }), 'received a value that is not plain JSON'],
    [{ role: 'user' }, 'messages[1].content must be a string or an array'],
    [createUserMessage([{ type: 'tool_call' }]), 'messages[1].content[0].type must be one of text, image, file'],
    [createUserMessage([{ type: 'image', data: 'abc' }]), 'messages[1].content[0].mediaType must be a string'],
    [
      { role: 'assistant', content: [{ type: 'tool_call', id: 'a', name: 'b', arguments: '{}' }] },
      '.arguments must be an object',
    ],
    [createResult('a', { depth: 4 }), 'messages[1].content[0].content must be'],
    [{ role: 'assistant', content: null, tool_calls: [{}] }, 'decodeRequest'],
  ])('%o', (message, problem) => {
    expect(() => sendRequest([...USER_MESSAGES, message])).toThrow(
      expect.objectContaining({ kind: 'invalid_request', message: expect.stringContaining(problem) }),
    );
    expect(Check(MessageSchema, message)).toBe(false);
  });
});
