import type { Client } from '@modelcontextprotocol/client';
import type { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import type { AnyTool } from '@toolwire/core';
import type { McpClient, McpTool } from '@toolwire/mcp';
import type { Fits } from './fits.ts';

export type Checks = [Fits<Client, McpClient>, Fits<OlderClient, McpClient>, Fits<McpTool, AnyTool>];
