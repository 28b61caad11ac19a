import { compile, type Json, LIMITS, type Request } from '@toolwire/core';
import { llamaFormats, ollama } from '@toolwire/llama';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maskRandomIds } from '../../../test/support/random-ids.ts';
import {
  collectStream,
  createFinalLine,
  createMockServer,
  formatNdjson,
  noteTool,
  tideTool,
  USER_MESSAGES,
} from './helpers.ts';

const request = { messages: USER_MESSAGES, tools: [tideTool, noteTool] };

const decodeText = (content: string, overrides?: Partial<Request>) =>
  compile({ ...request, model: ollama('llama3.3'), ...overrides }).decode(createFinalLine({ content }));

function streamText(chunks: string[]) {
  const body = formatNdjson(...chunks.map((content) => ({ message: { content }, done: false })), createFinalLine({}));
  return collectStream({ ...request, retries: 0, model: ollama('llama3.3', createMockServer([body]).options) });
}

const splitAtOffsets = (text: string, offsets: number[]) =>
  [0, ...offsets.map((offset) => offset % (text.length + 1))]
    .sort((a, b) => a - b)
    .map((start, index, sortedOffsets) => text.slice(start, sortedOffsets[index + 1]));

const offsetsArbitrary = fc.array(fc.nat(400), { maxLength: 40, size: 'max' });
const getCallEntries = (reply: ReturnType<typeof decodeText>) => reply.calls.map((call) => [call.name, call.arguments]);

function formatPython(value: Json): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return `'${value.replace(/['\\]/g, '\\$&').replaceAll('\n', '\\n')}'`;
  if (Array.isArray(value)) return `[${value.map(formatPython).join(', ')}]`;
  if (typeof value === 'number') return String(value);
  return `{${Object.entries(value).map(([key, member]) => `${formatPython(key)}: ${formatPython(member)}`)}}`;
}

const formatJsonCall = (value: Json) => JSON.stringify({ name: 'note', parameters: { value } });
const formatArguments = (value: Json) => JSON.stringify({ value });

const MESSAGE_FORMATTERS: ((value: Json) => string)[] = [
  formatJsonCall,
  (value) => `\`\`\`json\n${formatJsonCall(value)}\n\`\`\``,
  (value) => `note${formatArguments(value)}</function>`,
  (value) => `[note(value=${formatPython(value)})]`,
  (value) => `\n[ note(value = ${formatPython(value)},) ]<|eot|>`,
];

const INLINE_FORMATTERS: ((value: Json) => string)[] = [
  (value) => `<|python_tag|>${formatJsonCall(value)}`,
  (value) => `<|python_tag|>[note(value=${formatPython(value)})]<|eom_id|>`,
  (value) => `<|python_tag|>note.call(value=${formatPython(value)})<|eom_id|>`,
  (value) => `<|python_start|>${formatJsonCall(value)}<|python_end|>`,
  (value) => `<|python_start|>[note(value=${formatPython(value)})]<|python_end|>`,
  (value) => `<function=note>${formatArguments(value)}</function>`,
  (value) => `<function=note${formatArguments(value)}></function>`,
  (value) => `<function=note(${formatArguments(value)})</function>`,
  (value) => `<tool_call>\n${formatJsonCall(value)}\n</tool_call>`,
  (value) => `<tool_call><function=note>${formatArguments(value)}</function></tool_call>`,
  (value) =>
    `<tool-use>{"tool_calls":[{"id":"pending","function":{"name":"note"},"parameters":${formatArguments(value)}}]}</tool-use>`,
];

const delimiterArbitrary = fc.constantFrom('</function>', '<|python_end|>', '")]', "'", '\\', '```', '\n', '}');
const { value: valueArbitrary } = fc.letrec<{ value: Json }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.constant(null), fc.boolean(), fc.integer(), fc.string({ unit: 'grapheme' }), delimiterArbitrary),
    fc.integer().map((integer) => integer / 8),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.string(), tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const sentenceArbitrary = fc.stringMatching(/^[A-Z][a-z ,<]{0,20}\. $/);

