import { anthropic } from '@toolwire/anthropic';
import { execute, generate, run, stream } from '@toolwire/core';
import { describe, expect, test } from 'vitest';
import { ask, compileBody, createCall, createMockModel, getNoteCodes, response, result, tide, use } from './support.ts';

const done = response([{ type: 'text', text: 'Done.' }], 'end_turn');

describe('models', () => {
  test.each([
    ['claude-3-opus-20240229', 4_096, undefined, true, false],
    ['anthropic.claude-3-opus-20240229-v1:0', 4_096, undefined, true, false],
    ['claude-3-5-haiku-latest', 8_192, undefined, true, false],
    ['us.anthropic.claude-3-5-sonnet-20241022-v2:0', 8_192, undefined, true, false],
    ['claude-3-5-sonnet-v2@20241022', 8_192, undefined, true, false],
    ['anthropic/claude-3.5-sonnet', 8_192, undefined, true, false],
    ['claude-3-7-sonnet-20250219', 64_000, 'enabled', true, false],
    ['claude-sonnet-4-20250514', 64_000, 'enabled', true, false],
    ['claude-opus-4@20250514', 32_000, 'enabled', true, false],
    ['claude-opus-4-1-20250805', 32_000, 'enabled', true, true],
    ['claude-haiku-4-5-20251001', 64_000, 'enabled', true, true],
    ['global.anthropic.claude-opus-4-6-v1', 64_000, 'adaptive', true, true],
    ['claude-opus-4-8', 64_000, 'adaptive', true, true],
    ['claude-sonnet-5', 64_000, 'adaptive', true, true],
    ['claude-fable-5', 64_000, 'adaptive', true, true],
    ['claude-haiku-5-5', 64_000, 'adaptive', true, true],
    ['claude-fable-5-1', 64_000, 'adaptive', false, true],
    ['claude-opus-5-6', 64_000, 'adaptive', false, true],
    ['claude-something-new', 64_000, 'adaptive', false, true],
  ])('%s', (id, tokens, thinking, forces, strict) => {
    const { body } = compileBody({ toolChoice: 'required', strict: true }, id);
    expect(anthropic(id).profile.defaultMaxTokens).toBe(tokens);
    expect(body.max_tokens).toBe(Math.min(tokens, 21_333));
    expect(body.tool_choice).toEqual(forces ? { type: 'any' } : undefined);
    expect(body.tools[0].strict).toBe(strict || undefined);
    expect(compileBody({ reasoning: 'low' }, id).body.thinking?.type).toBe(thinking);
  });

  test('a streaming request has a higher default max_tokens', async () => {
    const { model, sent } = createMockModel([done]);
    await stream({ model, messages: ask }).reply;
    expect(sent[0].body).toMatchObject({ stream: true, max_tokens: 64_000 });
  });

  test.each([
    ['claude-sonnet-5-6', {}, '2026-10-21', undefined],
    ['claude-sonnet-4-6', {}, '2023-06-01', 0.5],
    ['claude-sonnet-4-6', { 'Anthropic-Version': '2026-10-21' }, '2026-10-21', undefined],
  ])('%s with the headers %j uses API version %s', async (id, headers, version, temperature) => {
    const { model, sent } = createMockModel([done], id, { headers });
    const reply = await generate({ model, messages: ask, temperature: 0.5 });
    expect(sent[0].url).toBe('https://api.anthropic.com/v1/messages');
    expect(sent[0].headers).toMatchObject({ 'x-api-key': 'dummy', 'anthropic-version': version });
    expect(sent[0].body.temperature).toBe(temperature);
    expect(getNoteCodes(reply)).toEqual(temperature ? [] : ['setting_changed']);
  });

  test.each(['', '/', '/v1', '/v1/'])('a baseURL may end in "%s"', (end) => {
    const model = anthropic('x', { baseURL: `http://127.0.0.1:1/claude${end}` });
    expect(compileBody({ model }).url).toBe('http://127.0.0.1:1/claude/v1/messages');
  });
});

