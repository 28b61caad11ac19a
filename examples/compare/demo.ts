// Runs suite.yaml on three scripted models, with no key. To run it on real models:
//   toolwire compare examples/compare/suite.yaml --model <spec> --model <spec>
import { join } from 'node:path';
import { compare, formatSummary, loadSuite, progressDisplay } from '@toolwire/compare';
import { createScriptedModel, type ScriptedBehavior } from './scripted.ts';

const BEHAVIORS: ScriptedBehavior[] = [
  {
    name: 'scripted-careful',
    latencyMs: 320,
    price: { input: 3, output: 15 },
    mistakes: {
      'missing order number': ['correct', 'correct', 'extraCall'],
      'check, then refund': ['correct', 'noCall'],
    },
  },
  {
    name: 'scripted-quick',
    latencyMs: 110,
    price: { input: 0.8, output: 4 },
    mistakes: {
      'partial refund': ['correct', 'hashSign'],
      'number in words': ['offByOne'],
      'missing order number': ['extraCall'],
      'in German': ['quoted'],
      'forced hand-over': ['noCall', 'correct'],
    },
  },
  {
    name: 'scripted-sloppy',
    latencyMs: 45,
    price: { input: 0.1, output: 0.4 },
    mistakes: {
      'order status': ['quoted'],
      'partial refund': ['hashSign'],
      'two orders at once': ['offByOne'],
      'thanks needs no tool': ['extraCall', 'correct'],
      'find, then cancel': ['noCall'],
      'number in words': ['offByOne'],
      'corrected number': ['offByOne'],
      'missing order number': ['extraCall'],
      'shipped orders': ['wrongTool'],
      'two different tools': ['extraCall'],
      'in German': ['noCall', 'correct'],
      'check, then refund': ['wrongTool'],
    },
  },
];

console.log('These models are scripted: their mistakes, speeds and prices are made up, and no request is sent.\n');
const suite = await loadSuite(join(import.meta.dirname, 'suite.yaml'));
const display = progressDisplay(process.stderr);
const outputDirectory = process.argv[2] ?? 'compare-results';
const summary = await compare({
  suite: { ...suite, name: `${suite.name} (scripted models, made-up figures)` },
  models: BEHAVIORS.map((behavior) => createScriptedModel(suite, behavior)),
  repeat: 3,
  concurrency: 10,
  fresh: true,
  results: `${outputDirectory}/demo.jsonl`,
  report: `${outputDirectory}/demo.html`,
  ...display,
});
display.end();
console.log(`${formatSummary(summary)}\n\nReport: ${outputDirectory}/demo.html`);
