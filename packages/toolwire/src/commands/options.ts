import { Option } from 'commander';

/** The `--config` option, common to all commands. */
export const createConfigOption = (): Option =>
  new Option('-c, --config <file>', 'the file that names your models (default: toolwire.config.yaml or .json)');

/** Collects the values of a repeatable option. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
