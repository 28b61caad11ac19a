import { createHash } from 'node:crypto';
import type { AnyTool } from '@toolwire/core';
import { getFallbackChain, omitNullish, toJsonSchema } from '@toolwire/core/internal';
import { type Case, isMultiStep } from '../suite/case.ts';
import type { ComparedModel } from './options.ts';

const computeHash = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);

/** The fields that are sent. Those of other kinds are omitted if unset, so stored hashes of functions stay valid. */
function getDeclarationFields(tool: AnyTool): unknown[] {
  const { namespace, namespaceDescription, textInput, builtIn, providerOptions, deferred } = tool;
  const kindFields = omitNullish({ namespace, namespaceDescription, textInput, builtIn, providerOptions, deferred });
  return [tool.name, tool.description, toJsonSchema(tool.parameters), tool.strict, ...Object.entries(kindFields)];
}

const hashTools = (tools: readonly AnyTool[]): string => computeHash(tools.map(getDeclarationFields));

export const hashModel = ({ name, model, variant }: ComparedModel): string =>
  computeHash([
    name,
    // Optional values are omitted when unset, so that the hashes in stored results remain valid.
    getFallbackChain(model).map(({ provider, id, connection, defaults }) => [
      provider,
      id,
      connection.getUrl(''),
      ...(defaults ? [defaults] : []),
    ]),
    ...(variant === undefined ? [] : [variant]),
  ]);

/** Hashes the request and the expectation of each case. A hash does not depend on the index of the case in its file. */
export function hashCases(cases: readonly Case[], runHandlers: boolean): string[] {
  // Cache by array identity: most cases share one `tools` array, which can be much larger than the rest of a case.
  const toolHashes = new Map<readonly AnyTool[], string>();
  return cases.map((testCase) =>
    computeHash([
      testCase.id,
      testCase.messages,
      toolHashes.getOrInsertComputed(testCase.tools, hashTools),
      testCase.settings,
      testCase.expect,
      runHandlers && isMultiStep(testCase),
    ]),
  );
}
