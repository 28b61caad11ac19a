import type { Command } from 'commander';
import type { CheckOptions } from '../check/run.ts';
import { collect, createConfigOption } from './options.ts';

const HELP = `
The file may hold tools in toolwire's, OpenAI's, Anthropic's or Gemini's shape, a whole request,
or an MCP tools/list result. No key is needed, and nothing is sent to a model.
The exit code is 1 only where a tool cannot be sent.

Examples:
  toolwire check tools.yaml
  toolwire check src/tools.ts --strict --model anthropic --model openai/gpt-6-luna
  toolwire check --mcp "node my-server.js" --json`;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('show how each tool reaches each provider: as written, adapted, or not at all')
    .argument('[file]', 'JSON, YAML, or a module that exports tools; - is standard input')
    .option('--mcp <command or URL>', 'check the tools of a live MCP server instead')
    .option(
      '-m, --model <model>',
      "a provider, a spec or a name from the config; may be repeated (default: the config's models, or else one of each provider)",
      collect,
    )
    .option('--strict', 'ask for strict mode, for every tool that does not set it itself')
    .option('--json', 'print the report as JSON')
    .addOption(createConfigOption())
    .addHelpText('after', HELP)
    .action(async (file: string | undefined, options: CheckOptions, command: Command) => {
      const source = file ?? options.mcp;
      if (!source || (file && options.mcp !== undefined)) command.error('error: give either a file of tools or --mcp');
      const { runCheck } = await import('../check/run.ts');
      if (!(await runCheck(source, options))) process.exitCode = 1;
    });
}
