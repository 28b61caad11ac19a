import { compile, type JsonObject, type Message, type Model, type Note, ToolwireError } from '@toolwire/core';
import { getParts } from '@toolwire/core/adapter';
import { formatValue, isObject, omitNullish } from '@toolwire/core/internal';
import { escapeMultilineText, printable, readData } from '@toolwire/files';
import { type Config, loadConfig } from './config.ts';
import { markIntegers, unmarkIntegers } from './integers.ts';
import { model } from './model.ts';

export interface TranslateOptions {
  readonly from: string;
  readonly to: string;
  readonly config?: string;
  readonly json?: boolean;
}

/** Prints a request file as the body for another model, and the notes on standard error. */
export async function translateFile(path: string, options: TranslateOptions): Promise<void> {
  const config = await loadConfig(options.config);
  const target = resolveTarget(options.to, config);
  const file = await readData(path);
  const request = file.value;
  if (!isObject(request)) throw file.error([], 'A request body must be an object, as in { "messages": [] }.');
  const source = resolveSource(options.from, request, config);

  let result: ReturnType<typeof convertRequest>;
  try {
    result = convertRequest(markIntegers(file) as JsonObject, source, target);
  } catch (error) {
    throw error instanceof ToolwireError ? new ToolwireError(error.kind, `${file.name}: ${error.message}`) : error;
  }
  process.stdout.write(`${escapeMultilineText(unmarkIntegers(file.stringify(options.json ? result : result.body)))}\n`);
  if (options.json) return;
  for (const { code, path, message } of result.notes)
    process.stderr.write(`${printable(`${code}${path ? ` at ${path}` : ''}: ${message}`)}\n`);
}

function resolveTarget(to: string, config: Config): Model {
  if (config.names.includes(to) || to.includes('/')) return config.model(to);
  const names = config.names.length ? `, or one of the config's names: ${config.names.join(', ')}` : '';
  throw new ToolwireError(
    'config',
    `--to ${formatValue(to)} names no model, and the body depends on the model. ` +
      `Write provider/model-id, as in --to openai/gpt-6.2-sol or --to anthropic/claude-sonnet-5-6${names}.`,
  );
}

/** Resolves `from` to a model whose wire decodes the request, and whose provider issued its signatures. */
function resolveSource(from: string, request: JsonObject, config: Config): Model {
  if (config.names.includes(from) || from.includes('/')) return config.model(from);
  // `openai` can mean either of OpenAI's two formats.
  const provider = from.toLowerCase() === 'openai' && 'messages' in request ? 'openai-chat' : from;
  // No request is sent, but `compatible` requires a `baseURL`.
  return model(`${provider}/unknown`, provider === 'compatible' ? { baseURL: 'http://localhost' } : {});
}

function convertRequest(request: JsonObject, source: Model, target: Model) {
  const { extra, notes: imported, ...decoded } = source.wire.decodeRequest(request);
  // `decodeRequest` ignores `stream`, which the transport sets. A translated file must preserve it.
  const own = {
    ...extra,
    ...(request.stream === true && omitNullish({ stream: true, stream_options: request.stream_options })),
  };
  const isSame = source.provider === target.provider;
  const { url, body, notes } = compile({
    ...decoded,
    model: target,
    providerOptions: isSame ? { [target.provider]: own as JsonObject } : undefined,
  });
  // Gemini can resolve URIs of its own Files API.
  const noted = imported.filter(({ field }) => field !== 'fileUri' || target.provider !== 'gemini');
  const dropped = (isSame ? [] : describeProviderData(own, decoded.messages)).map(
    (feature): Note => ({
      code: 'not_imported',
      message: `${feature} not carried from ${source.provider} to ${target.provider}.`,
    }),
  );
  return { url, body, notes: [...noted, ...dropped, ...notes] };
}

/** Describes each provider-specific field and part, as a sentence prefix. */
function describeProviderData(fields: object, messages: readonly Message[]): string[] {
  const kinds = messages
    .flatMap((message) => (message.role === 'assistant' ? getParts(message.content) : []))
    .flatMap((part) => (part.type === 'opaque' ? formatValue(part.value.type ?? Object.keys(part.value)[0]) : []));
  return [
    ...Object.entries(fields).map(([key, value]) =>
      key === 'tools' ? `The built-in tools ${formatValue(value)} are` : `The field ${formatValue(key)} is`,
    ),
    ...Array.from(new Set(kinds), (kind) => `The history's ${kind} parts are`),
  ];
}
