import type { JsonObject } from '@toolwire/core';
import type { HostedToolType, WireRequest, WireTool } from '@toolwire/core/adapter';
import { isArray, isObject } from '@toolwire/core/internal';
import type { AnthropicProfile } from './profile.ts';
import { COMPUTER_TOOLSET, HOSTED_TYPES, isComputerKind } from './tool-types.ts';
import type { ToolDeclaration } from './types.ts';

/** The `tools` of a request. In the reference form, loaded tools are appended as deferred, which no signature covers. */
export function encodeTools({ tools, lateTools }: WireRequest, profile: AnthropicProfile): ToolDeclaration[] {
  const declarations = tools.map((tool) => encodeTool(tool, profile));
  if (profile.lateToolForm === 'inline') return declarations;
  // The API rejects a request in which every tool is deferred.
  const defer_loading = tools.length > 0 || undefined;
  return [
    ...declarations,
    ...lateTools.map((tool) => ({ ...encodeTool(tool, profile), defer_loading }) as ToolDeclaration),
  ];
}

export function encodeTool(tool: WireTool, profile: AnthropicProfile): ToolDeclaration {
  const { name, description, parameters, strict, kind, providerOptions } = tool;
  const declaration = kind
    ? encodeVendorTool(tool, profile)
    : { name, description, input_schema: parameters, strict: strict || undefined };
  return (providerOptions ? { ...declaration, ...providerOptions } : declaration) as ToolDeclaration;
}

function encodeVendorTool(
  { name, kind, isHosted, config = {}, providerOptions }: WireTool,
  profile: AnthropicProfile,
): object {
  if (isComputerKind(kind))
    return profile.computerTool === COMPUTER_TOOLSET
      ? { type: COMPUTER_TOOLSET }
      : { type: profile.computerTool, name, ...config };
  if (!isHosted) return { type: kind, name, ...config };
  // By default, the web tools of 2026 run inside the code sandbox, which the user has not declared.
  const isDirect = profile.hostedToolYear === 2026 && kind !== 'code_execution' && !providerOptions?.type;
  return {
    type: HOSTED_TYPES[profile.hostedToolYear][kind as HostedToolType],
    name,
    allowed_callers: isDirect ? ['direct'] : undefined,
    allowed_domains: config.allowedDomains,
    blocked_domains: config.blockedDomains,
    max_uses: config.maxUses,
    user_location: config.userLocation && { type: 'approximate', ...(config.userLocation as JsonObject) },
  };
}

/** The beta flags of the tool and context edit types that need one. */
const BETA_BY_TYPE = new Map<unknown, string>([
  ['computer_20250124', 'computer-use-2025-01-24'],
  ['computer_20251124', 'computer-use-2025-11-24'],
  ['web_search_20260209', 'code-execution-web-tools-2026-02-09'],
  ['web_fetch_20260209', 'code-execution-web-tools-2026-02-09'],
  ['code_execution_20250522', 'code-execution-2025-05-22'],
  ['advisor_20260301', 'advisor-tool-2026-03-01'],
  ['mcp_toolset', 'mcp-client-2026-11-21'],
  ['compact_20260112', 'compact-2026-01-12'],
  ['clear_tool_uses_20250919', 'context-management-2025-06-27'],
  ['clear_thinking_20251015', 'context-management-2025-06-27'],
]);

export function getHeaders(request: WireRequest, profile: AnthropicProfile): Record<string, string> | undefined {
  const { tools, lateTools, providerOptions } = request;
  const vendorTools = [...tools, ...lateTools].filter(({ kind }) => kind).map((tool) => encodeTool(tool, profile));
  const { tools: optionTools, context_management: management } = (!profile.hasOwnBetas && providerOptions) || {};
  const optionEntries = [optionTools, isObject(management) && management.edits].filter(isArray).flat();
  const betas = new Set(
    [...vendorTools, ...optionEntries].flatMap((entry) => BETA_BY_TYPE.get(Object(entry).type) ?? []),
  );
  if (lateTools.length && profile.lateToolForm === 'inline') betas.add('inline-tools-2026-09-15');
  return betas.size ? { 'anthropic-beta': [...betas].join(',') } : undefined;
}