describe('settings', () => {
  test('effort is sent as a level, or as a budget that reserves tokens for the answer', () => {
    expect(compileBody({ reasoning: 'max' }).body.output_config).toEqual({ effort: 'max' });
    expect(compileBody({ reasoning: 'none' }).body.output_config).toEqual({ effort: 'low' });
    expect(compileBody({ reasoning: 'none' }, 'claude-opus-5').body.thinking).toEqual({ type: 'disabled' });
    const budget = (maxTokens) =>
      compileBody({ reasoning: 'high', maxTokens }, 'claude-haiku-4-5').body.thinking.budget_tokens;
    expect([undefined, 5_000, 1_025].map(budget)).toEqual([16_384, 4_000, 1_024]);
  });

  test.each([
    [{ parallelCalls: false }, { type: 'auto', disable_parallel_tool_use: true }],
    [{ toolChoice: 'none', parallelCalls: false }, { type: 'none' }],
    [
      { toolChoice: { name: 'get_tide' }, parallelCalls: false },
      { type: 'tool', name: 'get_tide', disable_parallel_tool_use: true },
    ],
  ])('%j', (request, choice) => {
    expect(compileBody(request, 'claude-haiku-5-5').body.tool_choice).toEqual(choice);
  });

  test('a call is not forced together with a thinking budget', () => {
    const request = compileBody({ toolChoice: 'required', reasoning: 'low' }, 'claude-haiku-4-5');
    expect(request.body.thinking).toEqual({ type: 'enabled', budget_tokens: 2_048 });
    expect(request.body.tool_choice).toBeUndefined();
    expect(getNoteCodes(request)).toEqual(['choice_emulated']);
    expect(() => request.decode(done)).toThrow(expect.objectContaining({ kind: 'tool_choice' }));
  });

  test('thinking is disabled if maxTokens is below the minimum budget', () => {
    const request = compileBody({ reasoning: 'low', maxTokens: 1_024 }, 'claude-haiku-4-5');
    expect(request.body).toMatchObject({ max_tokens: 1_024, thinking: { type: 'disabled' } });
    expect(getNoteCodes(request)).toEqual(['setting_changed']);
  });

  test.each([
    ['claude-sonnet-4-6', undefined],
    ['claude-3-5-haiku-latest', 0.9],
  ])('with a temperature, %s gets the top_p %s', (id, topP) => {
    expect(compileBody({ temperature: 0.5, topP: 0.9 }, id).body.top_p).toBe(topP);
  });

  test('structured output is sent together with tools', () => {
    const request = compileBody({ output: tide.parameters });
    expect(request.body.output_config.format).toEqual({
      type: 'json_schema',
      schema: { ...tide.parameters, additionalProperties: false },
    });
    expect(request.decode(response([{ type: 'text', text: '{"port":"Cork"}' }], 'end_turn')).output).toEqual({
      port: 'Cork',
    });
  });

  test('a loop uses the prompt cache, and a single request does not', async () => {
    const { model, sent } = createMockModel([done, done]);
    await run({ model, messages: ask });
    await generate({ model, messages: ask });
    expect(sent.map(({ body }) => body.cache_control)).toEqual([{ type: 'ephemeral' }, undefined]);
  });

  test('on Bedrock and Vertex, the cache breakpoint is on the last block', () => {
    const { body } = compileBody({ cache: true }, 'us.anthropic.claude-sonnet-5-6');
    expect(body.cache_control).toBeUndefined();
    expect(body.messages[0].content).toEqual([
      { type: 'text', text: ask[0].content, cache_control: { type: 'ephemeral' } },
    ]);
  });
});

