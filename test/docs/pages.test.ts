import { existsSync, mkdirSync, mkdtempDisposableSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { expectTypesToCheck } from '../support/tsc.ts';

const root = join(import.meta.dirname, '../..');
const readRepositoryFile = (file: string) => readFileSync(join(root, file), 'utf8');
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`),
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}/README.md`),
].filter((file) => file.endsWith('.md'));

test('every TypeScript block and every example type-checks', () => {
  // Under node_modules, the blocks resolve the workspace's dependencies and git ignores them.
  mkdirSync(join(root, 'node_modules/.cache'), { recursive: true });
  using temp = mkdtempDisposableSync(join(root, 'node_modules/.cache/docs-'));
  const tempDirectory = temp.path;

  const files = pages.flatMap((page) =>
    [...readRepositoryFile(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], index) => {
      const file = join(tempDirectory, `${page.replaceAll('/', '-')}-${index + 1}.mts`);
      writeFileSync(file, code as string);
      return file;
    }),
  );
  expect(files.length).toBeGreaterThan(pages.length);
  const project = { extends: join(root, 'tsconfig.json'), files, include: [join(root, 'examples')] };
  writeFileSync(join(tempDirectory, 'tsconfig.json'), JSON.stringify(project));
  expectTypesToCheck(tempDirectory);
});

const getHeadingAnchors = (text: string) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title = '']) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every relative link and anchor resolves', () => {
  const brokenLinks = pages.flatMap((page) =>
    [
      ...readRepositoryFile(page)
        .replace(/^```.*?^```|`[^`\n]*`/gms, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return (
          !existsSync(join(root, target)) || (anchor && !getHeadingAnchors(readRepositoryFile(target)).includes(anchor))
        );
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(brokenLinks).toEqual([]);
});

test('the provider in the architecture page is the example that passes the conformance suite', () => {
  const example = readRepositoryFile('examples/add-provider.ts');
  expect(readRepositoryFile('docs/architecture.md')).toContain(example);
  expect(example.split('\n').length).toBeLessThan(40);
});
