/**
 * What is measured. `driver` is the module that uses the library, and `imports` what an application imports from
 * each package in order to use one wire.
 */
export const LIBRARIES = {
  floor: { title: 'Bare fetch', driver: './floor.mjs' },
  toolwire: {
    title: 'toolwire',
    driver: './toolwire.mjs',
    imports: (wire) => ({
      '@toolwire/core': 'generate, stream, run, tool',
      ...{ 'openai-chat': { '@toolwire/openai': 'openaiChat' }, anthropic: { '@toolwire/anthropic': 'anthropic' } }[
        wire
      ],
    }),
  },
  'ai-sdk': {
    title: 'AI SDK',
    isPeer: true,
    driver: '../../peers/ai-sdk.mjs',
    imports: (wire) => ({
      ai: 'generateText, streamText, tool, jsonSchema',
      ...{
        'openai-chat': { '@ai-sdk/openai': 'createOpenAI' },
        anthropic: { '@ai-sdk/anthropic': 'createAnthropic' },
      }[wire],
    }),
  },
  langchain: {
    title: 'LangChain.js',
    isPeer: true,
    driver: '../../peers/langchain.mjs',
    imports: (wire) => ({
      '@langchain/core/tools': 'tool',
      ...{
        'openai-chat': { '@langchain/openai': 'ChatOpenAI' },
        anthropic: { '@langchain/anthropic': 'ChatAnthropic' },
      }[wire],
    }),
  },
  'pi-ai': {
    title: 'pi-ai',
    isPeer: true,
    driver: '../../peers/pi-ai.mjs',
    imports: (wire) => ({
      '@earendil-works/pi-ai': 'normalizeContext, validateToolCall',
      [`@earendil-works/pi-ai/api/${wire === 'anthropic' ? 'anthropic-messages' : 'openai-completions'}`]: 'stream',
    }),
  },
};
