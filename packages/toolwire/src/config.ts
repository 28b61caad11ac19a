import { fallback, type Model, ToolwireError } from '@toolwire/core';
import { formatValue } from '@toolwire/core/internal';
import { type ConfigEntry, type ModelEntry, readEntries } from './config-entries.ts';
import { createEntryModel } from './config-model.ts';
import { model } from './model.ts';

/** The models that a config file defines. */
export interface Config {
  /** The file that was read, if there was one. */
  readonly path: string | undefined;
  readonly names: readonly string[];
  readonly entries: Readonly<Record<string, ConfigEntry>>;
  /** Resolves a name from the config file, or else a model spec. */
  model(nameOrSpec: string): Model;
}

const DEFAULT_FILES = ['toolwire.config.yaml', 'toolwire.config.yml', 'toolwire.config.json'];

/**
 * Reads a config file: `path`, or else `toolwire.config.yaml` or `.json` in the working directory.
 * If neither exists, the config is empty. Requires a file system.
 */
export async function loadConfig(path?: string): Promise<Config> {
  const { filterExistingFiles, readData } = await import('@toolwire/files');
  const [found, secondConfigPath] = path === undefined ? filterExistingFiles(DEFAULT_FILES) : [path];
  if (secondConfigPath)
    throw new ToolwireError(
      'config',
      `Both ${found} and ${secondConfigPath} exist. Remove one, or name one with --config.`,
    );
  const file = found === undefined ? undefined : await readData(found);
  const entries = file ? readEntries(file) : {};
  const names = Object.keys(entries);
  const chains = new Map<string, readonly Model[]>();

  /** Resolves a name to its distinct models, in fallback order. */
  function resolveChain(name: string, trail: readonly string[]): readonly Model[] {
    const entry = Object.hasOwn(entries, name) ? entries[name] : undefined;
    if (!entry || !file) return [fromSpec(name)];
    const known = chains.get(name);
    if (known) return known;
    const withLocation = <T>(keys: readonly (string | number)[], make: () => T): T => {
      try {
        return make();
      } catch (error) {
        throw error instanceof ToolwireError ? file.error(['models', name, ...keys], error.message) : error;
      }
    };
    const chain = entry.fallback?.flatMap((member, index) => {
      const route = [...trail, name];
      if (!Object.hasOwn(entries, member)) return withLocation(['fallback', index], () => fromSpec(member));
      if (!route.includes(member)) return resolveChain(member, route);
      const cycle = [...route.slice(route.indexOf(member)), member].join(' → ');
      throw file.error(['models', name, 'fallback', index], `These fallbacks form a cycle: ${cycle}. Remove one.`);
    }) ?? [withLocation([], () => createEntryModel(name, entry as ModelEntry))];
    const distinct = [...new Set(chain)];
    chains.set(name, distinct);
    return distinct;
  }

  function fromSpec(spec: string): Model {
    if (!file || String(spec).includes('/')) return model(spec);
    const known = names.length ? `one of ${names.join(', ')}, or ` : '';
    throw new ToolwireError('config', `No model is named ${formatValue(spec)}. Use ${known}a spec: provider/model-id.`);
  }

  for (const name of names) resolveChain(name, []);
  return {
    path: found,
    names,
    entries,
    model(nameOrSpec) {
      const chain = resolveChain(nameOrSpec, []);
      return chain.length === 1 ? (chain[0] as Model) : fallback(chain);
    },
  };
}
