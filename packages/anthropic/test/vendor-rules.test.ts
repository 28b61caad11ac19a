import { anthropic } from '@toolwire/anthropic';
import { compile, generate, run } from '@toolwire/core';
import { describe, expect, test } from 'vitest';
import {
  ask,
  compileBody,
  createBlockEvents,
  createEndEvents,
  createJsonDelta,
  createMockModel,
  NEWEST,
  response,
  result,
  streamEvents,
  tide,
  use,
} from './support.ts';

const answer = response([{ type: 'text', text: '4.1 m' }], 'end_turn');
const imageMessages = [{ role: 'user', content: [{ type: 'image', url: 'https://example.com/chart.png' }] }];

/** A client with the `settings` that identify a cloud's SDK, which records its requests. */
function createCloudClient(settings) {
  const sent = [];
  const create = (body, { headers }) => {
    sent.push({ body, version: headers['anthropic-version'] });
    return { asResponse: async () => Response.json(answer) };
  };
  return { ...settings, sent, messages: { create } };
}

describe.each([
  ['Bedrock', { awsRegion: 'us-east-1', awsSecretKey: null }, 'bedrock-2023-05-31'],
  ['Bedrock Mantle', { awsRegion: 'us-east-1' }, '2023-06-01'],
  ['Vertex', { region: 'global', projectId: null }, 'vertex-2023-10-16'],
])('a %s client', (_, settings, version) => {
  test.each([undefined, { 'anthropic-version': version }])(
    'sends temperature under its own API version',
    async (headers) => {
      const client = createCloudClient(settings);
      await generate({ model: anthropic('claude-sonnet-4-6', { client, headers }), messages: ask, temperature: 0 });
      expect(client.sent).toMatchObject([{ version, body: { temperature: 0 } }]);
    },
  );

  test('gets no URL source and has the lower image limit, whatever the model id', () => {
    const model = anthropic(NEWEST, { client: createCloudClient(settings) });
    expect(JSON.stringify(compile({ model, messages: imageMessages }).body)).not.toContain('"source"');
    expect(model.profile.maxImageBytes).toBe(anthropic(NEWEST).profile.maxImageBytes / 2);
  });
});

test('the container of a turn is sent back until the next user message', async () => {
  const container = { id: 'container_1', expires_at: '2020-01-01T00:00:00Z' };
  const events = [
    ...createBlockEvents(0, use('a')),
    { type: 'message_delta', delta: { stop_reason: 'tool_use', container } },
    { type: 'message_stop' },
  ];
  for (const { message } of [
    compileBody().decode({ ...response([use('a')]), container }),
    await streamEvents(events).reply,
  ]) {
    const messages = [...ask, message, result('a')];
    expect(compileBody({ messages }).body.container).toBe('container_1');
    const later = [...messages, { role: 'assistant', content: '4.1 m' }, ...ask];
    expect(compileBody({ messages: later }).body).not.toHaveProperty('container');
  }
});

test('a reply that failed schema enforcement is requested again', async () => {
  const { model, sent } = createMockModel([
    response([{ type: 'text', text: '{"hei' }], 'schema_enforcement_failed'),
    answer,
  ]);
  expect(await run({ model, messages: ask })).toMatchObject({ text: '4.1 m', stop: 'end' });
  expect(JSON.stringify(sent[1].body)).not.toContain('hei');
  await expect(streamEvents(createEndEvents('schema_enforcement_failed')).reply).rejects.toMatchObject({
    kind: 'bad_generation',
  });
});

test('usage includes compaction, and the reply has its id, model and stop details', () => {
  const iterations = [
    { type: 'compaction', input_tokens: 180_000, output_tokens: 900, cache_read_input_tokens: 7 },
    { type: 'message', input_tokens: 100, output_tokens: 5 },
  ];
  const stop_details = { type: 'refusal', category: 'cyber' };
  const usage = { input_tokens: 100, output_tokens: 5, iterations };
  expect(
    compileBody().decode({ ...response([], 'refusal'), id: 'msg_1', model: 'claude-x', stop_details, usage }),
  ).toMatchObject({
    usage: { input: 180_107, output: 905, cached: 7 },
    responseId: 'msg_1',
    responseModel: 'claude-x',
    stopDetails: stop_details,
  });
});

test('an unknown block is kept, and no call of its reply runs', () => {
  const reply = compileBody().decode(response([{ type: 'hologram' }, use('a')]));
  expect(reply).toMatchObject({ stop: 'unknown', calls: [] });
  expect(reply.message.content[0]).toEqual({ type: 'opaque', value: { type: 'hologram' } });
});

test('a call whose block is marked incomplete does not run', async () => {
  const events = createBlockEvents(0, use('a', {}), createJsonDelta('{"port":"Brest"}'));
  events.at(-1).incomplete = true;
  expect(await streamEvents([...events, ...createEndEvents('tool_use')]).reply).toMatchObject({
    calls: [],
    rejected: [{ cause: 'incomplete' }],
  });
});

describe('an organization policy', () => {
  const createPolicyError = (error_code, message) =>
    Response.json(
      { type: 'error', error: { type: 'permission_error', message, details: { error_code } } },
      { status: 403 },
    );

  test('is named in the error', async () => {
    const { model } = createMockModel([createPolicyError('linked_billing_required', 'Denied.')]);
    await expect(generate({ model, messages: ask, tools: [tide] })).rejects.toThrow(
      /: Denied\. Check the organization's policy \(linked_billing_required\)\.$/,
    );
  });

  test('against media URLs causes a resend without them', async () => {
    const { model, sent } = createMockModel([
      createPolicyError('organization_media_urls_disabled', 'URL sources are off.'),
      answer,
    ]);
    expect((await generate({ model, messages: imageMessages })).text).toBe('4.1 m');
    expect(JSON.stringify(sent[1].body)).not.toContain('"source"');
  });
});