describe('calls written as text', () => {
  it('are recovered from an entire message, for any chunking, without emitting markup', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...MESSAGE_FORMATTERS, ...INLINE_FORMATTERS),
        valueArbitrary,
        offsetsArbitrary,
        async (formatCall, value, offsets) => {
          const { textDeltas, reply } = await streamText(splitAtOffsets(formatCall(value), offsets));
          expect(JSON.stringify(getCallEntries(reply))).toBe(JSON.stringify([['note', { value }]]));
          expect(textDeltas).toEqual([]);
          expect(maskRandomIds(reply)).toEqual(maskRandomIds(decodeText(formatCall(value))));
          expect(reply.notes.map((note) => note.code)).toContain('call_recovered');
        },
      ),
      { numRuns: 300 },
    ));

  it('are recovered from surrounding text if a marker delimits them', () =>
    fc.assert(
      fc.asyncProperty(
        sentenceArbitrary,
        fc.constantFrom(...INLINE_FORMATTERS),
        valueArbitrary,
        sentenceArbitrary,
        offsetsArbitrary,
        async (before, formatCall, value, after, offsets) => {
          const { textDeltas, reply } = await streamText(splitAtOffsets(before + formatCall(value) + after, offsets));
          expect(reply.calls).toHaveLength(1);
          expect([textDeltas.join(''), reply.text]).toEqual([before + after, before + after]);
        },
      ),
    ));

  it('are recovered for a model whose id does not include its family, if profile.textCalls is set', () => {
    const recoverCalls = (profile) =>
      getCallEntries(decodeText(formatJsonCall(1), { model: ollama('our-fine-tune', { profile }) }));
    expect([recoverCalls({}), recoverCalls({ textCalls: llamaFormats })]).toEqual([[], [['note', { value: 1 }]]]);
  });

  it('remain text if they are quoted', () =>
    fc.assert(
      fc.asyncProperty(
        sentenceArbitrary,
        fc.constantFrom(...MESSAGE_FORMATTERS),
        fc.constantFrom(...INLINE_FORMATTERS),
        offsetsArbitrary,
        async (sentence, formatMessageCall, formatInlineCall, offsets) => {
          for (const text of [
            sentence + formatMessageCall(1),
            `${formatMessageCall(1)} ${sentence}`,
            `${sentence}\`${formatInlineCall(1)}\``,
          ]) {
            const { textDeltas, reply } = await streamText(splitAtOffsets(text, offsets));
            expect([textDeltas.join(''), reply.text, reply.stop]).toEqual([text, text, 'end']);
          }
        },
      ),
      { numRuns: 40 },
    ));

  it('decode losslessly and identically with and without streaming, for any token sequence', () => {
    const tokenArbitrary = fc.constantFrom(
      ...[
        '<',
        '<|python_',
        'tag|>',
        '<function=',
        'note',
        '>',
        '{}',
        '</function>',
        '[',
        '(',
        ')',
        ']',
        ' ',
        '\n',
        '`',
      ],
      ...['<tool_call>', '</tool_call>', '{"name"', ':"note"}', 'Hi', '<function=note>{}</function>', '<|eot|>'],
    );
    return fc.assert(
      fc.asyncProperty(fc.array(tokenArbitrary), offsetsArbitrary, async (parts, offsets) => {
        const text = parts.join('');
        const error = await Promise.try(decodeText, text).then(
          () => undefined,
          (thrown) => thrown,
        );
        if (error) {
          await expect(streamText(splitAtOffsets(text, offsets))).rejects.toMatchObject({ kind: 'bad_generation' });
          return;
        }
        const { textDeltas, reply } = await streamText(splitAtOffsets(text, offsets));
        expect(maskRandomIds(reply)).toEqual(maskRandomIds(decodeText(text)));
        if (reply.stop === 'end') expect(reply.text).toBe(text);
        expect(textDeltas.join('')).toBe(reply.text);
      }),
      { numRuns: 500 },
    );
  });

  it('buffer only a possible markup prefix', async () => {
    const { textDeltas } = await streamText(['Low is ', '<', ' 2 m. <fun', 'ny>']);
    expect(textDeltas).toEqual(['Low is ', '< 2 m. ', '<funny>']);
  });

  it.each([
    '```json\n{"name":"get_tide","parameters":{"port":"Brest"}}\n```',
    '<|python_tag|>{"name":"get_tide","parameters":{"port":"Brest"}}',
    '<function=get_tide>{"port":"Brest"}</function>',
    '<function=get_tide>{"port":"Brest"}',
    '<tool_call>{"name":"get_tide","arguments":{"port":"Brest"}}',
  ])('require a declared tool, a toolChoice that allows it and a profile with textCalls: %s', (text) => {
    expect(decodeText(text)).toMatchObject({ text: '', calls: [{ name: 'get_tide', arguments: { port: 'Brest' } }] });
    for (const overrides of [{ tools: [noteTool] }, { toolChoice: 'none' as const }, { model: ollama('gemma4') }])
      expect(decodeText(text, overrides)).toMatchObject({ text, calls: [], rejected: [] });
  });

  it('keep their order', () => {
    const expected = [
      ['get_tide', { port: 'Cork' }],
      ['note', {}],
    ];
    expect(getCallEntries(decodeText('[get_tide(port="Cork"), note()]'))).toEqual(expected);
    expect(
      getCallEntries(decodeText('<function=get_tide>{"port":"Cork"}</function>\n<function=note></function>')),
    ).toEqual(expected);
  });

  it.each(['<function=note>', '[note(a=1)', 'note{"a":1}', '<|python_tag|>import os\nos.getcwd()'])(
    'are not recovered from %j',
    (text) => expect(decodeText(text)).toMatchObject({ text, calls: [], rejected: [] }),
  );
});

