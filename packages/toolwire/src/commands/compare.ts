import { join, parse } from 'node:path';
import type { ComparedModel, CompareOptions, Suite, Summary } from '@toolwire/compare';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Config } from '../config.ts';
import { collect, createConfigOption } from './options.ts';

interface Flags
  extends Pick<CompareOptions, 'repeat' | 'concurrency' | 'retries' | 'fresh' | 'reuse' | 'baseline' | 'runHandlers'> {
  readonly model?: readonly string[];
  readonly config?: string;
  readonly results?: string;
  readonly report?: string | false;
  readonly timeout?: number;
  readonly minPass?: number;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

/** The delay before a forced exit, for error output and a module's pending work to complete. */
const EXIT_DELAY_MS = 1000;
const DEFAULT_OUTPUT_DIRECTORY = 'compare-results';
const INTERRUPTED = 130;
const EXAMPLE = `
A suite to start from, as suite.yaml:

  tools:
    - name: get_order
      description: Look up an order
      parameters: { type: object, properties: { order: { type: integer } } }
  cases:
    - prompt: Where is order 4417?
      expect: { tool: get_order, arguments: { order: 4417 } }
    - prompt: Thanks, that is all.
      expect: none

  toolwire compare suite.yaml -m openai/gpt-6.2-sol -m ollama/llama3.3`;

const createIntegerParser =
  (minimum: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= minimum) return Number(text);
    throw new InvalidArgumentError(`Expected an integer of at least ${minimum}.`);
  };

function parseConcurrency(text: string, earlier: Readonly<Record<string, number>> = {}): Record<string, number> {
  const [concurrency = '', provider = 'default'] = text.split('=').reverse();
  return { ...earlier, [provider.toLowerCase()]: createIntegerParser(1)(concurrency) };
}

