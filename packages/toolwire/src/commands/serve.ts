import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError } from 'commander';
import { createConfigOption } from './options.ts';

const TOKEN_VARIABLE = 'TOOLWIRE_GATEWAY_TOKEN';
const MIB = 1024 * 1024;
const MAX_YOUNG_GENERATION_BYTES = 8 * MIB;
const HELP = `
A request's model is a name from the config file or, with no file, a spec such as anthropic/claude-sonnet-5-6.
Providers' keys come from their usual variables. If ${TOKEN_VARIABLE} is set, callers must send it as their API key.`;

interface Flags {
  readonly config?: string;
  readonly host: string;
  readonly port: number;
  readonly grace: number;
  readonly bodyLimit: number;
  readonly quiet?: boolean;
}

const createIntegerParser =
  (minimum: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= minimum && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${minimum} to ${most}.`);
  };

/** `toolwire serve`. */
export function addServe(program: Command): void {
  program
    .command('serve')
    .description('let OpenAI, Anthropic and Gemini clients reach any model')
    .addOption(createConfigOption())
    .option('-p, --port <number>', 'the port, or 0 for any free one', createIntegerParser(0, 65_535), 8787)
    .option('--host <address>', `the address to listen on; any but loopback needs ${TOKEN_VARIABLE}`, '127.0.0.1')
    .option('--grace <seconds>', 'how long requests may go on after SIGTERM', createIntegerParser(0, 86_400), 30)
    .option('--body-limit <MiB>', 'the largest request body', createIntegerParser(1, 256), 32)
    .option('-q, --quiet', 'log no requests')
    .addHelpText('after', HELP)
    .action(run);
}

/**
 * By default, V8 grows both heap generations to several times the live size of the open streams. The young one must still
 * grow beyond its initial size, at which garbage collection takes a fifth of the CPU time.
 */
function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=30');
  new PerformanceObserver((_, observer) => {
    const youngSpace = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    if (youngSpace && youngSpace.space_size < MAX_YOUNG_GENERATION_BYTES) return;
    setFlagsFromString('--semi-space-growth-factor=1');
    observer.disconnect();
  }).observe({ type: 'gc' });
}

async function run({ config: path, host, port, grace, bodyLimit, quiet }: Flags): Promise<void> {
  const [{ ToolwireError }, { serve }, { escapeMultilineText }, { loadConfig }] = await Promise.all([
    import('@toolwire/core'),
    import('@toolwire/gateway/node'),
    import('@toolwire/files'),
    import('../config.ts'),
  ]);
  const config = await loadConfig(path);
  const names = config.path === undefined ? undefined : config.names;
  if (names?.length === 0)
    throw new ToolwireError('config', `${config.path} names no model, so there is none to serve.`);

  const token = process.env[TOKEN_VARIABLE];
  limitHeapGrowth();
  /** A fallback list omits hosted tools if one of its entries does. */
  const omitHostedTools = (name: string): boolean => {
    const entry = config.names.includes(name) ? config.entries[name] : undefined;
    return entry?.omitHostedTools ?? entry?.fallback?.some(omitHostedTools) ?? false;
  };
  const server = await serve({
    model: config.model,
    omitHostedTools,
    names,
    host,
    port,
    bodyLimit: bodyLimit * MIB,
    token,
    log: quiet ? undefined : (entry) => console.log(JSON.stringify({ time: new Date(), ...entry })),
  }).catch((error) => {
    if (error.code === 'EADDRINUSE')
      throw new ToolwireError('config', `Port ${port} is in use. Choose another with --port.`);
    throw error instanceof ToolwireError
      ? new ToolwireError('config', `${error.message} Set ${TOKEN_VARIABLE}.`)
      : error;
  });

  // The first signal starts a graceful shutdown. A second has no listener, so it terminates the process.
  const drainServer = (): void => {
    process.off('SIGTERM', drainServer).off('SIGINT', drainServer);
    console.error('Finishing the requests in flight.');
    void server.close(grace * 1000);
  };
  process.on('SIGTERM', drainServer).on('SIGINT', drainServer);
  const served = names ? `${names.join(', ')} from ${config.path}` : 'any provider/model-id';
  const bases = `The base URL is ${server.url}/v1 for OpenAI's clients, and ${server.url} for Anthropic's and Google's.`;
  const key = token === undefined ? 'Any API key will do.' : `The API key is the value of ${TOKEN_VARIABLE}.`;
  console.error(escapeMultilineText(`Serving ${served} at ${server.url}\n${bases}\n${key}`));
}
