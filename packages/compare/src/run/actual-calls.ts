import type { JsonObject, Reply } from '@toolwire/core';
import { getToolCalls } from '@toolwire/core/adapter';
import { getQualifiedName, isObject, omitNullish } from '@toolwire/core/internal';
import type { ActualCall } from '../score/failure.ts';

/** Returns all calls of a reply in order, including rejected calls, with repaired arguments. */
export function getRepairedCalls({ message, rejected }: Reply): ActualCall[] {
  const rejections = new Map(
    rejected.map(({ call, cause, reason, problem }) => [call.id, omitNullish({ cause, reason, problem })]),
  );
  return getToolCalls(message.content).map(({ id, name, namespace, arguments: args, raw }) =>
    omitNullish({ tool: getQualifiedName({ name, namespace }), arguments: args, raw, rejected: rejections.get(id) }),
  );
}

/** Returns all calls of a reply in order, with the model's original arguments: neither repaired nor validated. */
export function getOriginalCalls({ message, notes }: Reply, getOriginalName: (name: string) => string): ActualCall[] {
  return getToolCalls(message.content).map(({ id, name, arguments: args, raw }) => {
    const repair = notes.find(({ path, written }) => written !== undefined && `${path}/`.startsWith(`/calls/${id}/`));
    const original = raw ?? repair?.written ?? (args as JsonObject);
    const tool = getOriginalName(name);
    return isObject(original) ? { tool, arguments: original } : { tool, arguments: {}, raw: String(original) };
  });
}
