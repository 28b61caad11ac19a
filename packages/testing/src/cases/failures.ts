import assert from 'node:assert/strict';
import { type ErrorKind, generate, type Request, stream, type ToolwireError } from '@toolwire/core';
import { waitForAbort } from '../http-response.ts';
import { type Case, createCasePair, PARIS_CALL, weatherTool } from './case.ts';

const KINDS: readonly ErrorKind[] = [
  'auth',
  'rate_limit',
  'quota',
  'context_length',
  'bad_request',
  'model_not_found',
  'server',
];
const LONG_ANSWER = { text: 'Let me check. '.repeat(20), calls: [PARIS_CALL] };
const CONNECTION_ERROR_KIND = /^(network|incomplete_stream)$/;

/** Omits the tools if the model cannot stream with them, so that the response is a stream. */
const streamResponse = (request: Request): ReturnType<typeof stream> =>
  stream(request.model.profile.streamsWithTools ? request : { ...request, tools: [] });

/** Fails if the client has not disconnected within ten seconds. */
async function assertDisconnected(signal: AbortSignal | undefined): Promise<void> {
  assert.ok(signal, 'No request arrived.');
  await waitForAbort(AbortSignal.any([signal, AbortSignal.timeout(10_000)])).catch(() => {});
  assert.ok(signal.aborted, 'The connection is still open.');
}

export const FAILURE_CASES: Readonly<Record<string, Case>> = {
  ...createCasePair('names the kind of an HTTP error, after one request', async (createFixture, sendRequest) => {
    const { request, received } = await createFixture(KINDS.map((kind) => ({ fail: 'http', kind })));
    for (const kind of KINDS) await assert.rejects(sendRequest(request), { name: 'ToolwireError', kind });
    assert.equal(received.length, KINDS.length);
  }),

  async "keeps the provider's status, message and wait"(createFixture) {
    const { request } = await createFixture([{ fail: 'http', status: 429, message: 'Slow down', retryAfter: 7000 }]);
    await assert.rejects(generate(request), { status: 429, message: /Slow down/, retryAfter: 7000 });
  },

  ...createCasePair('retries after an outage and a reset', async (createFixture, sendRequest) => {
    const { request } = await createFixture([{ fail: 'http', status: 503 }, { fail: 'reset' }, 'Back.']);
    assert.equal((await sendRequest({ ...request, retries: 2, retryDelay: 1 })).text, 'Back.');
  }),

  async 'reports a stream that is cut or reset'(createFixture) {
    const { request } = await createFixture(
      [
        { fail: 'cut', ...LONG_ANSWER },
        { fail: 'reset', after: 1500, ...LONG_ANSWER },
      ],
      [weatherTool],
    );
    await assert.rejects(streamResponse(request).reply, { kind: 'incomplete_stream' });
    await assert.rejects(streamResponse(request).reply, { kind: CONNECTION_ERROR_KIND });
  },

  async 'reports an error in mid-stream, and runs none of its calls'(createFixture) {
    const { request, received } = await createFixture(
      [{ fail: 'midstream', message: 'Overloaded', ...LONG_ANSWER }],
      [weatherTool],
    );
    await assert.rejects(
      streamResponse({ ...request, retries: 2 }).reply,
      ({ kind, message, reply }: ToolwireError) => {
        assert.deepEqual([kind, reply?.text, reply?.calls, received.length], ['server', LONG_ANSWER.text, [], 1]);
        return message.includes('Overloaded');
      },
    );
  },

  async 'gives up on a stalled stream'(createFixture) {
    const { request } = await createFixture([{ fail: 'stall', after: 1500, ...LONG_ANSWER }], [weatherTool]);
    await assert.rejects(streamResponse({ ...request, stallTimeout: 30 }).reply, { kind: 'timeout' });
  },

  ...createCasePair('hangs up on abort', async (createFixture, sendRequest) => {
    const controller = new AbortController();
    const { request, received } = await createFixture(() => {
      controller.abort();
      return { fail: 'stall' };
    });
    await assert.rejects(sendRequest({ ...request, signal: controller.signal }), { kind: 'aborted' });
    await assertDisconnected(received[0]?.signal);
  }),

  async 'hangs up when the reader leaves a stream'(createFixture) {
    const { request, received } = await createFixture([{ fail: 'stall', after: 2500, ...LONG_ANSWER }], [weatherTool]);
    for await (const _ of streamResponse(request)) break;
    await assertDisconnected(received[0]?.signal);
  },
};
