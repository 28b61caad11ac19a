export * from '@toolwire/mcp';
