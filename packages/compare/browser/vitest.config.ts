import { defineConfig } from 'vitest/config';
import base from '../../../vitest.config.ts';

// A separate config, because the other tests require only Node.
export default defineConfig({ ...base, test: { ...base.test, include: ['packages/compare/browser/*.test.ts'] } });
