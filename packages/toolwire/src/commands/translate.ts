import type { Command } from 'commander';
import type { TranslateOptions } from '../translate.ts';
import { createConfigOption } from './options.ts';

const HELP = `
The new body goes to standard output, and a note of each change to standard error.
No key is needed, and nothing is sent.

Examples:
  toolwire translate request.json --from openai --to anthropic/claude-sonnet-5-6
  cat request.json | toolwire translate --from anthropic --to ollama/llama3.3`;

export function addTranslate(program: Command): void {
  program
    .command('translate')
    .description("rewrite one provider's request body for another model")
    .argument('[file]', 'the request body, as JSON or YAML (default: standard input)')
    .requiredOption(
      '--from <wire>',
      'openai, openai-chat, anthropic, gemini, mistral, ollama or bedrock; or a spec or a name',
    )
    .requiredOption('--to <model>', 'provider/model-id, or a name from the config')
    .option('--json', 'print { url, body, notes } on standard output instead')
    .addOption(createConfigOption())
    .addHelpText('after', HELP)
    .action(async (file: string | undefined, options: TranslateOptions, command: Command) => {
      if (file === undefined && process.stdin.isTTY) command.error('error: give a file, or pipe a request in');
      const { translateFile } = await import('../translate.ts');
      await translateFile(file ?? '-', options);
    });
}
