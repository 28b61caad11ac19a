import { test } from 'vitest';
import { expectTypesToCheck } from '../support/tsc.ts';

test("our bodies are assignable to the official SDKs' parameters, and their clients to our options", () => {
  expectTypesToCheck(import.meta.dirname);
});
