import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { CompareOptions } from '../run/options.ts';
import type { ResultStore } from '../run/result-store.ts';
import type { Summary } from '../summary/types.ts';
import { renderHtml, serializeEmbeddedJson } from './html.ts';
import { renderPage } from './page.ts';
import { buildRow } from './rows.ts';
import { getScriptSource } from './script.ts';
import { STYLE } from './style.ts';

function* generateChunks(summary: Summary, store: ResultStore, { suite, models }: CompareOptions): Generator<string> {
  const script = getScriptSource();
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const names = summary.models.map(({ name }) => name);
  const modelIndexes = names.map((name) => models.findIndex((model) => model.name === name));
  yield renderHtml`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<title>${summary.suite}: model comparison</title><style>${{ markup: STYLE }}</style></head>
<body>${renderPage(summary, new Date())}`.markup;
  yield `\n<script type="application/json" id="data">{"models":${serializeEmbeddedJson(names)},"rows":[`;
  for (const [caseIndex, testCase] of suite.cases.entries()) {
    const results = modelIndexes.map((modelIndex) => store.readResults(caseIndex, modelIndex));
    yield `${caseIndex ? ',' : ''}\n${serializeEmbeddedJson(buildRow(testCase, results))}`;
  }
  yield `]}</script>\n<script>${script}</script></body></html>\n`;
}

/** Streams the report to `path` one case at a time, so that memory use does not depend on the number of results. */
export const writeReport = (
  path: string,
  summary: Summary,
  store: ResultStore,
  options: CompareOptions,
): Promise<void> => pipeline(generateChunks(summary, store, options), createWriteStream(path));
