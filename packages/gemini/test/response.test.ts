import { generate, stream, ToolwireError } from '@toolwire/core';
import { describe, expect, test } from 'vitest';
import {
  compileBody,
  compileRequest,
  createCallPart,
  createChunk,
  createMockRequest,
  createResponse,
  createStreamResponse,
  formatEvents,
  MODEL_ID,
  USER_MESSAGES,
} from './helpers.ts';

const createErrorResponse = (status: number, message: string, overrides: object = {}) =>
  Response.json({ error: { code: status, message, ...overrides } }, { status });

describe.each(['non-streaming', 'streamed'])('a %s reply', (mode) => {
  const readReply = (response: object | string) => {
    const text = typeof response === 'string' ? response : JSON.stringify(response);
    const { request } = createMockRequest(
      mode === 'non-streaming' ? new Response(text) : createStreamResponse(`data: ${text}\n\n`),
    );
    return mode === 'non-streaming' ? generate({ ...request, retries: 0 }) : stream({ ...request, retries: 0 }).reply;
  };

  test('is resent with identical parts after a JSON round trip', async () => {
    const parts = [
      { text: 'Hm', thought: true },
      { text: 'Let me ' },
      { text: 'look', thoughtSignature: 'b25l' },
      { text: '.' },
      { toolCall: { id: 's1' }, thoughtSignature: 'dHdv' },
      { functionCall: { id: 'a', name: 'get_tide', args: { port: 'Brest' } }, thoughtSignature: 'c2lnLW9uZQ==' },
      { functionCall: { id: 'b', name: 'get_tide', args: { port: 'Cork' } } },
      { text: '', thoughtSignature: 'Zm91cg==' },
    ];
    const reply = await readReply(createResponse([...parts, { text: '' }]));
    expect(reply).toMatchObject({ text: 'Let me look.', stop: 'tool_calls', rawStop: 'STOP' });
    const messages = [...USER_MESSAGES, JSON.parse(JSON.stringify(reply.message))];
    expect(compileBody({ messages }).contents[1]).toEqual({ role: 'model', parts });
  });

  test('assigns distinct ids to calls that have none', async () => {
    const { calls } = await readReply(createResponse([createCallPart('Brest'), createCallPart('Brest')]));
    expect(new Set(calls.map(({ id }) => id)).size).toBe(2);
  });

  test('counts thinking as output', async () => {
    const usageMetadata = {
      promptTokenCount: 80,
      candidatesTokenCount: 15,
      thoughtsTokenCount: 205,
      totalTokenCount: 300,
    };
    expect((await readReply({ ...createResponse([]), usageMetadata })).usage).toEqual({
      input: 80,
      output: 220,
      reasoning: 205,
    });
    const cached = { promptTokenCount: 80, cachedContentTokenCount: 60, toolUsePromptTokenCount: 7 };
    expect((await readReply({ ...createResponse([]), usageMetadata: cached })).usage).toEqual({
      input: 87,
      output: 0,
      cached: 60,
    });
  });

  test.each([
    [1, 'tool_calls', 1],
    ['A_NEW_REASON', 'unknown', 0],
    [99, 'unknown', 0],
    ['MAX_TOKENS', 'length', 0],
    ['CONTINUATION', 'length', 0],
    ['SAFETY', 'filtered', 0],
    ['MODEL_ARMOR', 'filtered', 0],
    ['OTHER', 'unknown', 0],
    ['UNEXPECTED_TOOL_CALL', 'tool_calls', 0],
    ['TOO_MANY_TOOL_CALLS', 'tool_calls', 0],
  ])('that ends in %s stops with %s and %i runnable calls', async (reason, stop, validCallCount) => {
    const reply = await readReply(createResponse([createCallPart('Brest')], reason));
    expect([reply.stop, reply.calls.length, reply.rejected.length]).toEqual([stop, validCallCount, 1 - validCallCount]);
  });

  test('has the id, the model and the stop details of the response', async () => {
    const response = createResponse([{ text: 'Hi' }], 'SAFETY', { finishMessage: 'Blocked' });
    expect(await readReply({ ...response, responseId: 'r1', modelVersion: 'gemini-x-001' })).toMatchObject({
      responseId: 'r1',
      responseModel: 'gemini-x-001',
      stopDetails: { finishMessage: 'Blocked' },
    });
  });

  test.each([
    [{ hologram: {} }, 'unknown', 0],
    [{ inlineData: { mimeType: 'audio/wav', data: 'AA==' } }, 'tool_calls', 1],
  ])('with the part %j keeps it and stops with %s', async (part, stop, callCount) => {
    const reply = await readReply(createResponse([part, createCallPart('Brest')]));
    expect([reply.stop, reply.calls.length, reply.message.content[0]]).toEqual([
      stop,
      callCount,
      { type: 'opaque', value: part },
    ]);
  });

  test.each(['MALFORMED_FUNCTION_CALL', 'UNEXPECTED_TOOL_CALL', 'OTHER', 'A_NEW_REASON'])(
    'with %s and no content is an error',
    async (finishReason) => {
      await expect(readReply({ candidates: [{ finishReason, finishMessage: 'print(x)' }] })).rejects.toMatchObject({
        kind: 'bad_generation',
        message: expect.stringContaining(`${finishReason}: print(x)`),
        body: { finishReason },
      });
    },
  );

  test('to a blocked prompt is filtered', async () => {
    expect(await readReply({ promptFeedback: { blockReason: 'JAILBREAK' } })).toMatchObject({
      stop: 'filtered',
      rawStop: 'JAILBREAK',
      text: '',
    });
  });

  test('preserves the precision of an unsafe integer', async () => {
    const text = JSON.stringify(createResponse([createCallPart('N')])).replace('"N"', '9007199254740993');
    expect((await readReply(text)).calls).toMatchObject([{ arguments: { port: '9007199254740993' } }]);
  });

  test('with partial arguments is an error', async () => {
    const pendingReply = readReply(createResponse([{ functionCall: { name: 'get_tide', willContinue: true } }]));
    await expect(pendingReply).rejects.toThrow('streamFunctionCallArguments');
  });
});

