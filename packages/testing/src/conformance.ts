import assert from 'node:assert/strict';
import { type Model, ToolwireError } from '@toolwire/core';
import { CALL_CASES } from './cases/calls.ts';
import type { Case, CreateFixture } from './cases/case.ts';
import { CONVERSATION_CASES } from './cases/conversations.ts';
import { FAILURE_CASES } from './cases/failures.ts';
import { TOOL_KIND_CASES } from './cases/tool-kinds.ts';
import { fakeProvider } from './fake.ts';
import type { FakeServer } from './server.ts';

/** The adapter under test. */
export interface ConformanceTarget {
  /** Creates a model with a dummy API key and the given loopback `baseURL`. */
  model(baseURL: string): Model;
  /** Expected failures: maps a case name to the reason. */
  readonly except?: Readonly<Record<string, string>>;
}

/** One test, for any runner. `run` rejects if it fails. */
export interface ConformanceCase {
  readonly name: string;
  run(): Promise<void>;
}

// Case names are public API: they are the keys of `except`.
const CASES: Readonly<Record<string, Case>> = {
  ...CALL_CASES,
  ...CONVERSATION_CASES,
  ...TOOL_KIND_CASES,
  ...FAILURE_CASES,
};

async function runCase(testCase: Case, target: ConformanceTarget): Promise<void> {
  const servers: FakeServer[] = [];
  const createFixture: CreateFixture = async (script, tools = []) => {
    const fake = fakeProvider(script, { tools, pieceSize: 4 });
    const server = await fake.listen();
    servers.push(server);
    const messages = [{ role: 'user', content: 'Paris or Tokyo?' }] as const;
    // `retries: 0` prevents a workaround from masking a rejected request.
    return { received: fake.requests, request: { model: target.model(server.url), messages, tools, retries: 0 } };
  };
  try {
    await testCase(createFixture);
  } finally {
    await Promise.all(servers.map((server) => server.close()));
  }
}

/**
 * Returns the cases that every adapter must pass. Cases in `except` are run and must fail, which detects stale entries.
 */
export function conformance(target: ConformanceTarget): readonly ConformanceCase[] {
  const unknownName = Object.keys(target.except ?? {}).find((name) => !Object.hasOwn(CASES, name));
  if (unknownName)
    throw new ToolwireError('config', `Invalid key in except: there is no conformance case named "${unknownName}".`);
  return Object.entries(CASES).map(([name, testCase]) => {
    const reason = target.except?.[name];
    const run = (): Promise<void> => runCase(testCase, target);
    if (!reason) return { name, run };
    return {
      name: `${name} (excepted: ${reason})`,
      run: () => assert.rejects(run, 'The case passes now. Remove it from except.'),
    };
  });
}
