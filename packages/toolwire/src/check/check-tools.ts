import { type AnyTool, compile, type Model, type Note, ToolwireError } from '@toolwire/core';
import { formatValue, getQualifiedName } from '@toolwire/core/internal';

/** The result of checking one tool on one model. */
export interface ToolCheck {
  readonly status: 'as_written' | 'adapted' | 'error';
  /** Whether the request enables strict mode for the tool. */
  readonly strict: boolean;
  /** Note paths are relative to the tool's schema. */
  readonly notes: readonly Note[];
  readonly error?: string;
}

/** The result of checking a tool set on one model. */
export interface ModelCheck {
  /** One for each tool, in order. */
  readonly toolChecks: readonly ToolCheck[];
  /** The error from compiling all valid tools in one request. */
  readonly error?: string;
  /** Notes that apply to the request, not to one tool. */
  readonly notes: readonly Note[];
}

const MESSAGES = [{ role: 'user', content: 'Hello' }] as const;

function tryCompile(model: Model, tools: readonly AnyTool[]): { notes: readonly Note[]; error?: ToolwireError } {
  try {
    return { notes: compile({ model, messages: MESSAGES, tools }).notes };
  } catch (error) {
    if (error instanceof ToolwireError) return { notes: [], error };
    throw error;
  }
}

/** Compiles the tools in one request, because strict limits apply per request. Invalid tools are excluded. */
export function checkTools(model: Model, declared: readonly AnyTool[], strictByDefault: boolean): ModelCheck {
  // `'require'` would throw at the strict limit, so the remaining tools would not be checked.
  const tools = declared.map((tool) => ({ ...tool, strict: Boolean(tool.strict ?? strictByDefault) }));
  // A deferred tool is checked as loaded, but does not count towards the tool limit.
  const loadedTools = tools.map((tool) => ({ ...tool, deferred: false }));
  let errors: readonly (string | undefined)[] = [];
  let combined = tryCompile(model, loadedTools);
  let { notes } = combined;
  if (combined.error) {
    errors = getToolErrors(model, loadedTools);
    const isValid = (_: AnyTool, index: number): boolean => !errors[index];
    combined = tryCompile(model, tools.filter(isValid));
    ({ notes } = tryCompile(
      { ...model, profile: { ...model.profile, maxTools: Number.POSITIVE_INFINITY } },
      loadedTools.filter(isValid),
    ));
  }

  const byTool = groupNotesByTool(notes);
  const toolChecks = tools.map(({ name, strict, fallback }, index): ToolCheck => {
    const own = [...new Set([name, fallback?.name ?? name])].flatMap((key) => byTool.get(key) ?? []);
    const dropped = own.find(({ code }) => code === 'strict_dropped');
    const isRequired = dropped && declared[index]?.strict === 'require';
    const error =
      errors[index] ??
      (isRequired
        ? `Tool ${formatValue(name)} cannot be strict on ${model.provider}/${model.id}: ${dropped.problem}. The tool requires it.`
        : undefined);
    if (error) return { status: 'error', strict: false, notes: [], error };
    const isAdapted = own.some((note) => note !== dropped);
    return {
      status: isAdapted ? 'adapted' : 'as_written',
      strict: strict && !dropped && !isNativeKind(declared[index] as AnyTool, own),
      notes: own,
    };
  });
  return { toolChecks, error: combined.error?.message, notes: byTool.get(undefined) ?? [] };
}

/** Whether `tool` is sent as something other than a function. Strict mode applies only to functions. */
const isNativeKind = ({ hosted, builtIn, textInput }: AnyTool, notes: readonly Note[]): boolean =>
  Boolean(hosted ?? builtIn ?? textInput) && !notes.some(({ code }) => code === 'tool_emulated');

function getToolErrors(model: Model, tools: readonly AnyTool[]): (string | undefined)[] {
  const seen = new Map<string, AnyTool>();
  return tools.map((tool, index) => {
    const { error } = tryCompile(model, [tool]);
    // The tool was compiled at index 0, so the message needs its index in `tools`.
    const toolError = error?.toolIndex === undefined ? error?.message : `tools[${index}] ${error.problem}.`;
    const duplicate = seen.get(getQualifiedName(tool));
    if (!toolError && !duplicate) seen.set(getQualifiedName(tool), tool);
    return toolError ?? (duplicate && tryCompile(model, [duplicate, tool]).error?.message);
  });
}

function groupNotesByTool(notes: readonly Note[]): Map<string | undefined, Note[]> {
  const groups = new Map<string | undefined, Note[]>();
  for (const note of notes) {
    const [, escaped, path] = /^\/tools\/([^/]*)(.*)$/s.exec(note.path ?? '') ?? [];
    const name = escaped?.replaceAll('~1', '/').replaceAll('~0', '~');
    const group = groups.get(name) ?? [];
    group.push(name === undefined ? note : { ...note, path });
    groups.set(name, group);
  }
  return groups;
}
