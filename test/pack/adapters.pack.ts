import { expect, test } from 'vitest';
import { createProject, createRoundTripScript, createTypedProgram, getTarballPath, ROUND_TRIP } from './project.ts';

test.for([
  { adapter: 'openai', factory: 'openai', needs: [] },
  { adapter: 'anthropic', factory: 'anthropic', needs: [] },
  { adapter: 'gemini', factory: 'gemini', needs: [] },
  // These two build on the Chat Completions wire.
  { adapter: 'mistral', factory: 'mistral', needs: ['families', 'openai'] },
  { adapter: 'llama', factory: 'ollama', needs: ['families', 'openai'] },
  { adapter: 'bedrock', factory: 'bedrock', needs: ['anthropic', 'families'] },
])('core and $adapter work alone, without eval or a vendor SDK', async ({ adapter, factory, needs }) => {
  const { install, list, node, typeCheck } = createProject();
  const installed = ['core', adapter, ...needs].sort();
  await install(...installed.map((name) => getTarballPath(`@toolwire/${name}`)));
  expect(list('node_modules/@toolwire')).toEqual(installed);
  expect(list('node_modules').filter((name) => /openai|anthropic|google|mistral|ollama/.test(name))).toEqual([]);

  const options = adapter === 'bedrock' ? "{ ...options, region: 'eu-west-1' }" : 'options';
  const imports = `import { run, tool } from '@toolwire/core'; import { ${factory} } from '@toolwire/${adapter}';`;
  expect(await node('main.mjs', createRoundTripScript(imports, `${factory}('any', ${options})`))).toEqual(ROUND_TRIP);
  await typeCheck(createTypedProgram(imports, `${factory}('any')`));
});

test("two copies of core share models and types, and recognise each other's errors", async () => {
  const { install, node, typeCheck } = createProject();
  await install(...['toolwire', '@toolwire/core', '@toolwire/anthropic'].map(getTarballPath));
  const imports = "import { run, tool } from 'toolwire'; import { anthropic } from '@toolwire/anthropic';";
  expect(await node('mixed.mjs', createRoundTripScript(imports, "anthropic('any', options)"))).toEqual(ROUND_TRIP);
  await typeCheck(createTypedProgram(imports, "anthropic('any')"));

  const errors = `const A = require('toolwire').ToolwireError, B = require('@toolwire/core').ToolwireError;
    const known = [new A('auth', '') instanceof B, new B('auth', '') instanceof A, new Error() instanceof A];
    console.log(JSON.stringify({ isOneCopy: A === B, known }));`;
  expect(await node('errors.cjs', errors)).toEqual({ isOneCopy: false, known: [true, true, false] });
});
