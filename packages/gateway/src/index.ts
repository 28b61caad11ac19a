export { gatewayFetch, gatewayHandler } from './handlers.ts';
export type { GatewayOptions, LogEntry } from './options.ts';
