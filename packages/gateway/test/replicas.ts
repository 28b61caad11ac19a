// Two replicas behind nginx serve one signed conversation in round-robin order. Run with `pnpm test:replicas`.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fakeProvider } from '@toolwire/testing';
import OpenAI from 'openai';
import { startServe } from './command.ts';
import { chatTools, createTideCall, getRequestParts, QUESTION, SPECS, TIDE } from './setup.ts';

const PORTS = ['Brest', 'Cork', 'Vigo'];
const SIGNED_PART = { anthropic: 'reasoning', responses: 'reasoning', gemini: 'tool_call' };
const TOKEN = 'dummy-token';

const nginxConfig = (port, replicas) => `
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  upstream replicas { ${replicas.map(({ url }) => `server ${new URL(url).host};`).join(' ')} }
  server {
    listen 127.0.0.1:${port};
    location / { proxy_pass http://replicas; proxy_http_version 1.1; add_header x-replica $upstream_addr; }
  }
}`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function untilHealthy(url) {
  for (let tries = 0; tries < 200; tries++) {
    if ((await fetch(`${url}/health`).catch(() => undefined))?.ok) return;
    await sleep(50);
  }
  throw new Error('nginx did not come up.');
}

/** Runs the tool loop, with or without streaming, and returns the replica that served each step. */
async function runConversation(url, model, streams) {
  const served = [];
  const noting = async (...args) => {
    const response = await fetch(...args);
    served.push(response.headers.get('x-replica'));
    return response;
  };
  const { completions } = new OpenAI({ baseURL: `${url}/v1`, apiKey: TOKEN, maxRetries: 0, fetch: noting }).chat;
  const messages = [QUESTION];
  for (;;) {
    const body = { model, messages, tools: chatTools(TIDE) };
    const { choices } = await (streams ? completions.stream(body).finalChatCompletion() : completions.create(body));
    const { message } = choices[0];
    if (!message.tool_calls?.length) return served;
    messages.push(message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: 'noon' });
  }
}

try {
  execFileSync('nginx', ['-v'], { stdio: 'inherit' });
} catch {
  throw new Error('This check needs nginx on the PATH.');
}

// The fake provider rejects any signature that it did not issue.
const fake = fakeProvider((request) => {
  const port = PORTS[getRequestParts(request, 'tool_result').length];
  return port ? { reasoning: `Now ${port}.`, calls: [createTideCall(port)] } : 'All at noon.';
});
const upstream = await fake.listen();
const cwd = mkdtempSync(join(tmpdir(), 'toolwire-replicas-'));
const children = [];
try {
  const entries = Object.keys(SIGNED_PART).map((name) => [
    name,
    { model: SPECS[name], baseURL: upstream.url, apiKeyEnv: 'DUMMY_KEY' },
  ]);
  writeFileSync(join(cwd, 'toolwire.config.json'), JSON.stringify({ models: Object.fromEntries(entries) }));
  const env = { DUMMY_KEY: 'dummy', TOOLWIRE_GATEWAY_TOKEN: TOKEN };
  const replicas = await Promise.all([startServe([], { cwd, env }), startServe([], { cwd, env })]);
  children.push(...replicas.map(({ child }) => child));
  for (const { url, output } of replicas) assert.ok(url, output.stderr);

  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  writeFileSync(join(cwd, 'nginx.conf'), nginxConfig(port, replicas));
  children.push(spawn('nginx', ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' }));
  await untilHealthy(url);

  for (const [name, signedPart] of Object.entries(SIGNED_PART)) {
    for (const streams of [false, true]) {
      const served = await runConversation(url, name, streams);
      const [candidate, other] = served;
      assert.notEqual(candidate, other);
      assert.deepEqual(served, [candidate, other, candidate, other]);
      assert.equal(
        getRequestParts(fake.requests.at(-1), signedPart).filter((part) => part.signature).length,
        PORTS.length,
      );
      console.log(`${SPECS[name]}, ${streams ? 'streamed' : 'whole'}: ${served.join(' → ')}, every signature intact`);
    }
  }
  assert.deepEqual(
    fake.requests.filter(({ refusal }) => refusal),
    [],
  );
} finally {
  for (const child of children) child.kill();
  await upstream.close();
  rmSync(cwd, { recursive: true, force: true });
}
