import { type Attributes, type Span, SpanKind, SpanStatusCode, type Tracer, trace } from '@opentelemetry/api';
import { type Hooks, ToolwireError } from '@toolwire/core';
import { getText } from '@toolwire/core/adapter';
import { getErrorMessage } from '@toolwire/core/internal';
import { getFinishReason, getModelAttributes, getRequestAttributes, getUsageAttributes } from './attributes.ts';
import { convertMessage, convertResult } from './content.ts';

/** Options for `tracing`. */
export interface TracingOptions {
  /** Defaults to the tracer `toolwire` of the global provider. */
  readonly tracer?: Tracer;
  /** Names the span of a run. */
  readonly agentName?: string;
  /** Also records messages, arguments, results and the text of errors, which can quote them. Off by default. */
  readonly captureContent?: boolean;
}

interface Operation<Result> {
  readonly name: string;
  readonly subject: string | undefined;
  readonly kind?: SpanKind;
  readonly attributes: Attributes;
  /** Returns the input attributes, which are recorded only with `captureContent`. */
  getContent?(): Attributes;
  recordResult(span: Span, result: Result): void;
}

/** Returns hooks that create an OpenTelemetry span, following the GenAI conventions, for each run, model request and tool call. */
export function tracing({
  tracer = trace.getTracer('toolwire'),
  agentName,
  captureContent,
}: TracingOptions = {}): Hooks {
  const recordContent = (span: Span, content: (() => Attributes) | undefined): void => {
    if (!captureContent || !content || !span.isRecording()) return;
    try {
      span.setAttributes(content());
    } catch {
      // Non-serializable content fails request validation. A tracing error must not mask that error.
    }
  };

  const recordError = (span: Span, type: string, message: string): void => {
    span.setAttribute('error.type', type);
    span.setStatus({ code: SpanStatusCode.ERROR, message: captureContent ? message : undefined });
  };

  function runInSpan<Result>(runOperation: () => Promise<Result>, operation: Operation<Result>): Promise<Result> {
    const { name, subject, kind } = operation;
    const attributes = { 'gen_ai.operation.name': name, ...operation.attributes };
    return tracer.startActiveSpan(subject ? `${name} ${subject}` : name, { kind, attributes }, async (span) => {
      try {
        recordContent(span, operation.getContent);
        const result = await runOperation();
        operation.recordResult(span, result);
        return result;
      } catch (error) {
        const toolwireError = error instanceof ToolwireError ? error : undefined;
        const usage = toolwireError?.usage ?? toolwireError?.reply?.usage;
        if (usage) span.setAttributes(getUsageAttributes(usage));
        recordError(span, toolwireError?.kind ?? '_OTHER', getErrorMessage(error));
        throw error;
      } finally {
        span.end();
      }
    });
  }

  return {
    around: {
      run: ({ model }, runOperation) =>
        runInSpan(runOperation, {
          name: 'invoke_agent',
          subject: agentName,
          // The request is not validated yet, so `model` may be undefined.
          attributes: { ...(model && getModelAttributes(model)), 'gen_ai.agent.name': agentName },
          recordResult: (span, { usage, stop }) =>
            span.setAttributes({ ...getUsageAttributes(usage), 'toolwire.stop': stop }),
        }),

      generate: ({ request }, runOperation) =>
        runInSpan(runOperation, {
          name: 'chat',
          subject: request.model.id,
          kind: SpanKind.CLIENT,
          attributes: getRequestAttributes(request),
          getContent: () => ({ 'gen_ai.input.messages': JSON.stringify(request.messages.map(convertMessage)) }),
          recordResult(span, { usage, stop, message, rejected, notes, responseId, responseModel }) {
            const finish_reason = getFinishReason(stop);
            span.setAttributes({
              ...getUsageAttributes(usage),
              'gen_ai.response.id': responseId,
              'gen_ai.response.model': responseModel,
              'gen_ai.response.finish_reasons': [finish_reason],
              'toolwire.rejected_calls': rejected.length,
              'toolwire.notes': [...new Set(notes.map(({ code }) => code))],
            });
            recordContent(span, () => ({
              'gen_ai.output.messages': JSON.stringify([{ ...convertMessage(message), finish_reason }]),
            }));
          },
        }),

      tool: ({ call, tool }, runOperation) =>
        runInSpan(runOperation, {
          name: 'execute_tool',
          subject: tool.name,
          attributes: {
            'gen_ai.tool.name': tool.name,
            'gen_ai.tool.type': 'function',
            'gen_ai.tool.description': tool.description,
            'gen_ai.tool.call.id': call.id,
          },
          getContent: () => ({ 'gen_ai.tool.call.arguments': JSON.stringify(call.arguments) }),
          recordResult(span, { result }) {
            if (result.isError) return recordError(span, 'tool_error', getText(result.content, '\n'));
            recordContent(span, () => {
              const converted = convertResult(result);
              return {
                'gen_ai.tool.call.result': typeof converted === 'string' ? converted : JSON.stringify(converted),
              };
            });
          },
        }),
    },
  };
}
