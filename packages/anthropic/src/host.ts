/** Who serves the model. A cloud accepts fewer features than Anthropic's own API. */
export type Host = 'anthropic' | 'bedrock' | 'vertex';

/** Recognizes a cloud's SDK client by its settings, or else the cloud's form of the model id. */
export function detectHost(id: string, client?: object): Host {
  if (client && 'awsRegion' in client) return 'bedrock';
  if (client && 'projectId' in client) return 'vertex';
  // Bedrock ids have the form `us.anthropic.claude-…-v1:0`, and Vertex ids `claude-…@20250929`.
  return /anthropic\.claude|^arn:/.test(id) ? 'bedrock' : id.includes('@') ? 'vertex' : 'anthropic';
}

/** From this API version on, every model rejects `temperature` and `top_p`. */
export const CURRENT_VERSION = '2026-10-21';

/**
 * The API version that accepts `temperature` and `top_p`. The Vertex and Bedrock Runtime clients copy it into the body,
 * where each cloud has its own name for it. The Bedrock Mantle client, which has no `awsSecretKey`, sends the header.
 */
export function getSamplingVersion(client: object = {}): string {
  if ('awsSecretKey' in client) return 'bedrock-2023-05-31';
  return 'projectId' in client ? 'vertex-2023-10-16' : '2023-06-01';
}

/** Compares the date in `version`, which may have a cloud's prefix. */
export const isCurrentVersion = (version: string): boolean => version.replace(/^\D+/, '') >= CURRENT_VERSION;
