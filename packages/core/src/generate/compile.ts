import { adaptRequest } from '../adapt/plan.ts';
import { decodeResponseBody } from '../http/decode.ts';
import { createReplyBuilder, restoreReply } from '../restore/reply.ts';
import type { Note, Reply } from '../types/reply.ts';
import type { Request } from '../types/request.ts';
import type { AnyTool, InputOf, Schema } from '../types/tool.ts';
import type { JsonObject } from '../util/json.ts';
import { stringifyParsedJson } from '../util/json-parse.ts';
import { validateRequestOptions } from '../validation/options.ts';
import { validateRequest } from '../validation/request.ts';

/** An encoded request, and the decoder for its response. It contains no API key. */
export interface Compiled<T extends AnyTool = AnyTool, Output = unknown> {
  readonly url: string;
  /** The headers that this request needs in addition to the provider's usual ones, such as beta flags. */
  readonly headers: Readonly<Record<string, string>>;
  /** Plain JSON. It is a copy, which the caller may modify. */
  readonly body: JsonObject;
  readonly notes: readonly Note[];
  /** Decodes a non-streaming response. Prefer passing the text: `JSON.parse` rounds unsafe integers. */
  decode(responseBody: unknown): Reply<T, Output>;
}

/** Adapts and encodes a request for its model, without sending it. Pure and synchronous. */
export function compile<T extends AnyTool = AnyTool, Output extends Schema = Schema>(
  request: Request<T, Output>,
): Compiled<T, InputOf<Output, unknown>> {
  validateRequestOptions(request);
  validateRequest(request);
  const { model } = request;
  const plan = adaptRequest(request, model, { stream: false, workarounds: [] });
  return {
    url: model.connection.getUrl(plan.path),
    headers: plan.headers ?? {},
    body: JSON.parse(plan.body),
    notes: plan.notes,
    decode(responseBody) {
      const builder = createReplyBuilder(plan);
      decodeResponseBody(
        typeof responseBody === 'string' ? responseBody : stringifyParsedJson(responseBody),
        model,
        builder,
      );
      return restoreReply(plan, builder) as Reply<T, InputOf<Output, unknown>>;
    },
  };
}
