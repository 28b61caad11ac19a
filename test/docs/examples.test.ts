import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const examplesDirectory = join(import.meta.dirname, '../../examples');

const EXPECTED_OUTPUT: Record<string, RegExp> = {
  'add-provider.ts': /passed: completes a round trip/,
  'approval.ts': /Waiting for approval: refund.*Refunded 80 euros/s,
  'coding-agent.ts': /(Fixed\. Shell output: \[\{"stdout":"1,9,10.*?){5}/s,
  'demo.ts': /scripted fake(.*?answer +Paris){5}/s,
  'fallback.ts': /anthropic, then gemini.*Bookings made: 1\n/s,
  'gateway.ts': /anthropic.*14 °C.*gemini.*14 °C/s,
  'mcp.ts': /get-sum.*42/,
  'streaming.ts': /body: 'High wa' .*Saved 7 words.*Stopped: end/s,
  'switch-providers.ts': /openai.*anthropic.*gemini.*ollama.*mistral +got 4 of 4.*Cork/s,
};

test.each(readdirSync(examplesDirectory).filter((name) => name.endsWith('.ts')))(
  '%s runs without an API key',
  async (name) => {
    const { stdout } = await promisify(execFile)(process.execPath, [name], { cwd: examplesDirectory });
    expect(EXPECTED_OUTPUT[name], 'EXPECTED_OUTPUT has no entry for this example').toBeDefined();
    expect(stdout).toMatch(EXPECTED_OUTPUT[name] as RegExp);
  },
);
