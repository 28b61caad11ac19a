import Ajv from 'ajv/dist/2020.js';
import * as fc from 'fast-check';
import { compile, model } from 'toolwire';
import { describe, expect, test } from 'vitest';
import { toolCases } from './support/schema-arbitraries.ts';

const SPECS = [
  'openai/gpt-6.2-sol',
  'anthropic/claude-sonnet-5-6',
  'gemini/gemini-3.8-flash',
  'mistral/mistral-small-latest',
  'ollama/llama3.3',
];
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  ownProperties: true,
  addUsedSchema: false,
  code: { optimize: false },
});
const ask = [{ role: 'user', content: 'Go.' }];
const createCall = (args) => ({ type: 'tool_call', id: 'c1', name: 'probe', arguments: args });
const runs = { numRuns: Number(process.env.RUNS ?? 60) };

describe.each(SPECS.flatMap((spec) => [false, true].map((strict) => [spec, strict])))(
  '%s, strict %s',
  (spec, strict) => {
    const decodeReply = (target, tools, args) =>
      compile({ model: target, tools, messages: ask }).decode(
        target.wire.encodeResponse({
          message: { content: [createCall(args)] },
          stop: 'tool_calls',
          usage: { input: 1, output: 1 },
        }),
      );

    test('valid arguments satisfy the sent schema and round-trip; invalid ones are never executable', async () => {
      const target = model(spec);
      await fc.assert(
        fc.property(toolCases, ({ parameters, valid, arbitrary }) => {
          const tools = [{ name: 'probe', parameters, strict }];
          const fitsOriginal = ajv.compile(parameters);
          let fitsWire;
          for (const args of valid) {
            expect(fitsOriginal(args)).toBe(true);
            const sent = target.wire.decodeRequest(
              compile({ model: target, tools, messages: [...ask, { role: 'assistant', content: [createCall(args)] }] })
                .body,
            );
            const wireArgs = sent.messages.find(({ role }) => role === 'assistant').content[0].arguments;
            fitsWire ??= ajv.compile(sent.tools[0].parameters);
            expect(fitsWire(wireArgs), JSON.stringify({ wireArgs, schema: sent.tools[0].parameters })).toBe(true);
            expect(decodeReply(target, tools, wireArgs).calls.map((each) => each.arguments)).toEqual([args]);
          }
          for (const args of arbitrary) {
            const { calls, rejected } = decodeReply(target, tools, args);
            expect(calls.every((each) => fitsOriginal(each.arguments))).toBe(true);
            expect(calls.length + rejected.length).toBe(1);
          }
        }),
        runs,
      );
    });
  },
);