describe('Python literals', () => {
  it.each<[string, Json]>([
    ['(1, 2)', [1, 2]],
    ['(1,)', [1]],
    ['(1)', 1],
    ['()', []],
    ['[true, false, null]', [true, false, null]],
    ['[+1, -.5, 2., 1_000, 1e3]', [1, -0.5, 2, 1000, 1000]],
    ['12345678901234567890', '12345678901234567890'],
    [String.raw`'\x41\u00e9\U0001F30A\101\t\d'`, 'Aé🌊A\t\\d'],
    [String.raw`r'\n\''`, String.raw`\n\'`],
    ['"""a "b"\nc"""', 'a "b"\nc'],
  ])('reads %s', (literal, value) =>
    expect(getCallEntries(decodeText(`[note(value=${literal})]`))).toEqual([['note', { value }]]),
  );

  it.each(['a=1+1', 'a=b', 'a=open("x")', 'a=f"{b}"', 'a=007', 'a=Nonesuch', '"Brest"', 'a=1, a=2', '**b', 'a={1, 2}'])(
    'leaves %s as text',
    (code) => expect(decodeText(`[note(${code})]`)).toMatchObject({ text: `[note(${code})]`, stop: 'end' }),
  );

  it('treats __proto__ as an own key', () => {
    expect(Object.keys(decodeText('[note(__proto__={"a": 1})]').calls[0].arguments)).toEqual(['__proto__']);
  });

  it('stops at the depth limit', () => {
    const decodeNestedCall = (depth: number) => decodeText(`[note(a=${'['.repeat(depth)}${']'.repeat(depth)})]`);
    expect(decodeNestedCall(LIMITS.argumentDepth - 1).calls).toHaveLength(1);
    expect(decodeNestedCall(100_000).calls).toEqual([]);
  });
});
