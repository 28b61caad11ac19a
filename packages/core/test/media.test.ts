import { compile } from '@toolwire/core';
import { expect, test } from 'vitest';
import { createMockModel } from './support.ts';

const getSentBody = (part) => compile({ model: createMockModel([]), messages: [{ role: 'user', content: [part] }] });

test('a URL that the provider cannot fetch is named in text', () => {
  const { body, notes } = getSentBody({ type: 'image', url: 'gs://bucket/tide.png' });
  expect(JSON.stringify(body)).toContain('Left out, since you cannot read it: the image at gs://bucket/tide.png');
  expect(notes.map(({ code }) => code)).toEqual(['media_dropped']);
});

test.each(['image/jpg', 'IMAGE/JPEG'])('%s is sent as image/jpeg', (mediaType) => {
  const { body } = getSentBody({ type: 'image', mediaType, data: 'AAAA' });
  expect(body.messages[0].content[0].image_url.url).toBe('data:image/jpeg;base64,AAAA');
});
