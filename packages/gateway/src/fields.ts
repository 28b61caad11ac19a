import type { Json, JsonObject, Model, Note } from '@toolwire/core';
import { formatValue, getFallbackChain, isArray, isObject } from '@toolwire/core/internal';
import type { Format } from './formats/format.ts';
import { UnsupportedError } from './formats/unsupported.ts';
import { createOmittedToolNote, OMISSION_ADVICE } from './hosted-tools.ts';

const isEmpty = (value: Json): boolean => typeof value === 'object' && !Object.keys(value ?? {}).length;

const getToolName = (tool: Json): string => (isObject(tool) ? String(tool.type ?? Object.keys(tool)[0]) : String(tool));

/** Converts `extra` to options for the providers that support each field. Throws for an unsupported field. */
export function routeFields(
  extra: JsonObject,
  { fields: rules, wire, vendor }: Format,
  model: Model,
  omitsHostedTools: boolean,
  notes: Note[],
): Record<string, JsonObject> {
  const models = getFallbackChain(model);
  const sameWireModels = models.filter((candidate) => candidate.wire.name === wire.name);
  const vendors = models.filter((candidate) => vendor.includes(candidate.provider));
  const otherWireModel = models.find((candidate) => !sameWireModels.includes(candidate));
  const options: Record<string, Record<string, Json>> = {};

  const requireSameWire = (feature: string, advice = ''): readonly Model[] => {
    if (otherWireModel)
      throw new UnsupportedError(
        feature,
        `${otherWireModel.provider}/${otherWireModel.id} does not accept it${advice}`,
      );
    return sameWireModels;
  };

  const restrictToModels = (targetModels: readonly Model[], path: string): readonly Model[] => {
    if (targetModels.length < models.length)
      notes.push({ code: 'setting_changed', path: `/${path}`, message: `${path} is not sent.` });
    return targetModels;
  };

  const rejectIfListed = (path: string): void => {
    if (Object.hasOwn(rules.rejected, path))
      throw new UnsupportedError(formatValue(path), rules.rejected[path] as string, path);
  };

  const getTargetModels = (path: string, value: Json): readonly Model[] => {
    // An empty object can enable a vendor feature with its default options.
    if (isEmpty(value) && !(isObject(value) && rules.native.includes(path))) return [];
    if (rules.ignored?.includes(path) || JSON.stringify(value) === JSON.stringify(rules.neutral?.[path])) return [];
    if (rules.labels.includes(path)) return restrictToModels(vendors, path);
    if (rules.hints.includes(path)) return restrictToModels(sameWireModels, path);
    rejectIfListed(path);
    if (isArray(value)) for (const member of value) if (typeof member === 'string') rejectIfListed(`${path}.${member}`);
    if (rules.native.includes(path))
      return rules.idle?.[path]?.(value) ? restrictToModels(sameWireModels, path) : requireSameWire(formatValue(path));
    if (path !== 'tools' || !isArray(value))
      throw new UnsupportedError(formatValue(path), 'it has no canonical form. Omit it');
    for (const name of value.map(getToolName)) {
      const feature = `the built-in tool ${formatValue(name)}`;
      if (!rules.serverTools?.test(name)) throw new UnsupportedError(feature, 'declare it as a function tool');
      if (omitsHostedTools && otherWireModel) notes.push(createOmittedToolNote(name));
      else requireSameWire(feature, `. ${OMISSION_ADVICE}`);
    }
    return sameWireModels;
  };

  for (const [key, value] of Object.entries(extra)) {
    const isGroup = rules.groups?.includes(key) && isObject(value);
    for (const [member, given] of isGroup ? Object.entries(value) : [[key, value] as const]) {
      for (const { provider } of getTargetModels(isGroup ? `${key}.${member}` : key, given)) {
        options[provider] ??= {};
        options[provider][key] = isGroup ? { ...(options[provider][key] as JsonObject), [member]: given } : given;
      }
    }
  }
  return options;
}
