import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Ajv } from 'ajv';
import { generate, type Message, type Reply, type Request, stream } from 'toolwire';
import { readTarget } from './target.ts';
import { strictTools, tide, wind } from './tools.ts';

const { target, rounds } = readTarget();
const ajv = new Ajv({ strict: false });
const question: Message = { role: 'user', content: 'What is the tide at Brest?' };
const defaults = { model: target, messages: [question], tools: [tide, wind], parallelCalls: false, maxTokens: 2_000 };

/** Reads a stream to its end, and compares its events with its reply. */
async function createStreamedReply(request: Request): Promise<Reply> {
  const events = stream(request);
  const calls = [];
  let text = '';
  for await (const event of events) {
    if (event.type === 'call') calls.push(event.call);
    if (event.type === 'text') text += event.text;
  }
  const reply = await events.reply;
  assert.deepEqual({ calls, text }, { calls: reply.calls, text: reply.text });
  return reply;
}

function onlyCall({ calls, rejected, stop }: Reply) {
  assert.equal(calls.length, 1, `The reply stopped with ${stop}. ${rejected.map(({ reason }) => reason).join(' ')}`);
  return calls[0];
}

for (const [mode, send] of [
  ['whole', generate],
  ['streamed', createStreamedReply],
] as const) {
  const sendRequest = (request: Partial<Request>): Promise<Reply> => send({ ...defaults, ...request });

  describe(`${target.provider}/${target.id}, ${mode}`, () => {
    it('makes a required call, and takes its result', async () => {
      const first = await sendRequest({ toolChoice: 'required' });
      const result = { type: 'tool_result', callId: onlyCall(first).id, content: '4.1 m and rising' } as const;
      const second = await sendRequest({ messages: [question, first.message, { role: 'tool', content: [result] }] });
      assert.notEqual(second.stop, 'length');
      assert.ok(second.usage.input > 0, 'The server counted no input.');
    });

    it("takes another provider's parallel calls and their results", async () => {
      const ids = ['toolu_01A.first', 'toolu_01B.second'];
      const calls = ids.map((id) => ({ type: 'tool_call', id, name: tide.name, arguments: { port: 'Cork' } }) as const);
      const results = ids.map((callId) => ({ type: 'tool_result', callId, content: '3.2 m' }) as const);
      const messages: Message[] = [question, { role: 'assistant', content: calls }, { role: 'tool', content: results }];
      assert.equal(onlyCall(await sendRequest({ messages, toolChoice: { name: wind.name } })).name, wind.name);
    });

    for (const { name } of [tide, wind]) {
      it(`calls ${name} when it is named`, async () => {
        assert.equal(onlyCall(await sendRequest({ toolChoice: { name } })).name, name);
      });
    }

    for (const tool of strictTools) {
      for (let round = 1; round <= rounds; round++) {
        it(`makes a valid strict call: ${tool.name} (${round})`, async () => {
          const messages: Message[] = [{ role: 'user', content: 'Record a sailing. Make up the details.' }];
          const call = onlyCall(await sendRequest({ messages, tools: [tool], toolChoice: 'required' }));
          assert.ok(ajv.validate(tool.parameters, call.arguments), ajv.errorsText());
        });
      }
    }

    // The cloud sets its own context size.
    if (target.provider === 'ollama' && target.profile.forceWith === 'grammar') {
      it('fails on a conversation that exceeds the context, and says how to enlarge it', async () => {
        const filler: Message = { role: 'assistant', content: '7 tides, 3 ports. '.repeat(1_000) };
        const providerOptions = { ollama: { options: { num_ctx: 2_048 } } };
        await assert.rejects(sendRequest({ messages: [question, filler, question], providerOptions }), {
          kind: 'context_length',
          message: /num_ctx/,
        });
      });
    }
  });
}
