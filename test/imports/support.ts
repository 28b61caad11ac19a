import { compile, model } from 'toolwire';

export const CHAT = 'openai-chat/gpt-4o';
export const RESPONSES = 'openai/gpt-6.2-sol';
export const CLAUDE = 'anthropic/claude-sonnet-5-6';
export const GEMINI = 'gemini/gemini-3.8-flash';
export const MISTRAL = 'mistral/mistral-large-latest';
export const OLLAMA = 'ollama/qwen3';

export type Raw = ReturnType<typeof JSON.parse>;

export const importBody = (spec: string, body: object) => model(spec).wire.decodeRequest(body);
export const compileBody = (spec: string, imported) => compile({ ...imported, model: model(spec) }).body as Raw;
export const ask = { role: 'user', content: 'Tide at Brest?' };
export const createText = (value: string, more = {}) => ({ type: 'text', text: value, ...more });
export const schema = { type: 'object', properties: { port: { type: 'string' } } };
export const cache_control = { type: 'ephemeral' };
export const upload = 'https://generativelanguage.googleapis.com/v1beta/files/a';
export const url = 'https://example.com/a.png';
