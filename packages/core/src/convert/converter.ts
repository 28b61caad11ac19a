import { adaptRequest, type Plan } from '../adapt/plan.ts';
import { createDecodeError, decodeResponseBody } from '../http/decode.ts';
import { createReplyBuilder, restorePartialReply, restoreReply } from '../restore/reply.ts';
import { createInvalidRequestError, ToolwireError } from '../types/errors.ts';
import type { Message } from '../types/messages.ts';
import { formatModelSpec, type Model } from '../types/model.ts';
import type { Reply } from '../types/reply.ts';
import type { ReplyBuilder } from '../types/reply-builder.ts';
import type { Request } from '../types/request.ts';
import type { AnyTool } from '../types/tool.ts';
import { formatValue, type Json, type JsonObject, omitNullish } from '../util/json.ts';
import { stringifyParsedJson } from '../util/json-parse.ts';
import { validateRequestOptions } from '../validation/options.ts';
import { validateRequest } from '../validation/request.ts';
import type { Converter, ConverterRequest, SdkFormat, SdkTypes } from './types.ts';

/** Completes a request of which only the tools or the results are used. It is never sent. */
const PLACEHOLDER: Message = { role: 'user', content: '.' };

/** Creates the converter for the SDK that `format` describes. `source` is a model id, or a model on that wire. */
export function createSdkConverter<Sdk extends SdkTypes, T extends AnyTool>(
  format: SdkFormat,
  source: string | Model,
  tools: readonly T[],
): Converter<Sdk, T> {
  const model = typeof source === 'string' ? format.createModel(source) : source;
  if (model?.wire?.name !== format.wireName)
    throw new ToolwireError(
      'config',
      `This converter needs a model id, or a model on the ${format.wireName} wire; received ${formatValue(model?.wire?.name ?? source)}.`,
    );
  const { turnsField, systemField, choiceField = 'tool_choice', toSdkValue = (value) => value } = format;
  const { getToolFields = (body) => body } = format;
  /** Whether a request was encoded whose reply cannot be checked against the tools alone. */
  let needsRequest = false;

  const createPlan = ({ stream, ...settings }: Partial<ConverterRequest> = {}, target = model): Plan => {
    const request: Request = { ...settings, messages: settings.messages ?? [PLACEHOLDER], model: target, tools };
    validateRequestOptions(request);
    validateRequest(request);
    const plan = adaptRequest(request, target, { stream: stream === true, workarounds: [] });
    if (stream && !plan.stream)
      throw createInvalidRequestError(`${formatModelSpec(model)} cannot stream a request with tools.`);
    needsRequest ||=
      !plan.choice.permitsUnloaded || plan.choice.forced || !plan.parallelCalls || !!(plan.output || request.strict);
    return plan;
  };
  const getBody = (plan: Plan): JsonObject => JSON.parse(plan.body);

  const createDecodingPlan = (request: Partial<ConverterRequest> | undefined): Plan => {
    if (request || !needsRequest) return createPlan(request);
    throw createInvalidRequestError(
      'Pass the request as the second argument, so that the reply is checked against its toolChoice, parallelCalls, strict and output.',
    );
  };
  const toWireText = (value: unknown): string =>
    typeof value === 'string' ? value : stringifyParsedJson(format.fromSdkValue?.(value) ?? value ?? null);

  const finishReply = (plan: Plan, builder: ReplyBuilder): Reply => {
    const reply = restoreReply(plan, builder);
    const { origin } = reply.message;
    if (plan.messages[0] !== PLACEHOLDER || !origin) return reply;
    // The actual prefix is unknown, as it is for an imported message.
    return { ...reply, message: { ...reply.message, origin: omitNullish({ ...origin, prefix: undefined }) } };
  };

  const converter: Converter<SdkTypes> = {
    encodeTools: () => toSdkValue(getToolFields(getBody(createPlan())).tools ?? []) as unknown[],

    encodeToolChoice(toolChoice) {
      const plan = createPlan({ toolChoice });
      if (plan.notes.some(({ code }) => code === 'choice_emulated'))
        throw createInvalidRequestError(
          `${formatModelSpec(model)} does not support the toolChoice ${formatValue(toolChoice)}. Pass it to encodeRequest, which emulates it.`,
        );
      return toSdkValue(getToolFields(getBody(plan))[choiceField]);
    },

    encodeMessages(messages) {
      const body = getBody(createPlan({ messages }));
      const system = systemField && { [systemField]: body[systemField] };
      return toSdkValue(omitNullish({ ...system, [turnsField]: body[turnsField] })) as object;
    },

    encodeResults({ message }, results) {
      const content = 'role' in results ? results.content : results;
      // The caller keeps the vendor's own assistant turn, so it must not be split.
      const target = { ...model, profile: { ...model.profile, parallelHistory: true, restatesTools: false } };
      const plan = createPlan({ messages: [PLACEHOLDER, message, { role: 'tool', content }] }, target);
      const { system, messages } = plan.history;
      const replyEnd = messages.findIndex(({ role }) => role === 'assistant') + 1;
      const head = {
        model: model.id,
        system,
        messages: messages.slice(0, replyEnd),
        tools: [],
        lateTools: [],
        cache: false,
        stream: false,
      };
      const headTurns = (model.wire.encodeRequest(head, plan.profile) as JsonObject)[turnsField] as Json[];
      return toSdkValue((getBody(plan)[turnsField] as Json[]).slice(headTurns.length)) as unknown[];
    },

    encodeRequest(request: ConverterRequest): never {
      const body = getBody(createPlan({ ...request, messages: request?.messages ?? [] }));
      return (format.toSdkRequest?.(body, model) ?? toSdkValue(body)) as never;
    },

    encodeHeaders(request) {
      const plan = createPlan(request);
      return { ...plan.headers, ...format.getHeaders?.(getBody(plan)) };
    },

    decodeResponse(response, request) {
      const plan = createDecodingPlan(request);
      const builder = createReplyBuilder(plan);
      decodeResponseBody(toWireText(response), model, builder);
      return finishReply(plan, builder) as never;
    },

    async decodeStream(events, request) {
      const plan = createDecodingPlan(request);
      const builder = createReplyBuilder(plan);
      const decodeEvent = model.wire.decodeStream(builder);
      for await (const event of events) {
        try {
          decodeEvent(toWireText(event));
        } catch (error) {
          throw createDecodeError(error, model, event);
        }
      }
      // The SDKs' iterators end without an error when a stream is truncated.
      if (builder.ended || builder.stop) return finishReply(plan, builder) as never;
      throw new ToolwireError('incomplete_stream', 'The stream ended before the reply was complete.', {
        reply: restorePartialReply(plan, builder),
      });
    },
  };
  return converter as unknown as Converter<Sdk, T>;
}
