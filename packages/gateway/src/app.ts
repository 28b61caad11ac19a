import { ToolwireError } from '@toolwire/core';
import { formatValue } from '@toolwire/core/internal';
import { Hono, type Context as HonoContext } from 'hono';
import { type IncomingRequest, readBody } from './body.ts';
import { createCompletionHandler } from './complete.ts';
import { countInputTokens } from './count-tokens.ts';
import {
  buildErrorResponseInit,
  createDisconnectError,
  createRequestError,
  toClientError,
  toEncodedError,
} from './errors.ts';
import { createAnthropicFormat } from './formats/anthropic.ts';
import type { Format } from './formats/format.ts';
import { createGeminiFormat } from './formats/gemini.ts';
import { createChatFormat, createResponsesFormat } from './formats/openai.ts';
import { UnsupportedError } from './formats/unsupported.ts';
import type { Guard } from './guards.ts';
import { importRequest } from './import-request.ts';
import { resolveModel } from './models.ts';
import type { GatewayOptions } from './options.ts';
import { createReporter, type Report } from './report.ts';

type Env = { Bindings: IncomingRequest };
type Context = HonoContext<Env>;

const DEFAULT_MAX_BODY_BYTES = 32 * 1024 * 1024;
/** Google's legacy client omits `models/` before a name that contains a slash. */
const GEMINI_ROUTE = /^\/v1(?:alpha|beta)?\/(?:models\/)?(.+):(generateContent|streamGenerateContent)$/;
const ROUTES =
  'POST /v1/chat/completions, /v1/responses, /v1/messages and /v1beta/models/NAME:generateContent, and GET /v1/models ' +
  "and /health. The base URL ends in /v1 for OpenAI's clients, and has no path for Anthropic's and Google's";

function validateOptions(options: GatewayOptions): void {
  if (typeof options?.model !== 'function')
    throw new ToolwireError('config', 'The gateway needs model: a function from a name to a model.');
  for (const name of ['retries', 'bodyLimit'] as const) {
    const value = options[name] ?? 0;
    if (!Number.isInteger(value) || value < 0)
      throw new ToolwireError('config', `${name} must be a non-negative integer; received ${String(value)}.`);
  }
}

/** Creates the routes. `guard` runs on every request except the health check, before the body is read. */
export function createApp(options: GatewayOptions, guard?: Guard): Hono<Env> {
  validateOptions(options);
  const { bodyLimit = DEFAULT_MAX_BODY_BYTES, log } = options;
  const names = options.names?.filter((name) => !name.includes('*')) ?? [];
  const [chat, responses, messages, google] = [
    createChatFormat(),
    createResponsesFormat(),
    createAnthropicFormat(),
    createGeminiFormat(),
  ];
  const complete = createCompletionHandler(options);

  /** Detects the format on routes that several vendors share, and on unknown routes. */
  const detectFormat = ({ req }: Context): Format => {
    if (req.header('anthropic-version')) return messages;
    return req.header('x-goog-api-key') || /^\/v1(alpha|beta)/.test(req.path) ? google : chat;
  };

  const createRoute =
    (serve: (context: Context, format: Format, report: Report) => Response | Promise<Response>, known?: Format) =>
    async (context: Context): Promise<Response> => {
      const format = known ?? detectFormat(context);
      const report = createReporter(format, log);
      try {
        guard?.(context.req);
        return await serve(context, format, report);
      } catch (thrown) {
        const error = context.env.signal.aborted ? createDisconnectError() : toClientError(thrown);
        report(error);
        return Response.json(
          format.encodeError?.(error) ?? format.wire.encodeError(toEncodedError(error)),
          buildErrorResponseInit(error),
        );
      }
    };

  const answer = async (
    { env: caller, req }: Context,
    format: Format,
    report: Report,
    route?: { model: string; stream: boolean },
  ) => {
    const body = await readBody(caller, bodyLimit);
    const { model, stream } = route ?? body;
    if (typeof (stream ?? false) !== 'boolean')
      throw createRequestError(`stream must be true or false; received ${formatValue(stream)}.`);
    return complete({
      format,
      body,
      model,
      stream: stream === true,
      userAgent: req.header('user-agent'),
      caller,
      report,
    });
  };

  const handleGeminiRequest = (context: Context, format: Format, report: Report): Promise<Response> => {
    const [, model = '', method] = GEMINI_ROUTE.exec(context.req.path) ?? [];
    const stream = method === 'streamGenerateContent';
    if (stream && context.req.query('alt') !== 'sse')
      throw new UnsupportedError('a stream without ?alt=sse', 'add that to the URL');
    return answer(context, format, report, { model: model.replace(/%2F/gi, '/').replace(/%3A/gi, ':'), stream }).catch(
      (error) => {
        // After a 404, Gemini CLI repeats the request without a delay or a limit.
        throw error?.kind === 'model_not_found' ? new ToolwireError(error.kind, error.message, { status: 400 }) : error;
      },
    );
  };

  const list = createRoute((_, format) => Response.json(format.encodeModelList(names.map(format.encodeModel), names)));
  const describe = createRoute(({ req }, format) => {
    const name = req.param('name') as string;
    resolveModel(name, options);
    return Response.json(format.encodeModel(name));
  });
  const countTokens = createRoute(async ({ env: caller }, format, report) => {
    const body = await readBody(caller, bodyLimit);
    const { request } = importRequest({ format, body, model: body.model, stream: false, caller, report }, options, []);
    const { count, isEstimate } = await countInputTokens(request);
    return Response.json({ input_tokens: count }, { headers: isEstimate ? { 'x-toolwire-notes': 'estimated' } : {} });
  }, messages);
  const generateContent = createRoute(handleGeminiRequest, google);
  // Codex falls back to POST immediately after a 426, and retries any other status.
  const rejectWebSocket = createRoute(() => {
    throw createRequestError('The gateway does not support WebSocket. Use POST /v1/responses.', 426);
  }, responses);
  const unknown = createRoute(({ req }) => {
    throw createRequestError(
      `There is no route ${req.method} ${formatValue(req.path)}. The gateway serves ${ROUTES}.`,
      404,
    );
  });

  const app = new Hono<Env>()
    .get('/health', () => Response.json({ status: 'ok' }))
    .post('/v1/chat/completions', createRoute(answer, chat))
    .post('/v1/responses', createRoute(answer, responses))
    .get('/v1/responses', (context) => (context.req.header('upgrade') ? rejectWebSocket : unknown)(context))
    .post('/v1/messages', createRoute(answer, messages))
    .post('/v1/messages/count_tokens', countTokens)
    .notFound((context) =>
      (context.req.method === 'POST' && GEMINI_ROUTE.test(context.req.path) ? generateContent : unknown)(context),
    );
  for (const version of ['v1', 'v1beta'])
    app.get(`/${version}/models`, list).get(`/${version}/models/:name{.+}`, describe);
  return app;
}
