export * from '@toolwire/mcp/connect';
