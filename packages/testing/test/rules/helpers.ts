import { fakeProvider } from '@toolwire/testing';
import { expect, test } from 'vitest';

export const createObjectSchema = (properties, overrides = {}) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...overrides,
});
export const createArray = (count, createItem) => Array.from({ length: count }, (_, index) => createItem(index));
export const createProperties = (count, schema) =>
  Object.fromEntries(createArray(count, (index) => [`p${index}`, schema]));
export const STRING_SCHEMA = { type: 'string' };
export const EMPTY_SCHEMA = createObjectSchema({});
export const RECURSIVE_SCHEMA = createObjectSchema({ next: { $ref: '#' } });
export const USER_MESSAGE = { role: 'user', content: 'Hi' };
export const ASSISTANT_MESSAGE = { role: 'assistant', content: 'Hello' };

export async function postRequest(url, body, turn = 'ok', headers = { 'anthropic-version': '2026-10-21' }) {
  const response = await fakeProvider([turn]).fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return { status: response.status, text: await response.text() };
}

/** Each case applies one change to `validBody` and expects a rejection. */
export function testRules(url, validBody, cases, status = 400) {
  test('accepts the unchanged request', async () => expect((await postRequest(url, validBody)).status).toBe(200));
  test.each(cases)('rejects case %#: %s', async (message, change) => {
    const response = await postRequest(url, { ...validBody, ...change });
    expect(response).toEqual({ status, text: expect.stringContaining(message) });
  });
}
