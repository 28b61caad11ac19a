import { compile, generate, run } from '@toolwire/core';
import { describe, expect, test } from 'vitest';
import { createChatResponse, createErrorResponse, createMockModel, USER_MESSAGES as messages } from './support.ts';

const DONE = createChatResponse('Done.');
const getNoteCodes = ({ notes }) => notes.map(({ code }) => code);

/** A PNG header with these dimensions. */
function createPng(width, height = 8) {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d494844520000000000000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return { type: 'image', mediaType: 'image/png', data: bytes.toString('base64') };
}

describe('a rejected setting is resent as the nearest accepted value, and later requests keep it', () => {
  test.each([
    [
      { reasoning: 'xhigh' },
      "reasoning_effort does not support 'xhigh'. Supported values are: 'low' and 'medium'.",
      { reasoning_effort: 'medium' },
    ],
    [{ reasoning: 'minimal' }, "Invalid reasoning_effort 'minimal'.", { reasoning_effort: 'low' }],
    [{ reasoning: 'low' }, 'Unknown parameter reasoning_effort.', {}],
    [{ temperature: 1.8 }, 'temperature must be less than or equal to 1.5', { temperature: 1.5 }],
    [{ temperature: 0.2 }, "'temperature' does not support 0.2 with this model.", {}],
    [{ temperature: 0.2, topP: 0.5 }, 'temperature and top_p cannot both be specified.', { temperature: 0.2 }],
  ])('%j after %j', async (settings, error, expected) => {
    const model = createMockModel([createErrorResponse(400, error), DONE]);
    const reply = await generate({ model, messages, ...settings });
    await generate({ model, messages: [...messages, reply.message, ...messages], ...settings });
    expect(model.sent.slice(1).map(({ model: _, messages: __, ...fields }) => fields)).toEqual([expected, expected]);
    expect(getNoteCodes(reply)).toContain('remedy_applied');
  });
});

describe('media', () => {
  const compileImage = (image, profile = {}) =>
    compile({ model: createMockModel([], { profile }), messages: [{ role: 'user', content: [image] }] });

  test('is sent under its real type', () => {
    expect(JSON.stringify(compileImage({ ...createPng(8), mediaType: 'image/jpeg' }).body)).toContain(
      'data:image/png;',
    );
  });

  test.each([{ maxImageDimension: 8000 }, { maxImageBytes: 16 }])('beyond %j is replaced with text', (profile) => {
    const { body, notes } = compileImage(createPng(8001), profile);
    expect(body.messages[0].content).toEqual([{ type: 'text', text: expect.stringContaining('Left out') }]);
    expect(notes).toMatchObject([{ code: 'media_dropped', message: expect.stringContaining('exceeds the limit') }]);
  });

  test("at another provider's private URL is not sent, not even as text", () => {
    const { body } = compileImage({
      type: 'image',
      url: 'https://generativelanguage.googleapis.com/v1beta/files/abc123',
    });
    expect(JSON.stringify(body)).not.toContain('abc123');
  });

  /** Runs three steps that each return an image, against a host that rejects the requests that `isRejected` selects. */
  async function runWithImages(error, isRejected) {
    let stepCount = 0;
    const respond = ({ body }) =>
      isRejected(body)
        ? createErrorResponse(400, error)()
        : Response.json(++stepCount > 3 ? DONE : createChatResponse([['look']]));
    const model = createMockModel([respond]);
    const result = await run({ model, messages, tools: [{ name: 'look', execute: () => createPng(stepCount) }] });
    expect(result.text).toBe('Done.');
    expect(JSON.stringify(result.messages).match(/image\/png/g)).toHaveLength(3);
    return model.sent.map((body) => JSON.stringify(body).split('data:image').length - 1);
  }

  test('that the provider rejects is replaced once, and other images are still sent', async () => {
    expect(await runWithImages('Could not process image', (body) => body.includes(createPng(2).data))).toEqual([
      0, 1, 2, 1, 2,
    ]);
  });

  test('is not sent again to a model that accepts no images', async () => {
    expect(
      await runWithImages('unknown variant `image_url`, expected `text`', (body) => body.includes('image_url')),
    ).toEqual([0, 1, 0, 0, 0]);
  });
});

describe('an empty reply to tool results', () => {
  const EMPTY = createChatResponse('');
  const runResponses = (...responses) =>
    run({
      model: createMockModel([createChatResponse([['look']]), ...responses]),
      messages,
      tools: [{ name: 'look', execute: () => 'ok' }],
    });

  test('is requested again, and both attempts count in usage', async () => {
    expect(await runResponses(EMPTY, DONE)).toMatchObject({
      text: 'Done.',
      usage: { input: 30 },
      notes: [{ code: 'asked_again' }],
    });
  });

  test('is requested again only once', async () => {
    expect(getNoteCodes(await runResponses(EMPTY, EMPTY, DONE))).toEqual(['asked_again', 'empty_reply']);
  });
});

describe('providerOptions', () => {
  const compileOptions = (providerOptions) => compile({ model: createMockModel([]), messages, providerOptions });

  test.each(['Compatible', 'compatibel', 'compatble', 'openai-compatible', 'openaiCompatible'])(
    'the key %s is an error',
    (key) => {
      expect(() => compileOptions({ [key]: { seed: 1 } })).toThrow(`"${key}", but this model reads "compatible"`);
    },
  );

  test('a field outside any provider is an error', () => {
    expect(() => compileOptions({ seed: 1 })).toThrow('keyed by provider');
  });
});
