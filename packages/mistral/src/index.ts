export { createConverter, type MistralSdkTypes } from './converter.ts';
export { mistral } from './provider.ts';
export { mistralWire } from './wire.ts';