describe('a stream', () => {
  test('is selected by the URL, and keeps the last usage that has counts', async () => {
    const { request, sent: sentRequests } = createMockRequest(
      createStreamResponse(
        formatEvents(
          { ...createChunk({ text: 'Hi ' }), usageMetadata: { promptTokenCount: 3 } },
          { ...createChunk({ text: 'there' }), usageMetadata: { promptTokenCount: 3, candidatesTokenCount: 2 } },
          { ...createResponse([{ text: '' }]), usageMetadata: { trafficType: 'ON_DEMAND' } },
        ),
      ),
    );
    const { message, usage } = await stream(request).reply;
    expect([message.content, usage]).toEqual([[{ type: 'text', text: 'Hi there' }], { input: 3, output: 2 }]);
    expect(sentRequests[0]?.url).toMatch(`/models/${MODEL_ID}:streamGenerateContent?alt=sse`);
  });

  test('that is truncated at any byte before its finish reason is incomplete', async () => {
    const text = formatEvents(createChunk(createCallPart('Brest')), createResponse([])).trimEnd();
    for (let length = 0; length < text.length; length++) {
      const { request } = createMockRequest(createStreamResponse(text.slice(0, length)));
      await expect(stream({ ...request, retries: 0 }).reply).rejects.toMatchObject({ kind: 'incomplete_stream' });
    }
  });

  const error = { code: 429, message: 'Slow down', status: 'RESOURCE_EXHAUSTED', details: [{ retryDelay: '2s' }] };
  test.each([formatEvents({ error }), formatEvents([{ error }]), JSON.stringify({ error }, null, 2)])(
    'reports a mid-stream error (%#)',
    async (rest) => {
      const { request } = createMockRequest(createStreamResponse(formatEvents(createChunk({ text: 'Hi' })) + rest));
      await expect(stream(request).reply).rejects.toMatchObject({ kind: 'rate_limit', retryAfter: 2000 });
    },
  );
});

