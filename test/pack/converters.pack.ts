import { test } from 'vitest';
import { expectConverterRoundTrip } from '../support/converter-server.ts';
import { createProject, getBinaryPath, getTarballPath } from './project.ts';

test.for([
  { program: 'openai', adapters: ['openai'], sdk: 'openai' },
  { program: 'openai-chat', adapters: ['openai'], sdk: 'openai' },
  { program: 'anthropic', adapters: ['anthropic'], sdk: '@anthropic-ai/sdk' },
  { program: 'gemini', adapters: ['gemini'], sdk: '@google/genai' },
  { program: 'mistral', adapters: ['mistral', 'families', 'openai'], sdk: '@mistralai/mistralai' },
  { program: 'ollama', adapters: ['llama', 'families', 'openai'], sdk: 'ollama' },
  { program: 'bedrock', adapters: ['bedrock', 'families', 'anthropic'], sdk: '@aws-sdk/client-bedrock-runtime' },
])('the $program converter type-checks and completes a round trip through $sdk', async ({ program, adapters, sdk }) => {
  const { install, exec, node } = createProject();
  await install(...['core', ...adapters].map((name) => getTarballPath(`@toolwire/${name}`)), sdk);
  const path = `./converters/${program}.mts`;
  await exec(
    getBinaryPath('tsc'),
    '--strict',
    '--noEmit',
    '--module',
    'nodenext',
    '--allowImportingTsExtensions',
    '--skipLibCheck',
    path,
  );
  await expectConverterRoundTrip((url) =>
    node(
      'main.mjs',
      `import { runRoundTrip } from '${path}'; console.log(JSON.stringify(await runRoundTrip('${url}')));`,
    ),
  );
});
