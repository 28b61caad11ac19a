export * from '@toolwire/otel';