describe('retries and continuations', () => {
  test('a continuation resends the same request with its token, and the replies are concatenated', async () => {
    const usageMetadata = { promptTokenCount: 5, candidatesTokenCount: 2 };
    const { request, sent: sentRequests } = createMockRequest(
      { ...createResponse([{ text: 'High ' }], 'CONTINUATION', { continuationToken: 'more' }), usageMetadata },
      { ...createResponse([{ text: 'tide' }]), usageMetadata },
    );
    expect(await generate(request)).toMatchObject({ text: 'High tide', stop: 'end', usage: { input: 10, output: 4 } });
    expect(sentRequests[1]?.body).toEqual({ ...sentRequests[0]?.body, continuationToken: 'more' });
  });

  const checkpoint = createResponse([{ text: 'High ' }], null, { continuationToken: 'checkpoint' });
  const finalEvent = createResponse([{ text: 'tide' }]);
  async function* generateResetStream() {
    yield Buffer.from(formatEvents(checkpoint));
    throw new Error('Connection reset');
  }

  test.each([
    ['ends', () => formatEvents(checkpoint)],
    ['is reset', () => ReadableStream.from(generateResetStream())],
  ])('a stream that %s at a checkpoint is resumed', async (_, createBody) => {
    const { request, sent } = createMockRequest(
      createStreamResponse(createBody()),
      createStreamResponse(formatEvents(finalEvent)),
    );
    expect(await stream(request).reply).toMatchObject({ text: 'High tide', stop: 'end' });
    expect(sent[1]?.body.continuationToken).toBe('checkpoint');
  });

  test.each([
    ['a finish reason', finalEvent, { stop: 'end', text: 'High tide' }],
    ['more content', createChunk({ text: 'ti' }), { kind: 'incomplete_stream' }],
  ])('a checkpoint that is followed by %s is not resumed', async (_, event, expected) => {
    const { request, sent } = createMockRequest(createStreamResponse(formatEvents(checkpoint, event)));
    expect(await stream(request).reply.catch((error) => error)).toMatchObject(expected);
    expect(sent).toHaveLength(1);
  });

  test('a malformed call is retried a bounded number of times, with no empty turn', async () => {
    const { request, sent: sentRequests } = createMockRequest(
      ...Array(5).fill({ candidates: [{ finishReason: 'MALFORMED_FUNCTION_CALL' }] }),
    );
    await expect(generate(request)).rejects.toMatchObject({ kind: 'bad_generation' });
    expect(sentRequests.map(({ body }) => body)).toEqual(Array(3).fill(compileBody()));
  });

  test('a rejected signature is replaced with the placeholder', async () => {
    const { message } = compileRequest().decode(
      createResponse([createCallPart('Brest', { thoughtSignature: 'b2xk' })]),
    );
    const { request, sent: sentRequests } = createMockRequest(
      createErrorResponse(400, 'Corrupted thought signature.'),
      createResponse([{ text: 'Hi' }]),
    );
    await generate({ ...request, messages: [...USER_MESSAGES, message] });
    const signatures = sentRequests.map(({ body }) => /"thoughtSignature":"(\w+)"/.exec(JSON.stringify(body))?.[1]);
    expect(signatures).toEqual(['b2xk', 'skip_thought_signature_validator']);
  });

  test('schemas that are too complex are sent without strict mode', async () => {
    const { request, sent: sentRequests } = createMockRequest(
      createErrorResponse(400, 'The constraint has too many states for serving.'),
      createResponse([{ text: 'Hi' }]),
    );
    await generate({ ...request, strict: true });
    expect(sentRequests.map(({ body }) => body.toolConfig)).toEqual([
      { functionCallingConfig: { mode: 'VALIDATED' } },
      undefined,
    ]);
  });
});

describe('errors', () => {
  test('retryAfter is read from the body', async () => {
    const details = [{ '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '34.4s' }];
    const { request } = createMockRequest(
      Response.json([{ error: { code: 429, message: 'Slow', details } }], { status: 429 }),
    );
    await expect(generate({ ...request, retries: 0 })).rejects.toMatchObject({
      kind: 'rate_limit',
      retryAfter: 34_400,
    });
  });

  test.each([
    [400, 'API key expired. Please renew the API key.', 'auth'],
    [429, 'Your project has exceeded its monthly spending cap.', 'quota'],
    [429, 'Your prepayment credits are depleted.', 'quota'],
    [429, 'Quota exceeded for metric: free_tier_requests, limit: 0, model: m', 'quota'],
    [429, 'Check your plan and billing details. Quota exceeded for metric: input token count, limit: 10', 'rate_limit'],
    [400, 'Request payload size exceeds the limit: 104857600 bytes.', 'context_length'],
    [403, 'You do not have permission to access the File abc or it may not exist.', 'bad_request'],
    [503, 'The model is overloaded.', 'server'],
  ])('HTTP %i %j is %s', async (status, message, kind) => {
    const { request } = createMockRequest(createErrorResponse(status, message));
    await expect(generate({ ...request, retries: 0 })).rejects.toMatchObject({ kind });
  });

  test.each([
    ['PERMISSION_DENIED', 'auth'],
    ['FAILED_PRECONDITION', 'bad_request'],
    ['DEADLINE_EXCEEDED', 'timeout'],
  ])('%s without a code is %s', async (status, kind) => {
    const { request } = createMockRequest(createStreamResponse(formatEvents({ error: { status, message: 'No.' } })));
    await expect(stream({ ...request, retries: 0 }).reply).rejects.toMatchObject({ kind });
  });

  test('a body in another format is an error', () => {
    expect(() => compileRequest().decode({ choices: [] })).toThrow('not in the gemini format');
  });

  test.each(['auth', 'rate_limit', 'quota', 'context_length', 'model_not_found', 'bad_request', 'server'] as const)(
    '%s round-trips through encodeError and decodeError',
    async (kind) => {
      const body = createMockRequest().request.model.wire.encodeError(
        new ToolwireError(kind, 'No.', { retryAfter: 1500 }),
      );
      await expect(generate({ ...createMockRequest(body).request, retries: 0 })).rejects.toMatchObject({
        kind,
        retryAfter: 1500,
      });
    },
  );
});
