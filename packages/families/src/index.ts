export { llamaFormats } from './llama-formats.ts';
export { markerFormat } from './marker-format.ts';
export { FAMILIES, LLAMA_3, TEMPLATES } from './profiles.ts';
