import assert from 'node:assert/strict';
import { execute, generate, type Message } from '@toolwire/core';
import { type Case, createCasePair, PARIS_CALL, TOKYO_CALL, weatherTool } from './case.ts';

const IMAGE = { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' } as const;
const PDF = { type: 'file', mediaType: 'application/pdf', data: 'JVBERi0xLjQK' } as const;
const ID = 'functions.get_weather:0';

const FOREIGN_HISTORY: readonly Message[] = [
  {
    role: 'assistant',
    origin: { provider: 'elsewhere' },
    content: [
      { type: 'reasoning', text: 'A private thought', signature: 'private-signature' },
      { type: 'tool_call', id: ID, ...PARIS_CALL, signature: 'private-signature' },
      { type: 'tool_call', id: 'unanswered', name: 'old tool', arguments: {} },
    ],
  },
  { role: 'tool', content: [{ type: 'tool_result', callId: ID, content: 'No such city', isError: true }] },
  { role: 'system', content: 'Be brief.' },
];

export const CONVERSATION_CASES: Readonly<Record<string, Case>> = {
  ...createCasePair('gives text and usage', async (createFixture, sendRequest) => {
    const text = 'Tōkyō 🗼,\n"of course".';
    const { request, received } = await createFixture([{ text, usage: { input: 12, output: 5 } }]);
    const messages = [{ role: 'system', content: 'Be brief.' } as const, ...request.messages];
    const reply = await sendRequest({ ...request, messages, maxTokens: 2000 });
    assert.deepEqual([reply.text, reply.stop, reply.usage.input, reply.usage.output], [text, 'end', 12, 5]);
    assert.deepEqual(
      [received[0]?.messages, received[0]?.maxTokens, received[0]?.model],
      [messages, 2000, request.model.id],
    );
  }),

  ...createCasePair('returns signatures to their issuer', async (createFixture, sendRequest) => {
    const turns = [PARIS_CALL, TOKYO_CALL].map((call) => ({
      reasoning: `First ${call.arguments.city}.`,
      calls: [call],
    }));
    const { request, received } = await createFixture([...turns, 'Both.'], [weatherTool]);
    const messages = [...request.messages];
    const signatures: string[] = [];
    for (const { reasoning } of turns) {
      const reply = await sendRequest({ ...request, messages, reasoning: 'high' });
      const parts = reply.message.content;
      assert.equal(parts.find((part) => part.type === 'reasoning')?.text, reasoning);
      for (const part of parts) if ('signature' in part && part.signature) signatures.push(part.signature);
      // Simulates storage with a JSON round trip.
      messages.push(JSON.parse(JSON.stringify(reply.message)), await execute(reply, [weatherTool]));
    }
    await sendRequest({ ...request, messages, reasoning: 'high' });
    const sent = JSON.stringify(received[2]?.body);
    const expected = request.model.profile.pastReasoning === 'none' ? [] : signatures;
    assert.deepEqual(
      signatures.filter((signature) => sent.includes(signature)),
      expected,
    );
  }),

  async "continues another provider's broken tool turn"(createFixture) {
    const { request, received } = await createFixture(['Sorry.'], [weatherTool]);
    await generate({ ...request, messages: FOREIGN_HISTORY, reasoning: 'high' });
    const sent = JSON.stringify(received[0]?.body);
    for (const pattern of [/Paris/, /No such city/, /outcome is unknown/, /Be brief/]) assert.match(sent, pattern);
    assert.doesNotMatch(sent, /private/);
  },

  async 'sends images and PDFs, or says that it dropped them'(createFixture) {
    const { request, received } = await createFixture(() => 'A tower.', [weatherTool]);
    for (const media of [IMAGE, PDF]) {
      const inResult: Message[] = [
        ...request.messages,
        { role: 'assistant', content: [{ type: 'tool_call', id: 'a', ...PARIS_CALL }] },
        { role: 'tool', content: [{ type: 'tool_result', callId: 'a', content: [media] }] },
      ];
      for (const messages of [[{ role: 'user', content: [media] } as const], inResult]) {
        const { notes } = await generate({ ...request, messages });
        const isDropped = notes.some(({ code }) => code === 'media_dropped');
        assert.equal(JSON.stringify(received.at(-1)?.body).includes(media.data), !isDropped);
      }
    }
  },

  async 'gives a structured output'(createFixture) {
    const answer = { city: 'Paris' };
    const { request } = await createFixture(({ tools: [outputTool] }) =>
      outputTool ? { calls: [{ name: outputTool.name, arguments: answer }] } : JSON.stringify(answer),
    );
    const output = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
    assert.deepEqual((await generate({ ...request, output })).output, answer);
  },
};
