// Mock models that return the suite's expected calls with scripted mistakes. Their scores are synthetic.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ComparedModel, Suite } from '@toolwire/compare';
import { type Answer, fakeProvider, type ScriptedCall } from '@toolwire/testing';
import { type Json, type JsonObject, model } from 'toolwire';

const MISTAKES = {
  noCall: () => [],
  extraCall: (calls) => [...calls, { name: 'escalate', arguments: { summary: 'The customer needs help.' } }],
  wrongTool: (calls) => calls.map(() => ({ name: 'search_products', arguments: { query: 'order' } })),
  offByOne: (calls) => mapOrderArgument(calls, (order) => order + 1),
  hashSign: (calls) => mapOrderArgument(calls, (order) => `#${order}`),
  // toolwire repairs this one, so it passes.
  quoted: (calls) => mapOrderArgument(calls, String),
} satisfies Record<string, (calls: ScriptedCall[]) => ScriptedCall[]>;

const mapOrderArgument = (calls: ScriptedCall[], transform: (order: number) => Json): ScriptedCall[] =>
  calls.map((call) => ({ ...call, arguments: { ...call.arguments, order: transform(Number(call.arguments?.order)) } }));

/** Returns a value that the matcher `expected` accepts. */
function createMatchingValue(expected: Json, prompt: string): Json {
  if (typeof expected !== 'object' || expected === null) return expected;
  const { $oneOf, $optional, $partial, $pattern, $any } = expected as JsonObject;
  if ($pattern) return new RegExp(String($pattern).replace('(?i)', ''), 'i').exec(prompt)?.[0] ?? prompt;
  if ($any) return prompt;
  const inner = ($oneOf as Json[] | undefined)?.[0] ?? $optional ?? $partial;
  if (inner !== undefined) return createMatchingValue(inner, prompt);
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, createMatchingValue(value, prompt)]));
}

/** Configures a mock model. `mistakes` maps a case id to an array that is cycled through, one entry per request. */
export interface ScriptedBehavior extends Pick<ComparedModel, 'name' | 'price'> {
  readonly latencyMs: number;
  readonly mistakes: Readonly<Record<string, readonly (keyof typeof MISTAKES | 'correct')[]>>;
}

export function createScriptedModel(
  suite: Suite,
  { name, price, latencyMs, mistakes }: ScriptedBehavior,
): ComparedModel {
  const requestCounts = new Map<string, number>();
  const { fetch } = fakeProvider(async ({ messages }, index): Promise<Answer> => {
    await sleep(latencyMs * (0.7 + ((index * 7) % 10) / 15));
    const messagesJson = JSON.stringify(messages);
    const testCase = suite.cases.find((entry) => messagesJson.includes(String(entry.messages.at(-1)?.content)));
    if (testCase?.expect.rules !== 'suite')
      throw new Error('createScriptedModel supports only the cases of the example suite.');

    const prompt = String(testCase.messages.at(-1)?.content);
    const step = messages.filter(({ role }) => role === 'tool').length;
    const expectedCalls = testCase.expect.multiStep
      ? testCase.expect.calls.slice(step, step + 1)
      : testCase.expect.calls;
    let calls: ScriptedCall[] = expectedCalls.map((call) => ({
      name: call.tool,
      arguments: createMatchingValue(call.arguments ?? {}, prompt) as JsonObject,
    }));
    if (!step) {
      const requestCount = requestCounts.get(testCase.id) ?? 0;
      const mistakeCycle = mistakes[testCase.id] ?? ['correct'];
      const mistake = mistakeCycle[requestCount % mistakeCycle.length] ?? 'correct';
      requestCounts.set(testCase.id, requestCount + 1);
      if (mistake !== 'correct') calls = MISTAKES[mistake](calls);
    }
    return calls.length ? { calls } : { text: 'Happy to help. Is there anything else?' };
  });
  return { name, price, model: model(`compatible/${name}`, { baseURL: `http://${name}.invalid/v1`, fetch }) };
}
