export type { BedrockClient } from './client.ts';
export { type BedrockSdkTypes, createConverter } from './converter.ts';
export { EVENT_STREAM_TYPE, encodeEventFrames } from './event-stream.ts';
export type { BedrockProfile } from './profile.ts';
export { type BedrockOptions, bedrock } from './provider.ts';
export type { AwsCredentials, CredentialSource } from './signing.ts';
export { bedrockWire } from './wire.ts';
