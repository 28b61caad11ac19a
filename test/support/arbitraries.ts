import * as fc from 'fast-check';

const TRAPS = ['\n', '\r\n', '\n\n', 'data: ', '[DONE]', '"', '\\', '{', '}', '\u2028', '\ufeff', '🗼', 'é', ' '];

/** Text that is not blank, full of what framing and escaping get wrong. */
export const text = fc
  .array(fc.oneof(fc.constantFrom(...TRAPS), fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 5 })
  .map((pieces) => `a${pieces.join('')}`);

/** Integers past 2^53 are rejected on purpose, so they are omitted. */
export const jsonObject = fc
  .dictionary(fc.oneof(text, fc.constant('__proto__')), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 })
  .map((value) =>
    JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'number' && Math.abs(item) > 2 ** 53 ? 0.5 : item)),
  );

export const IMAGE = { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' };
export const PDF = { type: 'file', mediaType: 'application/pdf', data: 'JVBERi0xLjQK', name: 'a.pdf' };

const anyText = fc.oneof({ weight: 4, arbitrary: text }, fc.constantFrom('', ' ', '\n', 'half \ud83d', '\udc00 half'));
const id = fc.constantFrom('a', 'b', 'abcDEF123', 'functions.f:0', 'x'.repeat(70), 'é', 'null', '\ud83d');
const signature = fc.constantFrom(undefined, 'foreign-signature');
const content = fc.oneof(
  anyText,
  fc.array(
    fc.oneof(
      fc.record({ type: fc.constant('text'), text: anyText }),
      fc.constantFrom(
        IMAGE,
        PDF,
        { ...IMAGE, mediaType: 'image/bmp' },
        { type: 'image', url: 'https://example.com/a.png' },
      ),
    ),
    { maxLength: 3 },
  ),
);
const call = fc.record({
  type: fc.constant('tool_call'),
  id,
  name: fc.constantFrom('get_weather', 'files.read', 'no longer offered', '1st', '', 'run_sql', 'bash', 'shell'),
  namespace: fc.constantFrom(undefined, undefined, undefined, 'crm'),
  arguments: jsonObject,
  signature,
});
const result = fc.record({ type: fc.constant('tool_result'), callId: id, content, isError: fc.boolean() });
const sources = fc.array(fc.record({ url: fc.constant('https://example.com'), title: anyText }), { maxLength: 2 });
const hostedName = fc.constantFrom('web_search', 'code_execution', 'file_search');
const native = fc.constantFrom(undefined, { id: 'foreign-item' });
const assistantPart = fc.oneof(
  { weight: 2, arbitrary: call },
  fc.record({ type: fc.constantFrom('text', 'reasoning'), text: anyText, signature }),
  fc.record({ type: fc.constant('text'), text: anyText, sources }),
  fc.record({ type: fc.constant('hosted_call'), id, name: hostedName, input: jsonObject, native }),
  fc.record({ type: fc.constant('hosted_result'), callId: id, name: hostedName, content: anyText, sources, native }),
  fc.constant({ type: 'opaque', value: { type: 'foreign-part' } }),
);

const message = fc.oneof(
  fc.record({ role: fc.constant('system'), content: anyText }),
  fc.record({ role: fc.constant('user'), content }),
  fc.record({
    role: fc.constant('assistant'),
    content: fc.oneof(anyText, fc.array(assistantPart, { maxLength: 4 })),
    origin: fc.constantFrom(undefined, { provider: 'elsewhere' }),
  }),
  fc.record({ role: fc.constant('tool'), content: fc.array(result, { maxLength: 3 }) }),
);

/** Calls with their results, in any order. Chance alone would seldom pair them. */
const toolTurn = fc.array(fc.tuple(call, result), { minLength: 1, maxLength: 3 }).map((pairs) => [
  { role: 'assistant', content: pairs.map(([made]) => made) },
  { role: 'tool', content: pairs.map(([made, answer]) => ({ ...answer, callId: made.id })).reverse() },
]);

const asStored = (messages) => JSON.parse(JSON.stringify(messages));

export const answeredCalls = toolTurn.map(asStored);

/** Well-formed messages in any order, with every fault of ids, pairing and emptiness. */
export const brokenHistory = fc
  .array(fc.oneof({ weight: 4, arbitrary: message }, toolTurn), { minLength: 1, maxLength: 7 })
  .map((all) => asStored(all.flat()));
