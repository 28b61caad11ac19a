import { configureGlobal } from 'fast-check';

// No test may reach a real account, whatever the developer's shell holds.
const PROVIDER_VARIABLE =
  /^(ANTHROPIC|OPENAI|AZURE|AWS|GOOGLE|GEMINI|MISTRAL|OLLAMA|LLAMA|VLLM|OPENROUTER|GROQ|TOGETHER)/;
for (const name of Object.keys(process.env)) if (PROVIDER_VARIABLE.test(name)) delete process.env[name];

configureGlobal({ seed: Number(process.env.SEED ?? 20270102) });
