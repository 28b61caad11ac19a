import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { expectTypesToCheck } from '../../../test/support/tsc.ts';

test('arguments, results, context and output are inferred', () => {
  expectTypesToCheck(fileURLToPath(new URL('types', import.meta.url)));
});
