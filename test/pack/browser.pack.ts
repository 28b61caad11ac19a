import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../packages/compare/browser/chromium.ts';
import { createProject, createRoundTripScript, getTarballPath, ROUND_TRIP } from './project.ts';

/** The first thing that a script logs, on a page whose policy forbids `eval`. */
async function getFirstLog(script: string): Promise<string> {
  const server = createServer(({ url }, response) => {
    const isScript = url === '/main.js';
    response.writeHead(200, {
      'content-type': `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`,
      'content-security-policy': "default-src 'self'",
    });
    response.end(isScript ? script : '<script type="module" src="/main.js"></script>');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const logged = new Promise<string>((resolve, reject) => {
    page.on('console', (message) => message.type() === 'log' && resolve(message.text())).on('pageerror', reject);
  });
  const [text] = await Promise.all([logged, page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`)]);
  return text;
}

test.for([
  {
    names: ['@toolwire/core', '@toolwire/anthropic'],
    imports: "import { run } from '@toolwire/core'; import { anthropic } from '@toolwire/anthropic';",
    model: "anthropic('any', options)",
  },
  { names: ['toolwire'], imports: "import { model, run } from 'toolwire';", model: "model('openai/any', options)" },
])('$names completes a round trip in Chromium', async ({ names, imports, model }) => {
  const { directory, install } = createProject();
  await install(...names.map(getTarballPath));
  // Bundling for a browser fails on any import of a Node module.
  const stdin = { contents: createRoundTripScript(imports, model), resolveDir: directory };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'browser', format: 'esm', write: false });
  expect(JSON.parse(await getFirstLog(outputFiles[0].text))).toEqual(ROUND_TRIP);
});
