import {
  execute,
  generate,
  type JsonObject,
  type Message,
  type Model,
  run,
  stream,
  streamRun,
  type Tool,
  type ToolContext,
  tool,
} from '@toolwire/core';
import { type } from 'arktype';
import Type from 'typebox';
import { expectTypeOf } from 'vitest';
import * as z from 'zod';

declare const model: Model;
declare const messages: Message[];
declare const loaded: Record<string, unknown>;
declare const untyped: Tool[];

const weather = tool({
  name: 'weather',
  parameters: Type.Object({ city: Type.String(), days: Type.Optional(Type.Integer()) }),
  needsApproval: ({ days = 0 }) => days > 7,
  execute: async (args) => {
    expectTypeOf(args).toEqualTypeOf<{ city: string; days?: number }>();
    return { celsius: 4 };
  },
});

const book = tool({
  name: 'book',
  parameters: z.object({ on: z.iso.date().transform((day) => new Date(day)), seats: z.int().default(1) }),
  execute: (args, { context }: ToolContext<{ user: string }>) => {
    expectTypeOf(args).toEqualTypeOf<{ on: Date; seats: number }>();
    return context.user;
  },
});

tool({
  name: 'ark',
  parameters: type({ n: 'string.integer.parse' }),
  execute: ({ n }) => expectTypeOf(n).toEqualTypeOf<number>(),
});
tool({
  name: 'plain',
  parameters: { type: 'object', properties: { unit: { enum: ['m', 'ft'] } }, required: ['unit'] },
  execute: ({ unit }) => expectTypeOf(unit).toEqualTypeOf<'m' | 'ft'>(),
});
tool({ name: 'loaded', parameters: loaded, execute: (args) => expectTypeOf(args).toEqualTypeOf<JsonObject>() });

const reply = await generate({ model, messages, tools: [weather, book], output: z.object({ total: z.number() }) });
expectTypeOf(reply.output).toEqualTypeOf<{ total: number } | undefined>();
for (const call of reply.calls) if (call.name === 'book') expectTypeOf(call.arguments.on).toEqualTypeOf<string>();
messages.push(reply.message, await execute(reply, [weather, book], { context: { user: 'a' } }));

for await (const event of stream({ model, messages, tools: [weather] })) {
  if (event.type === 'call') expectTypeOf(event.call.arguments.city).toEqualTypeOf<string>();
}
for await (const event of streamRun({ model, messages, tools: [weather, book], context: { user: 'a' } })) {
  if (event.type === 'result' && event.name === 'weather')
    expectTypeOf(event.value).toEqualTypeOf<{ celsius: number } | undefined>();
}

const { pending, output } = await run({
  model,
  messages,
  tools: [weather],
  output: Type.Array(Type.String()),
  stopWhen: ({ steps }) => steps[0]?.outcomes[0]?.value?.celsius === 4,
});
expectTypeOf(pending[0]?.arguments.city).toEqualTypeOf<string | undefined>();
expectTypeOf(output).toEqualTypeOf<string[] | undefined>();

await run({ model, messages, tools: [...untyped, weather] });
await run({ model, messages, tools: [{ name: 'inline', parameters: { type: 'object' }, execute: () => 1 }] });
await run({ model, messages, beforeStep: ({ step }) => (step ? { toolChoice: 'none' } : undefined) });
await generate({ ...model.wire.decodeRequest({}), model });
// @ts-expect-error: a tool needs a context
await run({ model, messages, tools: [weather, book] });
// @ts-expect-error: the context has the wrong shape
await run({ model, messages, tools: [weather, book], context: { user: 1 } });
