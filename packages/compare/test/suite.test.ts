import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readData } from '@toolwire/files';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { dryRun, loadSuite, suiteSchema } from '../src/index.ts';
import { createComparedModel, createFixtureDirectory, TOOLS } from './helpers.ts';

const SUITE_PREFIX = 'tools: tools.json\ncases:\n  - prompt: Fine\n    expect: none\n';
const loadYamlSuite = (text) =>
  loadSuite(createFixtureDirectory({ 'suite.yaml': text, 'tools.json': TOOLS })('suite.yaml'));
const createWeatherCase = (argumentsYaml) =>
  `  - prompt: Hi\n    expect:\n      tool: weather\n      arguments:\n        ${argumentsYaml}`;
const TRIP_TOOL = { name: 'trip', parameters: { properties: { stops: { items: { properties: { city: {} } } } } } };
const createTripCase = (stop) =>
  `  - prompt: Hi\n    tools: [${JSON.stringify(TRIP_TOOL)}]\n    expect: { tool: trip, arguments: { stops: [${stop}] } }`;

test.each([
  ['  - prompt: Hi\n    expects: none', /:6: Unknown key "expects". Allowed keys: id, prompt/],
  ['  - prompt: Hi\n    expect:', /:5: Missing key expect: expected none, a call/],
  ['  - prompt: 42\n    expect: none', /:5: prompt must be a string.* Put it in quotes/],
  ['  - expect: none', /:5: A case must have either prompt or messages/],
  ['  - prompt: Hi\n    expect: weather', /:6: expect must be none, a call/],
  ['  - prompt: Hi\n    expect:\n      - tool: wether', /:7: Unknown tool "wether". Available tools: weather, query/],
  ['  - prompt: Hi\n    tools: [query]\n    expect: { tool: weather }', /:7: Unknown tool "weather"/],
  ['  - { id: Fine, prompt: Hi, expect: none }', /:5: The case at .*:3 has the same id "Fine"/],
  ['  - prompt: Hi\n    expect: none\n    toolChoice: required', /:7: toolChoice forces a call/],
  ['  - prompt: Hi\n    expect: { tool: query }\n    toolChoice: { name: weather }', /:7: toolChoice forbids query/],
  [
    '  - prompt: Hi\n    expect: none\n    tools:\n      - { name: x, parameters: { type: nope } }',
    /:8: Tool "x" has an/,
  ],
  ['  - prompt: Hi\n    expect: none\n    toolChoice: { allowed: [nope] }', /:5: .*nope/],
  ['  - messages: [{ role: user, content: [1] }]\n    expect: none', /:5: messages\[0\]/],
  ['  - { prompt: Hi, multiStep: true, expect: [{ tool: query }, { tool: query }] }', /:5: .*--run-handlers/],
  [createWeatherCase('town: Oslo'), /:9: weather has no argument "town". Declared arguments: city, days, unit/],
  [
    createWeatherCase('{ city: a, days: { $optional: { $pattern: "^1" } } }'),
    /:9: \$pattern matches only strings, but weather.days/,
  ],
  [createWeatherCase('city: { oneOf: [a] }'), /:9: .*The matcher is written \$oneOf/],
  [createWeatherCase('$oneOf: [{ city: a }, { town: a }]'), /:9: weather has no argument "town"/],
  [createTripCase('{ $partial: { cty: a } }'), /:7: trip.stops has no argument "cty". Declared arguments: city/],
  [createTripCase('{ city: { $any: true }, cty: { $any: true } }'), /:7: trip.stops has no argument "cty"/],
  [
    '  - prompt: Hi\n    expect: none\n    toolChoice: weather',
    /:7: toolChoice must be auto, none, required, \{ name \}/,
  ],
  ['  - prompt: Note: it rains\n    expect: none', /:5: .*Quote a string that contains a colon/],
  [createWeatherCase('days: 1'), /:8: weather requires city/],
  [createWeatherCase('city: 10115'), /:9: No valid call to weather has this value/],
  [createWeatherCase('unit: { $oneOf: [celsius, Kelvin] }'), /:9: .*Write "kelvin"/],
  [createWeatherCase('city: { $oneof: [a] }'), /:9: Unknown matcher \$oneof. Use \$oneOf/],
  [createWeatherCase('city: { $oneOf: a }'), /:9: \$oneOf must be an array/],
  [createWeatherCase('city: { $pattern: "(" }'), /:9: Invalid regular expression/],
  [createWeatherCase('city: { $any: true, $optional: true }'), /:9: .* must be the only key/],
  ['  - prompt: Where is order #17?\n    expect: none', /:5: YAML drops "#17\?" as a comment/],
  ['version: "1"', /:5: version must be 1.* Remove the quotes/],
  ['version: 2', /:5: version must be 1/],
])('rejects an invalid suite before any request: %s', async (suffix, message) => {
  const validateSuite = async () =>
    dryRun({
      suite: await loadYamlSuite(SUITE_PREFIX + suffix),
      models: [createComparedModel([])],
      results: createFixtureDirectory()('r'),
    });
  await expect(validateSuite()).rejects.toThrow(new RegExp(`suite\\.yaml${message.source}`));
});

