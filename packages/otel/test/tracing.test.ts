import { context, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { tracing } from '@toolwire/otel';
import { fakeProvider } from '@toolwire/testing';
import { fallback, generate, model, run, streamRun } from 'toolwire';
import { beforeEach, expect, test } from 'vitest';

const exporter = new InMemorySpanExporter();
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
trace.setGlobalTracerProvider(
  new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter: exporter })] }),
);
const tracer = trace.getTracer('test');
beforeEach(() => exporter.reset());

const getSpans = () => exporter.getFinishedSpans();
const findSpan = (name) => getSpans().find((span) => span.name === name);
const getSpanPath = (span) => {
  const parent = getSpans().find((candidate) => candidate.spanContext().spanId === span.parentSpanContext?.spanId);
  return parent ? `${getSpanPath(parent)} > ${span.name}` : span.name;
};
const createMockModel = (script, spec = 'anthropic/claude') =>
  model(spec, { apiKey: 'dummy', fetch: fakeProvider(script).fetch });

const usage = { input: 10, output: 4, cached: 6 };
const createRequest = (options) => ({
  model: createMockModel([
    {
      reasoning: 'SECRET thought',
      calls: [{ id: 'c1', name: 'look', arguments: { at: 'SECRET place' } }, { name: 'fail' }],
      usage,
    },
    { text: 'SECRET answer', usage },
  ]),
  messages: [{ role: 'user', content: 'SECRET question' }],
  maxTokens: 99,
  tools: [
    {
      name: 'look',
      parameters: { type: 'object', properties: { at: { type: 'string' } } },
      async execute() {
        await new Promise(setImmediate);
        tracer.startSpan('query').end();
        return 'SECRET result';
      },
    },
    { name: 'fail', execute: () => Promise.reject(new Error('SECRET failure')) },
  ],
  hooks: tracing(options),
});

test.each([
  ['run', run],
  ['streamRun', (request) => streamRun(request).result],
])("the spans of %s nest between the caller's and the handler's", async (_, start) => {
  await tracer.startActiveSpan('job', (job) => start(createRequest({ agentName: 'pilot' })).then(() => job.end()));
  expect(getSpans().map(getSpanPath).sort()).toEqual([
    'job',
    'job > invoke_agent pilot',
    'job > invoke_agent pilot > chat claude',
    'job > invoke_agent pilot > chat claude',
    'job > invoke_agent pilot > execute_tool fail',
    'job > invoke_agent pilot > execute_tool look',
    'job > invoke_agent pilot > execute_tool look > query',
  ]);
});

test('spans follow the conventions, and contain no content', async () => {
  await run(createRequest());
  expect(findSpan('chat claude').kind).toBe(SpanKind.CLIENT);
  expect(findSpan('chat claude').attributes).toMatchObject({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': 'anthropic',
    'gen_ai.request.model': 'claude',
    'gen_ai.request.max_tokens': 99,
    'gen_ai.response.finish_reasons': ['tool_call'],
    'gen_ai.usage.input_tokens': 10,
    'gen_ai.usage.cache_read.input_tokens': 6,
    'server.address': 'api.anthropic.com',
    'server.port': 443,
  });
  expect(findSpan('invoke_agent').attributes).toMatchObject({
    'gen_ai.usage.output_tokens': 8,
    'toolwire.stop': 'end',
  });
  expect(findSpan('execute_tool look').attributes).toMatchObject({
    'gen_ai.tool.name': 'look',
    'gen_ai.tool.call.id': 'c1',
  });
  expect(findSpan('execute_tool fail')).toMatchObject({
    status: { code: SpanStatusCode.ERROR },
    attributes: { 'error.type': 'tool_error' },
  });
  expect(JSON.stringify(getSpans().map(({ attributes, status, events }) => [attributes, status, events]))).not.toMatch(
    /SECRET|dummy/,
  );
});

