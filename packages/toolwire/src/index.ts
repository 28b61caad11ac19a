export { estimateCost } from '@toolwire/compare/cost';
export { type Config, loadConfig } from './config.ts';
export type { ConfigEntry } from './config-entries.ts';
export * from './web.ts';
