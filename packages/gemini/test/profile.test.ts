import { expect, test } from 'vitest';
import { compileBody } from './helpers.ts';

test.each([
  ['gemma-4-31b-it', ['MINIMAL', 'HIGH']],
  ['gemini-helium', ['MINIMAL', 'LOW', 'MEDIUM', 'HIGH', 'XHIGH']],
])('%s receives only the thinking levels %j', (id, expected) => {
  const efforts = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh'] as const;
  const levels = efforts.map(
    (reasoning) => compileBody({ reasoning }, id).generationConfig.thinkingConfig.thinkingLevel,
  );
  expect([...new Set(levels)]).toEqual(expected);
});

test.each([
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  'application/vnd.ms-powerpoint',
  'application/vnd.oasis.opendocument.text',
])('a file of type %s is sent from Gemini 3 on', (mediaType) => {
  const messages = [{ role: 'user', content: [{ type: 'file', mediaType, data: 'UEsDBA==' }] }] as const;
  const getMimeType = (id: string) => compileBody({ messages }, id).contents[0].parts[0].inlineData?.mimeType;
  expect(['gemini-2.5-flash', 'gemini-3.8-flash', 'gemini-4-neon'].map(getMimeType)).toEqual([
    undefined,
    mediaType,
    mediaType,
  ]);
});
