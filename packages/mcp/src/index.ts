export type { McpAnnotations, McpClient, McpProgress } from './client.ts';
export { type McpOptions, type McpTool, type McpToolInfo, mcpTools } from './tools.ts';
