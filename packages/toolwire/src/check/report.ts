import type { Model, Note } from '@toolwire/core';
import { getQualifiedName } from '@toolwire/core/internal';
import { formatTable, printable, type ToolList } from '@toolwire/files';
import { checkTools, type ToolCheck } from './check-tools.ts';

/** The output of `check --json`. */
export interface Report {
  readonly version: 1;
  /** Whether every tool can be sent to every model, in one request. */
  readonly ok: boolean;
  readonly models: readonly { name: string; model: string; error?: string; notes: readonly Note[] }[];
  /** `results` is keyed by the names in `models`. */
  readonly tools: readonly { name: string; results: Readonly<Record<string, ToolCheck>> }[];
  readonly skipped: readonly string[];
}

export function buildReport({ tools, skipped }: ToolList, models: ReadonlyMap<string, Model>, strict: boolean): Report {
  const checks = [...models].map(([name, model]) => ({
    name,
    model: `${model.provider}/${model.id}`,
    ...checkTools(model, tools, strict),
  }));
  return {
    version: 1,
    ok: checks.every(({ error, toolChecks }) => !error && toolChecks.every((check) => !check.error)),
    models: checks.map(({ toolChecks: _, ...rest }) => rest),
    tools: tools.map(({ name, namespace }, index) => ({
      name: typeof name === 'string' && name ? getQualifiedName({ name, namespace }) : `tools[${index}]`,
      results: Object.fromEntries(checks.map((check) => [check.name, check.toolChecks[index] as ToolCheck])),
    })),
    skipped,
  };
}

const LEGEND = `adapted     sent in another form; your handler gets arguments in the form that you wrote
local       has rules that the provider does not take, and only toolwire enforces
not strict  strict was asked for, but only toolwire validates the arguments`;
const MAX_NAME = 48;

/** Formats the report as text: a table, the details of each cell, and a summary. */
export function formatReport({ ok, models, tools, skipped }: Report): string {
  const names = models.map(({ name }) => name);
  const rows = tools.map(({ name, results }) => [
    name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - 1).toWellFormed()}…` : name,
    ...names.map((model) => formatCell(results[model] as ToolCheck)),
  ]);
  const details = [
    ...tools.map(({ name, results }) => formatFindings(name, Object.entries(results))),
    formatFindings(
      'The whole set',
      models.map((model) => [model.name, model]),
    ),
  ].filter(Boolean);
  const aliases = models.filter(({ name, model }) => name !== model).map(({ name, model }) => `${name} is ${model}`);
  const failed = tools.filter(({ results }) => Object.values(results).some(({ error }) => error)).length;
  const total = `${tools.length} ${tools.length === 1 ? 'tool' : 'tools'}`;
  const failure = failed
    ? `${failed} of ${total} cannot be sent everywhere.`
    : `${total} do not fit in one request everywhere.`;
  return [
    formatTable(['tool', ...names], rows),
    aliases.map(printable).join('\n'),
    details.length && LEGEND,
    ...details,
    skipped.length && printable(`Not checked, being built into a provider: ${skipped.join(', ')}.`),
    ok ? `${total} can be sent to ${names.length === 1 ? 'this model' : 'every model'}.` : failure,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function formatCell({ status, strict, notes }: ToolCheck): string {
  if (status === 'error') return 'CANNOT SEND';
  const has = (code: Note['code']): boolean => notes.some((note) => note.code === code);
  const marks = [has('checked_locally') && 'local', strict && 'strict', has('strict_dropped') && 'not strict'];
  return [status.replace('_', ' '), ...marks].filter(Boolean).join(', ');
}

/** Lists each distinct finding once, with the models to which it applies. */
function formatFindings(
  title: string,
  results: readonly (readonly [string, Pick<ToolCheck, 'error' | 'notes'>])[],
): string {
  const findings = new Map<string, Set<string>>();
  for (const [model, { error, notes }] of results) {
    const lines = notes.map(({ path, message }) => (path ? `${path}: ${message}` : message));
    for (const line of error ? [`Error: ${error}`, ...lines] : lines)
      findings.set(line, (findings.get(line) ?? new Set<string>()).add(model));
  }
  const lines = [...findings].map(([line, models]) => {
    const scope = models.size === results.length ? 'all' : [...models].join(', ');
    return results.length > 1 ? `  ${line} [${scope}]` : `  ${line}`;
  });
  return lines.length ? [title, ...lines].map(printable).join('\n') : '';
}
