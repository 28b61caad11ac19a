import { fakeProvider } from '@toolwire/testing';
import { compile, createCodeExecutionTool, createWebSearchTool, execute, generate, model, run, stream } from 'toolwire';
import { describe, expect, test } from 'vitest';
import { createTestModel, getPartsByType } from './support/models.ts';
import { CLIENT_KINDS, FALLBACK_TOOL, HOSTED_KINDS, KIND_MODELS, SOURCE } from './support/tool-kinds.ts';

const messages = [{ role: 'user', content: 'Hi' }];
const otherTool = { name: 'other', execute: () => 'Other output' };
const getQualifiedName = ({ name, namespace }) => (namespace ? `${namespace}.${name}` : name);

/** Each form of `toolChoice`, whether it permits the tool under test, and whether it forces a call. */
const CHOICES = [
  ['auto', () => 'auto', true, false],
  ['none', () => 'none', false, false],
  ['required', () => 'required', true, true],
  ['named', (name) => ({ name }), true, true],
  ['allowed', (name) => ({ allowed: [name] }), true, false],
  ['allowed and required', (name) => ({ allowed: [name], required: true }), true, true],
  ['another tool allowed', () => ({ allowed: [otherTool.name] }), false, false],
].flatMap(([choice, createChoice, isPermitted, isForced]) =>
  [false, true].map((isStreamed) => ({ choice, createChoice, isPermitted, isForced, isStreamed })),
);

async function sendRequest(spec, tool, turn, { isStreamed, ...settings }) {
  const tools = [tool, otherTool];
  const fake = fakeProvider([turn], { tools });
  // Without retries, no workaround can mask a rejected request.
  const request = { model: createTestModel(spec, fake.fetch), tools, messages, retries: 0, ...settings };
  const reply = await (isStreamed ? stream(request).reply : generate(request));
  return { reply, received: fake.requests[0] };
}

async function expectContinuation(specs, history, tool, expectedText) {
  for (const spec of specs) {
    const { received } = await sendRequest(spec, tool, 'Done.', { messages: JSON.parse(JSON.stringify(history)) });
    // A native computer result is a screenshot alone.
    expect(JSON.stringify(received.body), spec).toMatch(
      new RegExp(`${RegExp.escape(expectedText)}|computer_screenshot`),
    );
  }
}

describe.each(KIND_MODELS)('%s', (spec) => {
  const { provider } = model(spec);

  describe.each(CLIENT_KINDS)('$kind', ({ tool, call, nativeProviders }) => {
    test.each(CHOICES)('$choice, streamed $isStreamed', async ({ createChoice, isPermitted, isForced, isStreamed }) => {
      const settings = { toolChoice: createChoice(getQualifiedName(tool)), isStreamed };
      const { reply } = await sendRequest(spec, tool, { calls: [call] }, settings);
      const calls = reply.calls.map(({ name, namespace, arguments: args }) => ({ name, namespace, arguments: args }));
      expect(calls).toEqual(isPermitted ? [call] : []);
      expect(reply.rejected).toHaveLength(isPermitted ? 0 : 1);
      if (isForced)
        await expect(sendRequest(spec, tool, 'No.', settings)).rejects.toMatchObject({ kind: 'tool_choice' });
    });

    test('is native only on its own providers, and its history continues on every wire', async () => {
      const { reply, received } = await sendRequest(spec, tool, { reasoning: 'Hm.', calls: [call] }, {});
      const { builtIn, textInput, namespace } = received.tools.find(({ name }) => name !== otherTool.name);
      expect(Boolean(builtIn ?? textInput ?? namespace)).toBe(nativeProviders.includes(provider));
      const history = [...messages, reply.message, await execute(reply, [tool])];
      await expectContinuation(KIND_MODELS, history, tool, 'Handler output');
    });

    test('executes only the first call without parallelCalls', async () => {
      const { reply } = await sendRequest(spec, tool, { calls: [call, call] }, { parallelCalls: false });
      expect([reply.calls.length, reply.rejected.map(({ cause }) => cause)]).toEqual([1, ['not_parallel']]);
    });

    test('pauses for approval, and then executes', async () => {
      const tools = [{ ...tool, needsApproval: true }];
      const agent = {
        model: createTestModel(spec, fakeProvider([{ calls: [call] }, 'Done.'], { tools }).fetch),
        tools,
      };
      const { state, pending } = await run({ ...agent, messages });
      expect(pending).toMatchObject([{ name: tool.name, needs: 'approval' }]);
      const result = await run({ ...agent, resume: { state, decisions: { [pending[0].id]: { approve: true } } } });
      expect(JSON.stringify(getPartsByType(result.messages, 'tool_result'))).toContain('Handler output');
      expect(result.text).toBe('Done.');
    });
  });

  describe.each(HOSTED_KINDS)('$kind', ({ tool, hostedCall, finding, nativeProviders }) => {
    const isNative = nativeProviders.includes(provider);
    const turn = isNative
      ? { reasoning: 'Hm.', hostedCalls: [hostedCall], text: 'High tide 🌊.', sources: [SOURCE] }
      : { calls: [{ name: FALLBACK_TOOL.name, arguments: { id: 'A17' } }] };

    test.each(CHOICES)('$choice, streamed $isStreamed', async ({ createChoice, isPermitted, isStreamed }) => {
      const settings = { toolChoice: createChoice(tool.name), isStreamed };
      const { reply, received } = await sendRequest(spec, tool, isNative && !isPermitted ? 'No.' : turn, settings);
      expect(reply.calls.map(({ name }) => name)).toEqual(isPermitted && !isNative ? [FALLBACK_TOOL.name] : []);
      // Gemini's calling mode applies to functions only.
      const isDisabled = received.toolChoice === 'none' && provider !== 'gemini';
      const canRunHostedTool = received.tools.some(({ hosted }) => hosted) && !isDisabled;
      expect(canRunHostedTool).toBe(isNative && isPermitted);
      if (!canRunHostedTool) return;
      expect(getPartsByType([reply.message], 'hosted_call')).toContainEqual(
        expect.objectContaining({ name: tool.name }),
      );
      expect(reply.sources).toContainEqual(expect.objectContaining({ ...SOURCE, start: 0, end: turn.text.length }));
    });

    if (isNative)
      test('is replayed natively to its provider, and as text to the others', async () => {
        const { reply } = await sendRequest(spec, tool, { ...turn, sources: undefined }, {});
        const history = [...messages, reply.message, ...messages];
        const next = await sendRequest(spec, tool, 'Done.', { messages: history });
        expect(next.reply.notes.map(({ code }) => code)).not.toContain('history_repaired');
        await expectContinuation(
          KIND_MODELS.filter((other) => other !== spec),
          history,
          tool,
          finding,
        );
      });
    else
      test('is an invalid_tool error without a fallback', () => {
        expect(() => compile({ model: model(spec), messages, tools: [{ ...tool, fallback: undefined }] })).toThrow(
          expect.objectContaining({ kind: 'invalid_tool', message: expect.stringContaining(tool.name) }),
        );
      });
  });
});

