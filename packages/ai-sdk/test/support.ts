import { fakeProvider } from '@toolwire/testing';
import { tool } from 'ai';
import { createLanguageModel } from 'toolwire/ai-sdk';
import { vi } from 'vitest';
import { z } from 'zod';
import { createTestModel, getPartsByType } from '../../../test/support/models.ts';

export const tideSchema = z.object({ port: z.string(), days: z.number().optional() });
export const createTideCall = (port) => ({ name: 'get_tide', arguments: { port } });
export const TOOL_LOOP = [
  { reasoning: 'Two ports.', text: 'Checking.', calls: ['Brest', 'Oslo'].map(createTideCall) },
  'Both are high.',
];

/** Creates a language model on the fake provider, which validates requests by the rules of the real one. */
export function createFixture(spec, script, options = {}) {
  const { fetch, requests } = fakeProvider(script, {
    tools: [{ name: 'get_tide', parameters: tideSchema }],
    pieceSize: 4,
  });
  const execute = vi.fn(({ port }) => `${port}: high`);
  const tools = { get_tide: tool({ inputSchema: tideSchema, strict: true, execute }) };
  const model = createLanguageModel(createTestModel(spec, fetch), { retryDelay: 0, ...options });
  const getExecutedArguments = () => execute.mock.calls.map(([args]) => args);
  const getSentParts = (type) => getPartsByType(requests.at(-1).messages, type);
  return { model, tools, requests, execute, getExecutedArguments, getSentParts };
}
