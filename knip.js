import { packages } from './scripts/workspace.ts';

// These are derived from the packages that toolwire bundles, where knip checks them.
const bundledDependencies = Object.keys(packages.get('toolwire').manifest.dependencies);

export default {
  // Declarations must be able to name the parts of an exported type.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreBinaries: ['nginx', 'unshare', 'initdb', 'pg_ctl'],
  ignore: ['bench/peers/**', 'test/agents/clients/**'],
  ignoreIssues: {
    // Tests may use any package of the workspace.
    'packages/*/{test,browser}/**': ['unlisted', 'unresolved'],
  },
  // The vendors' SDKs are optional peers, which only tests import.
  exclude: ['optionalPeerDependencies'],
  workspaces: {
    '.': {
      entry: [
        'examples/*.ts',
        'examples/*/demo.ts',
        'test/**/*.types.ts',
        'test/agents/scenarios.ts',
        'test/durable/process.ts',
        'test/pack/{*.pack.ts,fixtures/**}',
      ],
      ignoreDependencies: [...bundledDependencies, '@arethetypeswrong/cli', 'publint'],
    },
    bench: { entry: ['src/{main,cell}.mjs', 'src/side/{floor,toolwire}.mjs', 'src/*.ts'] },
    'packages/*': { entry: ['scripts/*.ts', 'browser/*.test.ts', 'test/types/*.ts'] },
    'packages/toolwire': { ignoreDependencies: bundledDependencies },
    // The declarations of @ai-sdk/provider import these types without depending on them.
    'packages/ai-sdk': { ignoreDependencies: ['@types/json-schema'] },
  },
};
