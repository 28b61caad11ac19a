import { getToolCalls, type Message, type ToolCall, type ToolResult } from '../types/messages.ts';
import type { AnyTool } from '../types/tool.ts';
import { getQualifiedName } from '../types/tool-lookup.ts';
import type { WireTool } from '../types/wire.ts';
import type { AdaptContext } from './context.ts';
import type { ToolSet } from './tools.ts';

/** The tools to declare after a call's result, by the call or result that loaded them. */
export type LateTools = Map<ToolCall | ToolResult, WireTool[]>;

interface LoadedTool {
  readonly tool: AnyTool;
  /** Undefined for a result that matches no call, which is not sent as a result. */
  readonly loadedBy: ToolCall | ToolResult | undefined;
  lastUseIndex: number;
}

/**
 * Adds the tools that `messages` load from index `start` on. The result depends on the history alone, so that every
 * provider and every process agrees on it.
 */
export function loadTools(
  messages: readonly Message[],
  start: number,
  tools: ToolSet,
  context: AdaptContext,
): LateTools {
  const { maxTools, loadsToolsLate, restatesTools } = context.profile;
  const loaded = findLoadedTools(messages, start, tools);
  const capacity = Math.max(0, maxTools - tools.all.length);
  const unloaded = new Set(
    loaded.length > capacity ? loaded.toSorted((a, b) => b.lastUseIndex - a.lastUseIndex).slice(capacity) : [],
  );
  if (unloaded.size)
    context.addNote(
      'tool_unloaded',
      `The least recently used tools are unloaded, to stay within the limit of ${maxTools}.`,
      '/tools',
    );

  const lateTools: LateTools = new Map();
  for (const entry of loaded) {
    const plan = !unloaded.has(entry) && tools.loadTool(entry.tool);
    if (plan && (loadsToolsLate || restatesTools) && entry.loadedBy)
      lateTools.getOrInsert(entry.loadedBy, []).push(plan.wire);
  }
  return lateTools;
}

/** The deferred and catalog tools that a result lists or the model called, in that order of first occurrence. */
function findLoadedTools(messages: readonly Message[], start: number, tools: ToolSet): LoadedTool[] {
  const deferred = new Map(
    tools.declared.filter((tool) => tool.deferred).map((tool) => [getQualifiedName(tool), tool]),
  );
  const catalogs = new Map(
    tools.declared.flatMap((tool) => (tool.catalog ? [[getQualifiedName(tool), tool.catalog] as const] : [])),
  );
  const loaded = new Map<string, LoadedTool>();
  const recordUse = (name: string, loadedBy: LoadedTool['loadedBy'], lastUseIndex: number): void => {
    const entry = loaded.get(name);
    if (entry) entry.lastUseIndex = lastUseIndex;
    else if (!tools.getByName(name)) {
      const tool =
        deferred.get(name) ??
        catalogs
          .values()
          .map((catalog) => catalog.findTool(name))
          .find(Boolean);
      if (tool) loaded.set(name, { tool, loadedBy, lastUseIndex });
    }
  };

  let openCalls = new Map<string, ToolCall>();
  for (let index = start; index < messages.length; index++) {
    const message = messages[index] as Message;
    if (message.role === 'assistant') {
      openCalls = new Map(getToolCalls(message.content).map((call) => [call.id, call]));
      for (const call of openCalls.values()) recordUse(getQualifiedName(call), call, index);
    } else if (message.role === 'tool') {
      for (const result of message.content) {
        const call = openCalls.get(result.callId);
        const names = result.loadedTools ?? (call && catalogs.get(getQualifiedName(call))?.readResult(result)) ?? [];
        for (const name of names) recordUse(name, call && result, index);
      }
    }
  }
  return [...loaded.values()];
}
