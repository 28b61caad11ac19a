// `tsc` on an application's file, against the built declarations.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createArray } from '../fixtures/text.mjs';
import { runProgram } from './program.mjs';

const TYPEBOX = {
  header: "import Type from 'typebox';",
  schema: (index) => `Type.Object({
    query${index}: Type.String(), limit: Type.Optional(Type.Integer({ minimum: 1 })), state: Type.Enum(['open', 'closed']),
    owner: Type.Object({ id${index}: Type.Integer(), labels: Type.Array(Type.String()) }) })`,
};

const ZOD = {
  header: "import * as z from 'zod';",
  schema: (index) => `z.object({
    query${index}: z.string(), limit: z.int().min(1).optional(), state: z.enum(['open', 'closed']),
    owner: z.object({ id${index}: z.int(), labels: z.array(z.string()) }) })`,
};

/** The expected error proves that the arguments were inferred, and are not `any`. */
const createSource = ({ header, schema }, count) => `${header}
import { generate, model, run, tool } from 'toolwire';
${createArray(
  count,
  (index) => `const tool${index} = tool({ name: 'tool_${index}', parameters: ${schema(index)},
  execute: ({ query${index}: query, owner }) => ({ found${index}: query.length + owner.labels.length }) });`,
).join('\n')}
const tools = [${createArray(count, (index) => `tool${index}`)}];
const messages = [{ role: 'user', content: 'Hello' }] as const;
await run({ model: model('openai/gpt-4.1'), tools, messages });
for (const call of (await generate({ model: model('openai/gpt-4.1'), tools, messages })).calls) {
  if (call.name !== 'tool_7') continue;
  call.arguments.query7.trim();
  // @ts-expect-error
  call.arguments.query8;
}
`;

const OPTIONS = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2023'];

const createCheckRow =
  (library) =>
  ({ scale }) => {
    symlinkSync(fileURLToPath(new URL('../../../node_modules', import.meta.url)), 'node_modules');
    writeFileSync('app.mts', createSource(library, 100 * scale));
    return runProgram(['node_modules/typescript/bin/tsc', ...OPTIONS, 'app.mts'], (output) => assert.equal(output, ''));
  };

export const TYPE_ROWS = {
  'tsc-typebox': { title: 'tsc: 100 TypeBox tools', prepare: createCheckRow(TYPEBOX) },
  'tsc-zod': { title: 'tsc: 100 Zod tools', prepare: createCheckRow(ZOD) },
};
