// Runs examples/gateway.py against the gateway, over every wire. Run it with `pnpm test:python`.
// It needs a Python with the `openai` package: `python3`, or the one that PYTHON names.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { serve } from '@toolwire/gateway/node';
import { fakeProvider } from '@toolwire/testing';
import { createResolver, getRequestParts, SPECS } from './setup.ts';

const calls = ['Paris', 'Tokyo'].map((city) => ({ name: 'get_weather', arguments: { city } }));
const fake = fakeProvider((request) =>
  getRequestParts(request, 'tool_result').length ? 'They are equally warm.' : { reasoning: 'Two cities.', calls },
);
const server = await serve({ model: createResolver(fake.fetch), port: 0, token: 'dummy' });
const env = { PATH: process.env.PATH, TOOLWIRE_GATEWAY_TOKEN: 'dummy' };
try {
  for (const [wire, spec] of Object.entries(SPECS)) {
    const args = ['examples/gateway.py', spec, `${server.url}/v1`];
    const { stdout } = await promisify(execFile)(process.env.PYTHON ?? 'python3', args, { env, timeout: 120_000 });
    assert.match(stdout, /^get_weather\(Paris\)\n.*They are equally warm\.\n$/s);
    if (['anthropic', 'responses'].includes(wire))
      assert.ok(getRequestParts(fake.requests.at(-1), 'reasoning')[0].signature);
    console.log(`${spec}: ${stdout.trim().replaceAll('\n', ' | ')}`);
  }
} finally {
  await server.close();
}
