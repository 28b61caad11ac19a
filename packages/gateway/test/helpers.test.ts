// The SDKs' own helpers, and the ways in which programs read a reply.
import { betaTool } from '@anthropic-ai/sdk/helpers/beta/json-schema';
import { zodResponseFormat, zodTextFormat } from 'openai/helpers/zod';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { run } from './loops.ts';
import {
  ASK,
  chatTools,
  collectItems,
  createClients,
  createTideCall,
  getCallResultPairs,
  getRejection,
  getRequestParts,
  QUESTION,
  SPECS,
  setUp,
  TIDE,
} from './setup.ts';

const messages = [QUESTION];
const LOOP = [{ reasoning: 'Two ports.', calls: [createTideCall('Brest'), createTideCall('Cork')] }, 'At noon.'];
const PAIRS = ['Brest', 'Cork'].map((port) => [port, run({ port })]);

describe.each([false, true])('streaming: %s', (stream) => {
  const claudeMessage = ({ anthropic }, fields) => {
    const body = { messages, max_tokens: 4096, ...fields };
    return stream ? anthropic.messages.stream(body).finalMessage() : anthropic.messages.create(body);
  };

  test.each(Object.values(SPECS))("Anthropic's tool runner goes on without a thread on %s", async (model) => {
    const { anthropic, requests } = setUp(LOOP);
    const tools = [betaTool({ name: TIDE.name, description: TIDE.description, inputSchema: TIDE.parameters, run })];
    const runner = anthropic.beta.messages.toolRunner({ model, messages, tools, max_tokens: 99, stream });
    expect((await runner.runUntilDone()).content[0].text).toBe('At noon.');
    expect(requests.map(getCallResultPairs)).toEqual([[], PAIRS]);
  });

  test.each(Object.values(SPECS))("OpenAI's runTools makes the round trip on %s", async (model) => {
    const { openai, requests } = setUp(LOOP);
    const tools = chatTools({ ...TIDE, function: run, parse: JSON.parse });
    expect(await openai.chat.completions.runTools({ model, messages, tools, stream }).finalContent()).toBe('At noon.');
    expect(requests.map(getCallResultPairs)).toEqual([[], PAIRS]);
  });

  const WITH_THINKING = { reasoning: 'Hm.', text: 'At noon.' };

  test.each([
    [undefined, { type: 'text', text: 'At noon.' }],
    [{ type: 'adaptive', display: 'omitted' }, { type: 'text' }],
    [{ type: 'adaptive' }, { type: 'thinking', thinking: 'Hm.' }],
  ])("with the thinking %j, Anthropic's client first gets %j", async (thinking, first) => {
    const gateway = setUp(() => WITH_THINKING);
    const fields = { model: SPECS.responses, thinking };
    const { content } = await claudeMessage(gateway, fields);
    expect(content[0]).toMatchObject(first);
    await claudeMessage(gateway, { ...fields, messages: [QUESTION, { role: 'assistant', content }, QUESTION] });
    expect(getRequestParts(gateway.requests[1], 'reasoning')).toMatchObject([
      { text: 'Hm.', signature: expect.any(String) },
    ]);
  });

  test.each([
    [{}, 'At noon.'],
    [{ thinkingConfig: { includeThoughts: true } }, 'Hm.At noon.'],
  ])("with %j, the parts of Google's client say %j", async (config, said) => {
    const reply = await ASK.google(setUp([WITH_THINKING]), SPECS.ollama, config, stream);
    const parts = (stream ? await collectItems(reply) : [reply]).flatMap(
      ({ candidates }) => candidates[0].content.parts,
    );
    expect(parts.map(({ text }) => text).join('')).toBe(said);
  });

  test.each([
    [['END'], 'END'],
    [['END', 'FIN'], null],
  ])('Claude stopping at one of %j is reported', async (stop_sequences, stop_sequence) => {
    const content = [{ type: 'text', text: 'At noon.' }];
    const gateway = createClients(async () =>
      Response.json({ type: 'message', content, stop_reason: 'stop_sequence', usage: {} }),
    );
    expect(await claudeMessage(gateway, { model: SPECS.anthropic, stop_sequences })).toMatchObject({
      stop_reason: 'stop_sequence',
      stop_sequence,
    });
  });
});

describe('a streamed structured answer', () => {
  const Tide = z.object({ port: z.string(), hour: z.number() });
  const ANSWER = '{"port":"Brest, in Brittany","hour":12}';
  const response_format = zodResponseFormat(Tide, 'tide');
  const chat = (script, model = SPECS.chat) =>
    setUp(script).openai.chat.completions.stream({ model, messages, response_format });
  const responses = (script) =>
    setUp(script).openai.responses.stream({
      model: SPECS.anthropic,
      input: 'Hi',
      text: { format: zodTextFormat(Tide, 'tide') },
    });

  test('arrives in chunks', async () => {
    const chunks = (await collectItems(chat([ANSWER]))).map(({ choices }) => choices[0].delta.content).filter(Boolean);
    expect([chunks.length, chunks.join('')]).toEqual([3, ANSWER]);
  });

  test.each(Object.values(SPECS))('of %s comes without its code fence', async (model) => {
    const { choices } = await chat([`\n\`\`\`json\n${ANSWER}\n\`\`\``], model).finalChatCompletion();
    expect(choices[0].message.parsed).toEqual(JSON.parse(ANSWER));
  });

  test('that is valid only after a repair ends in an error, since it was already streamed', async () => {
    const error = await getRejection(collectItems(chat(['{"port":"Brest","hour":"12"}'])));
    expect(error.message).toContain('does not fit the output schema');
  });

  test('may be a refusal, which is not parsed', async () => {
    const script = [{ text: 'I cannot help with that.', stop: 'refusal' }];
    const { choices } = await chat(script, SPECS.anthropic).finalChatCompletion();
    expect(choices[0].message).toMatchObject({ content: null, refusal: script[0].text });
    const { output } = await responses(script).finalResponse();
    expect(output).toMatchObject([{ content: [{ type: 'refusal', refusal: script[0].text }] }]);
  });

  test('keeps the text before a call', async () => {
    const { openai } = setUp([{ text: 'Checking.', calls: [createTideCall('Brest')] }]);
    const body = { model: SPECS.chat, messages, response_format, tools: chatTools(TIDE), stream: true };
    const chunks = await collectItems(await openai.chat.completions.create(body));
    expect(chunks.map(({ choices }) => choices[0].delta.content ?? '').join('')).toBe('Checking.');
  });
});
