import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMATTERS } from './formatters.ts';
import { generateFromText, streamFromText } from './support.ts';

const string = { type: 'string' };
const properties = {
  zip: string,
  days: { type: 'integer' },
  isMetric: { type: 'boolean' },
  depth: { type: ['number', 'null'] },
  ports: { type: 'array', items: string },
  area: { $ref: '#/$defs/area' },
};
const $defs = { area: { type: 'object', properties: { item: string } } };
const request = { tools: [{ name: 'tide', parameters: { type: 'object', properties, $defs } }] };

const text = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom(
    '00421',
    '10115',
    'null',
    'True',
    '{"a":1}',
    '\n    return a < b &amp; c\n',
    '"x"',
    '`',
    '</parameter> x',
  ),
);
const createRecordArbitrary = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const args = createRecordArbitrary({
  zip: text,
  days: fc.integer(),
  isMetric: fc.boolean(),
  depth: fc.option(fc.integer().map((integer) => integer / 8)),
  ports: fc.array(text, { maxLength: 3 }),
  area: createRecordArbitrary({ item: text }),
});
const chunkSizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
const prose = fc
  .array(
    fc.constantFrom(
      'tide',
      ' ',
      '\n',
      'if (a < b) ',
      '<div>',
      '[1]',
      '{"zip":1}',
      'tide(zip=1)',
      'Use <tool_call> tags. ',
      'A <function=tide> tag. ',
    ),
  )
  .map((tokens) => `See ${tokens.join('')}`);
const getArguments = (reply) => reply.calls.map((call) => call.arguments);

describe.each(FORMATTERS)('%s', (_, id, formatCalls) => {
  test('calls are recovered under any chunking, and no markup is shown', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(args, { minLength: 1, maxLength: 3 }),
        fc.constantFrom('', 'Checking. '),
        chunkSizes,
        async (calls, prefix, sizes) => {
          const content = prefix + formatCalls(calls);
          const { textDeltas, reply } = await streamFromText(id, content, sizes, request);
          expect([getArguments(reply), reply.text, textDeltas.join('')]).toEqual([calls, prefix, prefix]);
          expect(getArguments(await generateFromText(id, content, request))).toEqual(calls);
        },
      ),
      { numRuns: 30 },
    ));

  test('prose and code yield no call', () =>
    fc.assert(
      fc.asyncProperty(prose, fc.constantFrom('`', '\n```\n'), chunkSizes, async (prefix, quote, sizes) => {
        const content = `${prefix}. ${quote} ${formatCalls([{ days: 2 }]).replaceAll('```', '')} ${quote}`;
        const { textDeltas, reply } = await streamFromText(id, content, sizes, request);
        expect([reply.stop, reply.text, textDeltas.join('')]).toEqual(['end', content, content]);
      }),
      { numRuns: 15 },
    ));

  test('a truncated call is requested again', async () => {
    const content = formatCalls([{ zip: '10115' }]);
    const truncated = content.slice(0, content.indexOf('10115') + 2);
    await expect(generateFromText(id, truncated, request)).rejects.toMatchObject({ kind: 'bad_generation' });
    expect(getArguments(await generateFromText(id, [truncated, content], request))).toEqual([{ zip: '10115' }]);
  });

  test('a call to a tool that is not offered is not recovered', async () => {
    expect(await generateFromText(id, formatCalls([{}]), { tools: [{ name: 'other' }] })).toMatchObject({
      stop: 'end',
      calls: [],
    });
  });
});

describe('tagged values', () => {
  const readParameters = (parameters) =>
    generateFromText('Qwen3-Coder', `<function=tide>${parameters}</function>`, request);

  test("accept Python's constants", async () => {
    const reply = await readParameters('<parameter=isMetric>True</parameter><parameter=depth>None</parameter>');
    expect(getArguments(reply)).toEqual([{ isMetric: true, depth: null }]);
  });

  test.each(['1e999', '9007199254740993', '1,"zip":"x"'])('the integer %s is rejected', async (value) => {
    expect(await readParameters(`<parameter=days>${value}</parameter>`)).toMatchObject({ calls: [], rejected: [{}] });
  });

  test.each([
    ['a missing closing tag', '<parameter=zip>1<parameter=days>2</parameter>'],
    ['a duplicate key', '<parameter=zip>1</parameter><parameter=zip>2</parameter>'],
  ])('%s is an error', async (_, parameters) => {
    await expect(readParameters(parameters)).rejects.toMatchObject({ kind: 'bad_generation' });
  });
});
