// The browser script of the report. It creates DOM nodes and never parses markup, so model output remains text.
// `getScriptSource` serializes the functions, so they may reference only browser globals and `BROWSER_FUNCTIONS`.
// Do not nest named functions: a bundler that preserves function names wraps those in calls to its own helper.
import type { ReportAnswer, ReportCall, ReportRow } from './rows.ts';

type Answers = readonly ReportAnswer[];
type Outcome = ReportAnswer['outcome'];

interface ReportState {
  readonly models: readonly string[];
  readonly rows: readonly ReportRow[];
  matchingRows: readonly ReportRow[];
  visibleCount: number;
}

function getElement<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function countOutcome(answers: Answers, outcome: Outcome): number {
  return answers.reduce((total, answer) => total + (answer.outcome === outcome ? answer.count : 0), 0);
}

function getPassRate(answers: Answers): number {
  const passCount = countOutcome(answers, 'pass');
  return passCount / (passCount + countOutcome(answers, 'fail'));
}

function createChip(status: Outcome | 'mixed', text: string): HTMLElement {
  const icon = { pass: '✓', fail: '✗', mixed: '±', error: '!' }[status];
  return createElement('span', `chip ${status}`, `${icon} ${text}`);
}

function createScoreChip(answers: Answers): HTMLElement {
  const passCount = countOutcome(answers, 'pass');
  const scoredCount = passCount + countOutcome(answers, 'fail');
  if (!scoredCount) return createChip('error', answers[0]?.label ?? 'not run');
  const score = scoredCount > 1 ? `${passCount}/${scoredCount}` : '';
  const failure = answers.find(({ outcome }) => outcome === 'fail');
  if (!failure) return createChip('pass', score || 'pass');
  return createChip(passCount ? 'mixed' : 'fail', score ? `${score} · ${failure.label}` : failure.label);
}

function createCallElement({ tool, arguments: args, raw }: ReportCall): HTMLElement {
  const lines =
    raw === undefined && args
      ? Object.entries(args).map(([name, value]) =>
          createElement('div', '', createElement('span', 'muted', `${name}: `), JSON.stringify(value)),
        )
      : [createElement('div', raw ? '' : 'muted', raw ?? 'any arguments')];
  return createElement('div', 'call', createElement('b', '', tool), ...lines);
}

function createAnswerElement({ outcome, label, count, tags, detail, calls, text }: ReportAnswer): HTMLElement {
  return createElement(
    'div',
    'answer',
    createChip(outcome, count > 1 ? `${label} × ${count}` : label),
    ...tags.map((tag) => createElement('span', 'chip mixed', tag)),
    detail && createElement('p', '', detail),
    ...calls.map(createCallElement),
    text && createElement('p', 'message-text muted', text),
  );
}

function createPanel(className: string, title: string, children: (Node | string)[]): HTMLElement {
  return createElement('section', `card ${className}`, createElement('h3', '', title), ...children);
}

function createDetailRow({ turns, note, expected, cells }: ReportRow, models: readonly string[]): HTMLElement {
  const messages = turns.map(([role, text]) =>
    createElement('p', 'turn', createElement('span', 'muted', role), createElement('span', 'message-text', text)),
  );
  const panels = createElement(
    'div',
    'panels',
    createPanel('expected', 'Expected', [note && createElement('p', '', note), ...expected.map(createCallElement)]),
    ...cells.map((answers, rank) =>
      createPanel(
        '',
        models[rank] as string,
        answers.length ? answers.map(createAnswerElement) : [createScoreChip([])],
      ),
    ),
  );
  const cell = createElement('td', '', createElement('div', 'case-detail', ...messages, panels));
  cell.colSpan = models.length + 1;
  return createElement('tr', 'detail', cell);
}

function createCaseRow(row: ReportRow, models: readonly string[]): HTMLElement {
  const button = createElement('button', '', row.id);
  const heading = createElement('th', '', button);
  const cells = row.cells.map((answers) => createElement('td', '', createScoreChip(answers)));
  const element = createElement('tr', 'case', heading, ...cells);
  heading.scope = 'row';
  button.ariaExpanded = 'false';
  element.addEventListener('click', () => {
    const isExpanded = button.ariaExpanded === 'true';
    if (isExpanded) element.nextSibling?.remove();
    else element.after(createDetailRow(row, models));
    button.ariaExpanded = String(!isExpanded);
  });
  return element;
}

/** Appends up to 100 rows to the grid, and returns the first of them. */
function appendPage(state: ReportState): HTMLElement | undefined {
  const { models, rows, matchingRows, visibleCount } = state;
  const elements = matchingRows.slice(visibleCount, visibleCount + 100).map((row) => createCaseRow(row, models));
  state.visibleCount += elements.length;
  getElement('grid').append(...elements);
  getElement('more').hidden = state.visibleCount === matchingRows.length;
  getElement('count').textContent = `${matchingRows.length} of ${rows.length} cases`;
  return elements[0];
}

function isFilterMatch({ cells }: ReportRow, filter: string): boolean {
  if (filter === 'all') return true;
  if (filter === 'disagree') return new Set(cells.map(getPassRate).filter(Number.isFinite)).size > 1;
  return cells.some((answers) => countOutcome(answers, filter === 'failed' ? 'fail' : 'error'));
}

function applyFilters(state: ReportState): void {
  const filter = getElement<HTMLSelectElement>('filter').value;
  const query = getElement<HTMLInputElement>('search').value.trim().toLowerCase();
  state.matchingRows = state.rows
    .filter((row) => isFilterMatch(row, filter))
    .filter(({ id, turns }) => [id, ...turns.map(([, text]) => text)].join(' ').toLowerCase().includes(query));
  state.visibleCount = 0;
  getElement('grid').replaceChildren();
  appendPage(state);
}

function toggleTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

function moveFocus(event: KeyboardEvent): void {
  const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!offset) return;
  const buttons = [...getElement('grid').querySelectorAll('button')];
  const nextButton = buttons[buttons.indexOf(event.target as HTMLButtonElement) + offset];
  if (!nextButton) return;
  event.preventDefault();
  nextButton.focus();
}

function initializeReport(): void {
  const state: ReportState = { ...JSON.parse(getElement('data').textContent), matchingRows: [], visibleCount: 0 };
  getElement('filter').addEventListener('change', () => applyFilters(state));
  getElement('search').addEventListener('input', () => applyFilters(state));
  getElement('more').addEventListener('click', () => appendPage(state)?.querySelector('button')?.focus());
  getElement('theme').addEventListener('click', toggleTheme);
  getElement('grid').addEventListener('keydown', moveFocus);
  applyFilters(state);
}

const BROWSER_FUNCTIONS = [
  getElement,
  createElement,
  countOutcome,
  getPassRate,
  createChip,
  createScoreChip,
  createCallElement,
  createAnswerElement,
  createPanel,
  createDetailRow,
  createCaseRow,
  appendPage,
  isFilterMatch,
  applyFilters,
  toggleTheme,
  moveFocus,
];

/** Returns the script text. CRLF is normalized because the HTML parser does so before it checks the CSP hash. */
export const getScriptSource = (): string =>
  `${BROWSER_FUNCTIONS.join('\n')}\n(${initializeReport})();`.replaceAll('\r\n', '\n');
