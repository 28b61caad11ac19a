import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    // Tests read the sources, so a failure points at a line that can be edited.
    alias: [
      { find: '@toolwire/core/schemas', replacement: `${packages}/core/src/storage-schemas.ts` },
      { find: /^(?:@toolwire\/([\w-]+)|(toolwire))$/, replacement: `${packages}/$1$2/src/index.ts` },
      { find: /^(?:@toolwire\/([\w-]+)|(toolwire))\/([\w-]+)$/, replacement: `${packages}/$1$2/src/$3.ts` },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
