import { compile } from '@toolwire/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { estimateNativeSteps } from '../src/schema/pattern/cost.ts';
import { matchPattern } from '../src/schema/pattern/match.ts';
import { parsePattern } from '../src/schema/pattern/parse.ts';
import { createMockModel, createObjectSchema, decodeReply, USER_MESSAGES } from './support.ts';

const createField = (schema) => createObjectSchema({ x: schema }, 'x');
const getProblem = async (parameters, args) => (await decodeReply(parameters, args)).rejected[0]?.problem;

describe('the matcher', () => {
  const atoms = String.raw`a b a b A . [ab] [^a] [\]a] \w \W \x61 \u0062 😀 \u{1F600} \ud83d\ude00 \p{Lu} \1 \2 \k<n> \141 \c { ] ^ $ \b \B`;
  const openers = ['(', '(', '(?:', '(?<n>', '(?=', '(?!', '(?<=', '(?<!', '(?i:', '(?-i:'];
  const quantifiers = ['', '', '', '*', '+', '?', '*?', '+?', '??', '{2}', '{0,2}', '{1,}', '{1,3}?', '{0}'];
  const { source } = fc.letrec((tie) => ({
    group: fc.tuple(fc.constantFrom(...openers), tie('source')).map(([opener, body]) => `${opener}${body})`),
    term: fc
      .tuple(
        fc.oneof({ maxDepth: 3 }, fc.constantFrom(...atoms.split(' ')), tie('group')),
        fc.constantFrom(...quantifiers),
      )
      .map((parts) => parts.join('')),
    source: fc
      .array(fc.array(tie('term'), { maxLength: 3 }), { minLength: 1, maxLength: 2 })
      .map((options) => options.map((terms) => terms.join('')).join('|')),
  }));
  const subjects = fc.array(fc.string({ unit: fc.constantFrom(...'aaabbA \n😀{'), maxLength: 5 }), { minLength: 8 });

  /** V8 also tries offsets within a surrogate pair, which the specification excludes in Unicode mode. */
  function testNatively(regexp, subject) {
    const sticky = new RegExp(regexp, `${regexp.flags}y`);
    const characters = regexp.unicode || regexp.unicodeSets ? [...subject] : subject.split('');
    return ['', ...characters].some((_, index) => {
      sticky.lastIndex = characters.slice(0, index).join('').length;
      return sticky.test(subject);
    });
  }

  test('agrees with the native engine, with and without memoization', async () => {
    const flags = fc.constantFrom('', 'u', 'i', 'ms', 'iu', 'v');
    const property = fc.property(source, flags, fc.boolean(), subjects, (text, flag, isAnchored, texts) => {
      let regexp;
      try {
        regexp = new RegExp(isAnchored ? `^(?:${text})$` : text, flag);
      } catch {
        fc.pre(false);
      }
      const parsed = parsePattern(regexp);
      for (const subject of texts) {
        const results = [true, false].map((canMemoize) => matchPattern(parsed, subject, canMemoize, () => {}));
        expect(results, `${regexp} on ${JSON.stringify(subject)}`).toEqual(
          Array(2).fill(testNatively(regexp, subject)),
        );
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 1500 });
  });

  test.each([
    [/^[a-z_]+$/, 1],
    [/^\d{4}-\d\d-\d\d$/, 1],
    [/^(?:[a-z]{4})*(?:[a-z]{2}==)?$/, 1],
    [/^\w+\d+$/, 2],
    [/\s+$/, 2],
    [/^a*a*a*$/, 3],
  ])('the native cost of %s has degree %i', (regexp, degree) => {
    const [small, large] = [1e4, 1e5].map((length) => estimateNativeSteps(parsePattern(regexp).root, length));
    expect(Math.round(Math.log10(large / small))).toBe(degree);
  });
});

describe('a pattern with exponential backtracking', () => {
  const pattern = String.raw`^([a-zA-Z]+\s?)*$`;
  const valid = 'Please summarise the quarterly revenue report for Monday';
  const invalid = `${valid}!`;
  const patternProperties = { [pattern]: {} };

  test.each([
    ['pattern', { pattern }, (text) => text, 'must match pattern'],
    ['propertyNames', { propertyNames: { pattern } }, (text) => ({ [text]: 1 }), `${invalid} is not allowed`],
    [
      'patternProperties',
      { patternProperties, additionalProperties: false },
      (text) => ({ [text]: 1 }),
      `${invalid} is not allowed`,
    ],
    [
      'unevaluatedProperties',
      { allOf: [{ patternProperties }], unevaluatedProperties: false },
      (text) => ({ [text]: 1 }),
      `${invalid} is not allowed`,
    ],
  ])('is decided in %s', async (_, schema, createValue, expected) => {
    expect(await getProblem(createField(schema), { x: createValue(valid) })).toBeUndefined();
    expect(await getProblem(createField(schema), { x: createValue(invalid) })).toContain(expected);
  });

  test('is decided for a long string', async () => {
    expect(await getProblem(createField({ pattern }), { x: valid.repeat(4000) })).toBeUndefined();
    expect(await getProblem(createField({ pattern }), { x: `${valid.repeat(1000)}!` })).toContain('must match');
  });

  test('never runs in a Standard Schema on a value that would block it', async () => {
    const parameters = z.object({ x: z.string().trim().regex(new RegExp(pattern)) });
    expect(await getProblem(parameters, { x: invalid })).toContain('step limit');
    // The JSON form fails at the leading space, so only the Standard Schema would reach the backtracking.
    expect(await getProblem(parameters, { x: ` ${valid}` })).toBeUndefined();
    expect(await getProblem(parameters, { x: ` ${invalid}` })).toContain('must match');
  });
});

describe('a value that exceeds the step limit', () => {
  const undecidable = { pattern: String.raw`^(a+)+\1$` };
  const x = `${'a'.repeat(60)}!`;

  test.each([
    ['pattern', undecidable],
    ['not', { not: undecidable }],
    ['if', { if: undecidable, else: {} }],
    ['oneOf', { oneOf: [undecidable, { type: 'string' }] }],
  ])('is rejected under %s', async (_, schema) => {
    expect(await getProblem(createField(schema), { x })).toMatch(/^matching "a+!" against the pattern .* step limit$/);
  });

  test('is still encoded as part of the history', () => {
    const branches = [
      createField({ type: 'string', ...undecidable }),
      createObjectSchema({ x: { type: 'string' }, y: {} }),
    ];
    const { body } = compile({
      model: createMockModel([]),
      tools: [{ name: 'probe', parameters: createField({ anyOf: branches }), strict: true }],
      messages: [
        ...USER_MESSAGES,
        { role: 'assistant', content: [{ type: 'tool_call', id: 'c', name: 'probe', arguments: { x: { x } } }] },
      ],
    });
    expect(body.messages[1].tool_calls[0].function.arguments).toContain(x);
  });
});