test('captureContent records content, without signatures', async () => {
  await run(createRequest({ captureContent: true }));
  const { attributes } = getSpans().findLast(({ name }) => name === 'chat claude');
  const [question, turn, results] = JSON.parse(attributes['gen_ai.input.messages']);
  expect(question).toEqual({ role: 'user', parts: [{ type: 'text', content: 'SECRET question' }] });
  expect(turn.parts[0]).toEqual({ type: 'reasoning', content: 'SECRET thought' });
  expect(results.parts[0]).toEqual({ type: 'tool_call_response', id: 'c1', response: 'SECRET result' });
  expect(JSON.parse(attributes['gen_ai.output.messages'])).toEqual([
    { role: 'assistant', parts: [{ type: 'text', content: 'SECRET answer' }], finish_reason: 'stop' },
  ]);
  expect(findSpan('execute_tool look').attributes).toMatchObject({
    'gen_ai.tool.call.arguments': '{"at":"SECRET place"}',
    'gen_ai.tool.call.result': 'SECRET result',
  });
  expect(findSpan('execute_tool fail').status.message).toBe('SECRET failure');
});

test('each model of a fallback has a span, with the error kind as error.type', async () => {
  const rateLimitedModel = createMockModel([{ fail: 'http', status: 429, message: 'SECRET' }]);
  await generate({
    ...createRequest(),
    model: fallback([rateLimitedModel, createMockModel(['Hi.'], 'mistral/large')]),
  });
  expect(
    getSpans().map(({ status, attributes }) => [
      attributes['gen_ai.provider.name'],
      attributes['error.type'],
      status.message,
    ]),
  ).toEqual([
    ['anthropic', 'rate_limit', undefined],
    ['mistral_ai', undefined, undefined],
  ]);
});

test('exiting a stream early ends its spans', async () => {
  const events = streamRun({
    ...createRequest(),
    model: createMockModel([{ fail: 'stall', text: 'word '.repeat(200), after: 1_500 }]),
  });
  for await (const { type } of events) if (type === 'text') break;
  await events.result.catch(() => {});
  expect(getSpans().map(({ name, attributes }) => [name, attributes['error.type']])).toEqual([
    ['chat claude', 'aborted'],
    ['invoke_agent', 'aborted'],
  ]);
});

test('a malformed request fails as it does without tracing', async () => {
  await expect(run({ ...createRequest(), model: undefined })).rejects.toMatchObject({ kind: 'invalid_request' });
  expect(findSpan('invoke_agent').attributes['error.type']).toBe('invalid_request');
});

test.each([
  ['anthropic', undefined, 'anthropic'],
  ['anthropic', 'https://bedrock-runtime.us-east-1.amazonaws.com', 'aws.bedrock'],
  ['openai', 'https://bedrock-mantle.us-east-1.api.aws/v1', 'aws.bedrock'],
  ['anthropic', 'https://us-east5-aiplatform.googleapis.com', 'gcp.vertex_ai'],
  ['openai', 'https://my-resource.openai.azure.com/openai/v1', 'azure.ai.openai'],
  ['anthropic', 'https://my-resource.services.ai.azure.com/anthropic', 'azure.ai.inference'],
  ['gemini', 'https://llm.example.com/v1beta', 'gcp.gemini'],
])('%s at %s has the provider name %s', async (provider, baseURL, expected) => {
  const options = { baseURL, apiKey: 'dummy', fetch: fakeProvider(['Hi']).fetch };
  await generate({ ...createRequest(), model: model(`${provider}/m`, options) });
  expect(findSpan('chat m').attributes['gen_ai.provider.name']).toBe(expected);
});

test('a chat span has the id and the model of the response', async () => {
  const mockModel = createMockModel(['Hi']);
  const decodeResponse = (body, builder) => {
    mockModel.wire.decodeResponse(body, builder);
    Object.assign(builder, { responseId: 'msg_1', responseModel: 'claude-20270101' });
  };
  await generate({ ...createRequest(), model: { ...mockModel, wire: { ...mockModel.wire, decodeResponse } } });
  expect(findSpan('chat claude').attributes).toMatchObject({
    'gen_ai.response.id': 'msg_1',
    'gen_ai.response.model': 'claude-20270101',
  });
});
