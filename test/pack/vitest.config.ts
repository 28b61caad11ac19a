import { defineConfig } from 'vitest/config';

// These install from the registry, so `pnpm test:pack` runs them, not `pnpm test`.
export default defineConfig({
  test: { include: ['*.pack.ts'], setupFiles: ['../setup.ts'], testTimeout: 600_000, hookTimeout: 600_000 },
  cacheDir: '../../node_modules/.vite',
});