describe('schemas', () => {
  const string = { type: 'string' };

  test('a union at the root is described, and checked locally', () => {
    const parameters = {
      type: 'object',
      properties: { name: string, mmsi: string },
      anyOf: [{ required: ['name'] }, { required: ['mmsi'] }],
    };
    const { body, decode } = compileBody({ tools: [{ name: 'find_boat', parameters }] });
    expect(body.tools[0].input_schema).toMatchObject({ type: 'object', properties: parameters.properties });
    expect(body.tools[0].input_schema.anyOf).toBeUndefined();
    expect(body.tools[0].input_schema.description).toMatch(/name.*mmsi/);
    const reply = decode(response([use('a', {}, 'find_boat'), use('b', { name: 'Tern' }, 'find_boat')]));
    expect(reply.calls.map(({ id }) => id)).toEqual(['b']);
  });

  test('forbidden property keys get aliases, in both directions', () => {
    const properties = { 'depart<': string, 'depart>': string, 'page[size]': { type: 'integer' } };
    const args = { 'depart>': 'May', 'page[size]': 5 };
    const { body, decode } = compileBody({
      tools: [{ name: 'list_sailings', parameters: { type: 'object', properties, required: ['depart>'] } }],
      messages: [...ask, { role: 'assistant', content: [createCall('a', args, 'list_sailings')] }, result('a')],
    });
    const keys = Object.keys(body.tools[0].input_schema.properties);
    expect(keys).toEqual(Array(3).fill(expect.stringMatching(/^[\w.-]{1,64}$/)));
    expect(body.tools[0].input_schema.required).toEqual([keys[1]]);
    expect(body.messages[1].content[0].input).toEqual({ [keys[1]]: 'May', [keys[2]]: 5 });
    expect(decode(response(body.messages[1].content)).calls[0].arguments).toEqual(args);
  });

  test('strict tools share one budget', () => {
    const parameters = {
      type: 'object',
      properties: { a: string, b: string, c: string, d: string, e: string },
      additionalProperties: false,
    };
    const tools = [0, 1, 2, 3, 4].map((n) => ({ name: `probe_${n}`, parameters }));
    const { body, notes, decode } = compileBody({ tools, strict: true });
    expect(body.tools.map(({ strict }) => strict)).toEqual([true, true, true, true, undefined]);
    expect(notes).toMatchObject([{ code: 'strict_dropped', path: '/tools/probe_4' }]);
    expect(decode(response([use('a', { a: [] }, 'probe_4')])).rejected).toMatchObject([{ cause: 'invalid_arguments' }]);
    expect(() => compileBody({ tools, strict: 'require' })).toThrow(/probe_4.*24 optional/);
  });

  test.each([
    ['^[a-z]{2,8}$', true],
    ['^\\[a\\[$', true],
    ['\\bword', false],
    ['(a)\\1', false],
    ['^(?!no)', false],
    ['^.{1,500}$', false],
    ['^[a[]$', false],
  ])('strict mode takes the pattern %s: %s', (pattern, kept) => {
    const tools = [
      { name: 't', strict: true, parameters: { type: 'object', properties: { a: { ...string, pattern } } } },
    ];
    expect(compileBody({ tools }).body.tools[0].input_schema.properties.a.pattern).toBe(kept ? pattern : undefined);
  });
});

describe('history', () => {
  const turn = (...content) => ({ role: 'assistant', content });

  test('an unanswered call gets a result before the next user text, which stays a separate message', () => {
    const messages = [
      ...ask,
      turn(createCall('c1'), createCall('c2')),
      result('c1'),
      { role: 'user', content: 'Never mind Cork' },
    ];
    const before = structuredClone(messages);
    const request = compileBody({ messages });
    expect(request.body.messages.slice(2)).toEqual([
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 'c1', content: '4.1 m' },
          {
            type: 'tool_result',
            tool_use_id: 'c2',
            content: expect.stringMatching(/outcome is unknown/),
            is_error: true,
          },
        ],
      },
      messages[3],
    ]);
    expect(getNoteCodes(request)).toEqual(['history_repaired']);
    expect(messages).toEqual(before);
  });

  test('no blank text is sent', () => {
    const last = { role: 'user', content: 'Well?' };
    const messages = [
      ...ask,
      turn({ type: 'text', text: '' }, createCall('c1')),
      result('c1'),
      { role: 'assistant', content: ' ' },
      last,
    ];
    expect(compileBody({ messages }).body.messages).toEqual([
      ...ask,
      turn(use('c1')),
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'c1', content: '4.1 m' }] },
      last,
    ]);
  });

  test('images and PDFs stay inside their result', () => {
    const media = [
      { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' },
      { type: 'file', mediaType: 'application/pdf', url: 'https://example.com/a.pdf', name: 'a.pdf' },
    ];
    const { body } = compileBody({ messages: [...ask, turn(createCall('c1')), result('c1', media)] });
    expect(body.messages[2].content[0].content).toEqual([
      { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'iVBORw0KGgo=' } },
      { type: 'document', title: 'a.pdf', source: { type: 'url', url: 'https://example.com/a.pdf' } },
    ]);
    expect(anthropic('x').wire.decodeRequest(body).messages[2]).toEqual(result('c1', media));
  });

  test.each([
    [() => Promise.reject(new Error('')), { content: expect.stringMatching(/\w/), is_error: true }],
    [() => '', { content: '' }],
    [() => undefined, { content: '' }],
  ])('an empty handler result is encoded as a valid result (%#)', async (handler, fields) => {
    const reply = compileBody().decode(response([use('c1')]));
    const messages = [...ask, reply.message, await execute(reply, [{ ...tide, execute: handler }])];
    expect(compileBody({ messages }).body.messages[2].content).toEqual([
      { type: 'tool_result', tool_use_id: 'c1', ...fields },
    ]);
  });
});