test('an argument that is a free-form object accepts any key', async () => {
  const tool = '{ name: log, parameters: { properties: { tags: { type: object, properties: {} } } } }';
  const { cases } = await loadYamlSuite(
    `${SUITE_PREFIX}  - { prompt: Hi, tools: [${tool}], expect: { tool: log, arguments: { tags: { a: 1 } } } }`,
  );
  expect(cases[1].expect.calls[0].arguments).toEqual({ tags: { a: 1 } });
});

test('normalizes the byte order mark, line endings, key case and empty values', async () => {
  const canonical = await loadYamlSuite('tools: tools.json\ncases:\n- { prompt: Hi, toolChoice: auto, expect: none }');
  const irregular = await loadYamlSuite(
    '\uFEFFTools: [tools.json]\r\n\r\nCases:\r\n- Prompt: Hi\r\n  id:\r\n  tool_choice: Auto\r\n  Expect: None\r\n',
  );
  expect(JSON.stringify(irregular)).toBe(JSON.stringify(canonical));
});

test("a case inherits the suite's settings unless it overrides them, and its id defaults to its prompt", async () => {
  const { cases } = await loadYamlSuite(
    `system: Be brief\ntemperature: 1\n${SUITE_PREFIX}  - { prompt: Fine, temperature: 0, expect: [] }`,
  );
  expect(cases.map(({ id, settings, messages }) => [id, settings.temperature, messages[0].content])).toEqual([
    ['Fine', 1, 'Be brief'],
    ['Fine (2)', 0, 'Be brief'],
  ]);
});

test('a # in quotes or in a block is text, and one before a space is a comment', async () => {
  const prompts = ['"Order #1" #odd', '|-\n      Note: order #2', 'Order 3 # plain'];
  const { cases } = await loadYamlSuite(
    SUITE_PREFIX + prompts.map((prompt) => `  - prompt: ${prompt}\n    expect: none\n`).join(''),
  );
  expect(cases.slice(1).map(({ messages }) => messages[0].content)).toEqual(['Order #1', 'Note: order #2', 'Order 3']);
});

test('rejects an empty file', () => expect(loadYamlSuite('')).rejects.toThrow('The suite is empty'));

test('an error in a module reports the line of its case', async () => {
  const source = `const tools: object[] = ${JSON.stringify(TOOLS)};
    export default { tools, cases: [
      { prompt: 'Is it raining?', expect: { tool: 'rain' } },
    ] };`;
  await expect(loadSuite(createFixtureDirectory({ 'suite.ts': source })('suite.ts'))).rejects.toThrow(
    /suite\.ts:3 at cases\.0\.expect\.tool: Unknown tool "rain"/,
  );
});

test('combines tools from a module, an MCP server and an inline definition', async () => {
  const resolvePath = createFixtureDirectory({
    'suite.yaml': `tools: [tools.mjs, { mcp: node server.mjs }, { name: inline }]\ncases: [{ prompt: Hi, expect: none }]`,
    'tools.mjs': `export const tools = [{ name: 'imported', description: '' }];`,
    'server.mjs': `import { createInterface } from 'node:readline';
      for await (const line of createInterface(process.stdin)) {
        const { id, method, params } = JSON.parse(line);
        const result = method === 'initialize'
          ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } }
          : { tools: [{ name: 'served', inputSchema: { type: 'object' } }] };
        if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
      }`,
  });
  const suite = await loadSuite(resolvePath('suite.yaml'));
  await suite.close();
  expect(suite.cases[0].tools.map(({ name }) => name)).toEqual(['imported', 'served', 'inline']);
});

test('the published schema equals suiteSchema, and accepts the example suite', async () => {
  const published = JSON.parse(readFileSync(new URL('../suite.schema.json', import.meta.url), 'utf8'));
  expect(published, 'Run `pnpm --filter @toolwire/compare schema`.').toEqual(suiteSchema);
  const { value } = await readData(fileURLToPath(new URL('../../../examples/compare/suite.yaml', import.meta.url)));
  const isValid = new Ajv().compile(published);
  expect([isValid(value), isValid({ cases: [{ prompt: 'Hi' }] })]).toEqual([true, false]);
});
