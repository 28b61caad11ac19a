// The calls that the client answers, in both directions.
import type { Json, JsonObject, ToolCall } from '@toolwire/core';
import type { WireCall } from '@toolwire/core/adapter';
import { isArray, isObject, omitNullish } from '@toolwire/core/internal';
import type { CallItem, ComputerAction } from './item-types.ts';
import { createNative } from './text-items.ts';

type CallType = CallItem['type'];

interface CallFormat {
  /** The `kind` of the tools whose calls have this item type. */
  readonly kind?: string;
  readonly idPrefix: string;
  /** Whether the item can represent `args`. A past call may have been made to another tool of the same name. */
  canEncode(args: JsonObject): boolean;
}

export const CALL_FORMATS: Readonly<Record<CallType, CallFormat>> = {
  function_call: { idPrefix: 'fc', canEncode: () => true },
  custom_tool_call: { kind: 'text_input', idPrefix: 'ctc', canEncode: ({ input }) => typeof input === 'string' },
  shell_call: { kind: 'openai_shell', idPrefix: 'sh', canEncode: ({ commands }) => isArray(commands) },
  apply_patch_call: { kind: 'openai_apply_patch', idPrefix: 'apc', canEncode: ({ operation }) => isObject(operation) },
  computer_call: {
    kind: 'openai_computer',
    idPrefix: 'cu',
    canEncode: ({ actions }) => isArray(actions) && actions.every(isObject),
  },
  mcp_approval_request: { idPrefix: 'mcpr', canEncode: () => true },
};

/** A shell call in a container is executed by the provider. */
export const isCallItem = (item: { type?: string }): item is CallItem =>
  Object.hasOwn(CALL_FORMATS, String(item.type)) &&
  (item as { environment?: { type: string } }).environment?.type !== 'container_reference';

/** A call whose `arguments` may be JSON text. */
export interface DecodedCall
  extends Pick<ToolCall, 'id' | 'name' | 'namespace' | 'native' | 'approvalRequest' | 'isRemote'> {
  readonly arguments: Json;
}

/** `hasTool` reports whether the request declares a tool. */
export function decodeCall(item: CallItem, hasTool: (name: string, namespace?: string) => boolean): DecodedCall {
  const { type } = item;
  if (type === 'mcp_approval_request') {
    const { id, name, server_label: namespace } = item;
    const approvalRequest = `The provider requires an approval to call ${name} on the MCP server ${namespace}.`;
    return { id, name, namespace, arguments: item.arguments, approvalRequest, isRemote: true };
  }
  const id = item.call_id;
  const fields = { id: item.id, type: type === 'function_call' ? undefined : type, caller: item.caller };
  switch (type) {
    case 'shell_call':
      return {
        id,
        name: 'shell',
        arguments: omitNullish(item.action ?? {}) as JsonObject,
        native: createNative(fields),
      };
    case 'apply_patch_call':
      return {
        id,
        name: 'apply_patch',
        arguments: omitNullish({ operation: item.operation }),
        native: createNative(fields),
      };
    case 'computer_call': {
      const { action, actions = action && [action], pending_safety_checks: checks } = item;
      return {
        id,
        name: 'computer',
        arguments: omitNullish({ actions: actions?.map((entry) => omitNullish(entry)) }) as JsonObject,
        approvalRequest: checks?.map(({ message, code, id }) => message ?? code ?? id).join(' ') || undefined,
        native: createNative({ ...fields, action, pending_safety_checks: checks }),
      };
    }
  }
  const { name } = item;
  // The provider's tool search assigns a namespace to a tool that was declared without one. It only has to be replayed.
  const isImplicit = item.namespace && !hasTool(name, item.namespace) && hasTool(name);
  return {
    id,
    name,
    namespace: isImplicit ? undefined : (item.namespace ?? undefined),
    arguments: type === 'function_call' ? (item.arguments ?? '') : { input: item.input ?? '' },
    native: createNative({ ...fields, namespace: isImplicit ? item.namespace : undefined }),
  };
}

/** The item type for `call`: the one that this provider gave it, or else that of its tool's `kind`. */
export function getCallType({ isRemote, native, kind, arguments: args }: WireCall): CallType {
  if (isRemote) return 'mcp_approval_request';
  if (!kind && !native?.type) return 'function_call';
  const match = Object.entries(CALL_FORMATS).find(([type, format]) =>
    native ? type === native.type : format.kind === kind,
  );
  return match?.[1].canEncode(args) ? (match[0] as CallType) : 'function_call';
}

export function encodeCall(call: ToolCall, type: CallType, id: string | undefined): CallItem {
  const { name, namespace = call.native?.namespace as string | undefined, arguments: args } = call;
  const fields = { ...call.native, id, call_id: call.id };
  switch (type) {
    case 'function_call':
      return {
        type,
        ...(call.native?.type ? { id, call_id: call.id } : fields),
        name,
        namespace,
        arguments: JSON.stringify(args),
      };
    case 'custom_tool_call':
      return { ...fields, type, name, namespace, input: args.input as string };
    case 'shell_call': {
      const { commands, timeout_ms = null, max_output_length = null } = args;
      return { ...fields, type, status: 'completed', action: { commands, timeout_ms, max_output_length } as never };
    }
    case 'apply_patch_call':
      return { ...fields, type, status: 'completed', operation: args.operation as never };
    case 'computer_call': {
      // The preview version of the tool has a single `action`, which is in `native`.
      const actions = call.native?.action ? undefined : (args.actions as ComputerAction[]).map(encodeAction);
      return { pending_safety_checks: [], ...fields, id: id as string, type, status: 'completed', actions };
    }
    case 'mcp_approval_request':
      return { type, id: call.id, server_label: namespace ?? '', name, arguments: JSON.stringify(args) };
  }
}

/** `keys` is optional in every mouse action except `double_click`, where it is nullable. */
const encodeAction = (action: ComputerAction): ComputerAction =>
  action.type === 'double_click' ? { ...action, keys: action.keys ?? null } : action;
