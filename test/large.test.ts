import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile, model, stream } from 'toolwire';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod/v3';
import { createTestModel } from './support/models.ts';
import { expectTypesToCheck } from './support/tsc.ts';

const root = join(import.meta.dirname, '..');
const messages = [{ role: 'user', content: 'Hi' }];

test('arguments that arrive a character at a time are parsed incrementally', async () => {
  const text = 'abcd'.repeat(50_000);
  const spec = 'anthropic/claude-sonnet-5-6';
  const content = [{ type: 'tool_call', id: 'a', name: 'save', arguments: { text } }];
  const reply = { message: { content }, stop: 'tool_calls', usage: { input: 1, output: 1 } };
  const body = await new Response(model(spec).wire.encodeStream(reply, { pieceSize: 1 })).text();

  let parsed = 0;
  const { parse } = JSON;
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal(
    'JSON',
    Object.assign(Object.create(JSON), {
      parse(source, reviver) {
        parsed += source.length;
        if (parsed > 2 * body.length) throw new Error('Too much was parsed.');
        return parse(source, reviver);
      },
    }),
  );

  const tools = [{ name: 'save', parameters: { type: 'object', properties: { text: { type: 'string' } } } }];
  const events = stream({ model: createTestModel(spec, async () => new Response(body)), tools, messages });
  const lengths = new Set();
  for await (const event of events) if (event.type === 'call_delta') lengths.add(event.partial.text?.length);
  expect(lengths.size).toBeGreaterThan(text.length);
  expect((await events.reply).calls[0].arguments.text === text).toBe(true);
  expect(parsed).toBeGreaterThan(text.length);
});

test.each(['zod', 'zod/v3'])('a hundred tools in %s type-check, with their arguments inferred', (library) => {
  const tools = Array.from(
    { length: 100 },
    (_, n) => `tool({
      name: 'tool_${n}',
      parameters: z.object({ state: z.enum(['open', 'shut']), owner: z.object({ id${n}: z.number().optional() }) }),
      execute({ state, owner }) {
        // @ts-expect-error
        owner.id${n}.toFixed();
        return state.length + (owner.id${n} ?? 0);
      },
    })`,
  );
  const directory = mkdtempSync(join(tmpdir(), 'toolwire-types-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  symlinkSync(join(root, 'node_modules'), join(directory, 'node_modules'), 'junction');
  const config = { extends: join(root, 'tsconfig.json'), include: ['app.mts'] };
  writeFileSync(join(directory, 'tsconfig.json'), JSON.stringify(config));
  writeFileSync(
    join(directory, 'app.mts'),
    `import { model, run, tool } from 'toolwire';
    import { z } from '${library}';
    await run({ model: model('openai/gpt-4o'), messages: [], tools: [${tools}] });`,
  );
  expectTypesToCheck(directory);
});

test('a Zod 3 schema, which has no JSON Schema to send, is rejected with upgrade advice', () => {
  const tools = [{ name: 'old', parameters: z.object({ port: z.string() }) }];
  expect(() => compile({ model: model('openai/gpt-4o'), tools, messages })).toThrow(/"old".*JSON Schema/);
});