function parseRatio(text: string): number {
  const [, digits, sign] = /^(\d*\.?\d+)\s*(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (sign || Number(digits) > 1 ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError('Expected a ratio such as 0.9, or a percentage such as 90%.');
}

/** Adds `toolwire compare`. */
export function addCompare(program: Command): void {
  program
    .command('compare')
    .description('run the same tools and cases on several models, and rank them')
    .argument('<suite...>', 'a YAML, JSON or module suite, or a BFCL file; several make one suite')
    .option('-m, --model <model>', 'a spec or a name from the config; repeatable (default: all in the config)', collect)
    .addOption(createConfigOption())
    .option('-r, --repeat <n>', 'how often each model gets each case (default: 1)', createIntegerParser(1))
    .option(
      '--concurrency <[provider=]n>',
      'requests at one time to each provider; repeatable (default: 4)',
      parseConcurrency,
    )
    .option('--retries <n>', 'further attempts after a rate limit or an outage (default: 4)', createIntegerParser(0))
    .option('--timeout <seconds>', 'the time that one request may take (default: 600)', createIntegerParser(1))
    .option(
      '--results <file>',
      `the file to append to and resume from (default: ${DEFAULT_OUTPUT_DIRECTORY}/<suite>.jsonl)`,
    )
    .option('--report <file>', 'the HTML report (default: beside the results)')
    .option('--no-report', 'write no report')
    .option('--fresh', 'request every result again, even those of an interrupted run')
    .addOption(
      new Option('--reuse', 'with --min-pass or --baseline, reuse the results of finished runs').conflicts('fresh'),
    )
    .option('--run-handlers', "in multi-step cases, run the tools' real handlers where no result is canned")
    .option('--min-pass <share>', 'exit with 1 if any model passes less than this, such as 0.9 or 90%', parseRatio)
    .option('--baseline <results>', 'exit with 1 if any model is significantly worse than in this results file')
    .option('--dry-run', 'check the suite and count the requests, but send nothing')
    .option('--json', 'print the summary as JSON, alone on standard output')
    .addHelpText('after', EXAMPLE)
    .action(async (paths: string[], flags: Flags, command: Command) => {
      const [{ loadSuite }, { escapeMultilineText }, { loadConfig }] = await Promise.all([
        import('@toolwire/compare'),
        import('@toolwire/files'),
        import('../config.ts'),
      ]);
      const config = await loadConfig(flags.config);
      const names = flags.model ?? config.names;
      if (!names.length) command.error('error: Name the models with --model provider/model-id, or in a config file.');
      const models = names.map((name) => resolveCandidate(name, config));
      const results = flags.results ?? join(DEFAULT_OUTPUT_DIRECTORY, `${parse(paths[0] as string).name}.jsonl`);
      const report = flags.report ?? `${results.replace(/\.jsonl?$/i, '')}.html`;
      const timeout = flags.timeout && flags.timeout * 1000;
      // A gate must measure the current model: stored results would conceal a regression.
      const reuse = flags.reuse ?? (flags.minPass === undefined && flags.baseline === undefined);

      // A suite's modules and handlers may write to stdout, which must not corrupt the JSON output.
      const { stdout, stderr } = process;
      const write = stdout.write.bind(stdout);
      if (flags.json) stdout.write = stderr.write.bind(stderr);
      const print: Print = (value, text) =>
        write(`${flags.json ? escapeMultilineText(JSON.stringify(value, null, 2)) : text}\n`);

      let suite: Suite | undefined;
      try {
        suite = await loadSuite(paths);
        const options = { ...flags, suite, models, results, report: report || undefined, timeout, reuse };
        process.exitCode = await (flags.dryRun ? printEstimate(options, print) : runAll(options, flags.minPass, print));
      } finally {
        await suite?.close();
        // A tool module may keep a handle open, such as a database pool, that prevents the process from exiting.
        setTimeout(() => write('', () => process.exit()), EXIT_DELAY_MS).unref();
      }
    });
}

type Print = (value: object, text: string) => void;

function resolveCandidate(name: string, config: Config): ComparedModel {
  // The distinct names in a fallback chain, in model order.
  const listLeafNames = (entry: string, seen = new Set<string>()): string[] => {
    if (seen.has(entry)) return [];
    seen.add(entry);
    return config.entries[entry]?.fallback?.flatMap((member) => listLeafNames(member, seen)) ?? [entry];
  };
  const profiles = listLeafNames(name).map((leaf) => config.entries[leaf]?.profile);
  const variant = profiles.some(Boolean)
    ? JSON.stringify(profiles, (_, value) => (value instanceof RegExp ? value.source : value))
    : undefined;
  return { name, model: config.model(name), variant };
}

/** Prints the request counts, and returns the exit code. */
async function printEstimate(options: CompareOptions, print: Print): Promise<number> {
  const [{ dryRun }, { formatTable, printable }] = await Promise.all([
    import('@toolwire/compare'),
    import('@toolwire/files'),
  ]);
  const all = dryRun(options);
  const rows = [...all.models, { ...all, name: 'Total' }].map(({ name, requests, mostRequests, reused }) => [
    name,
    mostRequests > requests ? `${requests} to ${mostRequests}` : `${requests}`,
    `${reused}`,
  ]);
  print(
    { version: 1, ...all },
    `${formatTable(['Model', 'Requests', 'Already answered'], rows, { right: [1, 2] })}\n\nNothing was sent.`,
  );
  const errors = all.models.flatMap(({ name, apiKeyError }) => (apiKeyError ? `error: ${name}: ${apiKeyError}` : []));
  for (const error of errors) process.stderr.write(`${printable(error)}\n`);
  return errors.length ? 2 : 0;
}

/** Runs the comparison, and returns the exit code. */
async function runAll(options: CompareOptions, minPass: number | undefined, print: Print): Promise<number> {
  const { compare, formatSummary, gate, progressDisplay } = await import('@toolwire/compare');
  const display = progressDisplay(process.stderr);
  const interruption = new AbortController();
  const interrupt = (): void => {
    if (interruption.signal.aborted) process.exit(INTERRUPTED);
    display.onNotice('Stopping: waiting up to 10 s for the requests in flight. Press Ctrl-C again to leave at once.');
    interruption.abort();
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  let summary: Summary;
  try {
    summary = await compare({ ...options, ...display, signal: interruption.signal });
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    display.end();
  }

  print(summary, formatSummary(summary));
  const failures = minPass === undefined ? [] : gate(summary, minPass);
  const isInterrupted = interruption.signal.aborted;
  const lines = [
    '',
    `Results: ${options.results}`,
    ...(options.report ? [`Report:  ${options.report}`] : []),
    ...describeRerun(summary, options, isInterrupted),
    ...failures.map(({ message }) => message),
  ];
  for (const line of lines) display.onNotice(line);

  if (isInterrupted) return INTERRUPTED;
  const verdicts = [...failures, ...(summary.baseline ?? [])].map(({ verdict }) => verdict);
  if (verdicts.includes('below') || verdicts.includes('regressed')) return 1;
  const hasIncompleteModel = summary.models.some(({ total, notRun }) => !total || notRun);
  return hasIncompleteModel || verdicts.some((verdict) => verdict !== 'passed') ? 2 : 0;
}

/** Describes the command that requests only the missing results, if there are any. */
function describeRerun(
  { models, cases, repeat }: Summary,
  { fresh, reuse }: CompareOptions,
  isInterrupted: boolean,
): string[] {
  if (models.every(({ total }) => total === cases * repeat)) return [];
  // A model with no score keeps its earlier results, which the suggested flags would reuse.
  if (!isInterrupted && (fresh || !reuse) && models.some(({ total }) => !total)) return [];
  const flagChanges = [fresh && ' without --fresh', !reuse && !isInterrupted && ' with --reuse'].filter(Boolean);
  return [`Run it again${flagChanges.join(' and')} to request only the missing results.`];
}
