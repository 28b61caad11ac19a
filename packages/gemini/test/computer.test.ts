import { run } from '@toolwire/core';
import { expect, test, vi } from 'vitest';
import { createGeminiComputerTool, gemini } from '../src/index.ts';
import {
  compileBody,
  compileRequest,
  createMockRequest,
  createResponse,
  createResult,
  MODEL_ID,
  USER_MESSAGES,
} from './helpers.ts';

const { wire } = gemini(MODEL_ID);
const tools = [createGeminiComputerTool()];
const screenshot = { type: 'image', mediaType: 'image/png', data: 'iVBORw0KGgo=' } as const;
const safety_decision = { decision: 'require_confirmation', explanation: 'This accepts the terms.' };
const createActionPart = (name: string, args: object) => ({
  functionCall: { id: 'c1', name, args },
  thoughtSignature: 'c2ln',
});
const decodeAction = (name: string, args: object, declared: object[] = tools) =>
  compileRequest({ tools: declared as never }).decode(createResponse([createActionPart(name, args)]));

test('an action reaches the handler, and its result has the URL and the screenshot', async () => {
  const actionPart = createActionPart('click', { x: 1, y: 2 });
  const { request, sent } = createMockRequest(createResponse([actionPart]), createResponse([{ text: 'Done.' }]));
  const execute = vi.fn((_args: object) => [{ type: 'text', text: 'https://a.example/' } as const, screenshot]);
  const { messages } = await run({ ...request, tools: [createGeminiComputerTool({ execute })] });
  expect(execute.mock.calls[0]?.[0]).toEqual({ action: 'click', x: 1, y: 2 });
  const parts = [{ inlineData: { mimeType: 'image/png', data: screenshot.data } }];
  expect(sent[1]?.body).toEqual({
    tools: [{ computerUse: { environment: 'ENVIRONMENT_BROWSER' } }],
    contents: [
      expect.anything(),
      { role: 'model', parts: [actionPart] },
      {
        role: 'user',
        parts: [{ functionResponse: { id: 'c1', name: 'click', response: { url: 'https://a.example/' }, parts } }],
      },
    ],
  });
  const decoded = wire.decodeRequest(sent[1]?.body);
  expect(decoded.messages.map(({ content }) => content)).toEqual(messages.slice(0, 3).map(({ content }) => content));
  expect(tools).toMatchObject(decoded.tools);
});

test('an action with invalid arguments is rejected', () => {
  expect(decodeAction('click', { x: 1 }).rejected).toMatchObject([{ cause: 'invalid_arguments' }]);
});

test('a safety check pauses the run before the handler', async () => {
  const { request } = createMockRequest(createResponse([createActionPart('click', { x: 1, y: 2, safety_decision })]));
  const execute = vi.fn();
  expect((await run({ ...request, tools: [createGeminiComputerTool({ execute })] })).stop).toBe('paused');
  expect(execute).not.toHaveBeenCalled();
});

test.each([
  [false, { x: 1, y: 2, safety_decision }, { url: '', output: 'Result', safety_acknowledgement: 'true' }],
  [true, { x: 1, y: 2 }, { url: '', error: 'Result' }],
])('a safety check is acknowledged only by a successful result (isError: %s)', (isError, args, response) => {
  const { message, calls } = decodeAction('click', { x: 1, y: 2, safety_decision });
  expect(calls).toMatchObject([{ approvalRequest: safety_decision.explanation }]);
  const result = { role: 'tool', content: [{ ...createResult('c1', 'Result'), isError }] } as const;
  const { contents } = compileBody({ tools, messages: [...USER_MESSAGES, message, result] });
  expect([contents[1].parts[0].functionCall.args, contents[2].parts[0].functionResponse.response]).toEqual([
    args,
    response,
  ]);
});

test('a function with the name of an action replaces it', () => {
  const declared = [...tools, { name: 'go_back' }];
  expect(compileBody({ tools: declared }).tools[1].computerUse.excludedPredefinedFunctions).toEqual(['go_back']);
  expect(decodeAction('go_back', {}, declared).calls).toMatchObject([{ name: 'go_back' }]);
});

test('a model with the earlier actions receives a function', () => {
  expect(compileBody({ tools }, 'gemini-3-flash-preview').tools).toMatchObject([
    { functionDeclarations: [{ name: 'computer_use' }] },
  ]);
});

test('a response to a request with the computer tool has the action and its safety check', () => {
  const args = { x: 1, y: 2, safety_decision };
  expect(wire.encodeResponse(decodeAction('click', args), { request: compileBody({ tools }) })).toMatchObject(
    createResponse([createActionPart('click', args)]),
  );
});
