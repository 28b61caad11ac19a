import { type AnyTool, generate, type Reply, type Request, stream, type ToolCall } from '@toolwire/core';
import type { ReceivedRequest, Script } from '../script.ts';

/** Starts a fake provider, and returns a request whose model sends to it through the adapter under test. */
export type CreateFixture = (
  script: Script,
  tools?: readonly AnyTool[],
) => Promise<{ readonly request: Request; readonly received: readonly ReceivedRequest[] }>;

export type Case = (createFixture: CreateFixture) => Promise<void>;

type SendRequest = (request: Request) => Promise<Reply>;

/** Creates a non-streaming and a streaming variant of a case. */
export const createCasePair = (
  name: string,
  check: (createFixture: CreateFixture, sendRequest: SendRequest) => Promise<void>,
): Record<string, Case> => ({
  [`${name}, whole`]: (createFixture) => check(createFixture, generate),
  [`${name}, streamed`]: (createFixture) => check(createFixture, (request) => stream(request).reply),
});

export const weatherTool: AnyTool = {
  name: 'get_weather',
  description: 'Current weather for a city',
  parameters: {
    type: 'object',
    properties: { city: { type: 'string' }, days: { type: 'integer', minimum: 1 } },
    required: ['city'],
  },
  execute: ({ city }: { city: string }) => `Sunny in ${city}`,
};

export const timeTool: AnyTool = { name: 'get_time', execute: () => 'Noon' };

export const PARIS_CALL = { name: 'get_weather', arguments: { city: 'Paris' } };
export const TOKYO_CALL = { name: 'get_weather', arguments: { city: '東京 🗼', days: 2 } };
export const TIME_CALL = { name: 'get_time', arguments: {} };

/** Reduces calls to the `name` and `arguments` fields of a `ScriptedCall`. */
export const toScriptedCalls = (calls: readonly ToolCall<string, unknown>[]): object[] =>
  calls.map(({ name, arguments: args }) => ({ name, arguments: args }));
