import { parseArgs } from 'node:util';
import { type Model, model } from 'toolwire';

const USAGE = `Name the model to test: pnpm test:live <provider/model-id> [base URL] [options]

  pnpm test:live ollama/llama3.3
  pnpm test:live llamacpp/llama-3.3-70b http://127.0.0.1:8080/v1

  --rounds <n>      calls for each strict tool, whole and streamed (default 1)
  --profile <json>  rules to override, such as '{"choices":["required"]}'

The requests are real, and a hosted model bills them. Without a base URL, the provider's own address and key
variable are used. With one, only TOOLWIRE_LIVE_KEY is sent.`;

function readArguments(): { target: Model; rounds: number } {
  const { values, positionals } = parseArgs({
    args: process.argv.slice(2).filter((argument) => argument !== '--'),
    options: { rounds: { type: 'string', default: '1' }, profile: { type: 'string', default: '{}' } },
    allowPositionals: true,
  });
  const [spec, baseURL] = positionals;
  if (!spec) throw new Error('No model was named.');
  if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds must be a whole number of at least 1.');
  const apiKey = baseURL ? process.env.TOOLWIRE_LIVE_KEY || 'none' : undefined;
  return {
    target: model(spec, { baseURL, apiKey, profile: JSON.parse(values.profile) }),
    rounds: Number(values.rounds),
  };
}

/** The model that the command line names. Without one, it prints the usage and exits. */
export function readTarget(): { target: Model; rounds: number } {
  try {
    return readArguments();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${USAGE}`);
    process.exit(2);
  }
}