test.each([
  ['openai/gpt-6.2-sol', 'OpenAI computer'],
  ['gemini/gemini-4-hydrogen', 'Gemini computer'],
])('a safety check of %s pauses the run', async (spec, expectedKind) => {
  const { tool, call } = CLIENT_KINDS.find(({ kind }) => kind === expectedKind);
  const fake = fakeProvider([{ calls: [{ ...call, approvalRequest: 'This is a payment page.' }] }]);
  const { pending } = await run({ model: createTestModel(spec, fake.fetch), tools: [tool], messages });
  expect(pending).toMatchObject([{ needs: 'approval', approvalRequest: 'This is a payment page.' }]);
});

describe('a model that accepts hosted tools only without functions', () => {
  const request = { model: model('gemini/gemini-2.5-flash'), messages };
  const search = createWebSearchTool({ fallback: FALLBACK_TOOL });
  const sendsSearch = (settings) => JSON.stringify(compile({ ...request, ...settings }).body).includes('googleSearch');

  test('gets the fallback if output needs the answer tool', () => {
    expect(sendsSearch({ tools: [search] })).toBe(true);
    expect(sendsSearch({ tools: [search], output: { type: 'string' } })).toBe(false);
  });

  test('gets the fallback if another hosted tool is replaced by a function', () => {
    const code = createCodeExecutionTool({ fallback: otherTool });
    expect(sendsSearch({ tools: [search, code] })).toBe(true);
    expect(sendsSearch({ tools: [search, { ...code, needsApproval: true }] })).toBe(false);
  });
});

test.each([[[otherTool]], [[]]])(
  'a loaded tool is listed in its result, not in the system text (%#)',
  (initialTools) => {
    const tools = [...initialTools, { ...FALLBACK_TOOL, deferred: true }];
    const encodeTurns = (history) =>
      compile({ model: model('ollama/llama3.3'), tools, messages: history }).body.messages;
    const before = encodeTurns(messages);
    const after = encodeTurns([
      ...messages,
      { role: 'assistant', content: [{ type: 'tool_call', id: 'a', name: otherTool.name, arguments: {} }] },
      {
        role: 'tool',
        content: [{ type: 'tool_result', callId: 'a', content: 'Found', loadedTools: [FALLBACK_TOOL.name] }],
      },
    ]);
    expect(after.slice(0, before.length)).toEqual(before);
    expect(after.at(-1).content).toMatch(/^Found\n.*"name":"local_lookup"/s);
  },
);

test("a tool with options for one of OpenAI's formats can be sent in the other", () => {
  const tools = [{ ...otherTool, providerOptions: { openai: { allowed_callers: ['direct'] } } }];
  const encodeTools = (spec) => JSON.stringify(compile({ model: model(spec), tools, messages }).body.tools);
  expect(encodeTools('openai/gpt-6.2-sol')).toContain('allowed_callers');
  expect(encodeTools('openai-chat/gpt-5.4')).not.toContain('allowed_callers');
});
