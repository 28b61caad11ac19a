import type { JsonObject, Note, Request } from '@toolwire/core';
import { getFallbackChain } from '@toolwire/core/internal';
import type { IncomingRequest } from './body.ts';
import { routeFields } from './fields.ts';
import type { Format } from './formats/format.ts';
import { UnsupportedError } from './formats/unsupported.ts';
import { restoreHistory } from './history.ts';
import { filterHostedTools } from './hosted-tools.ts';
import { findServedName, resolveModel } from './models.ts';
import type { GatewayOptions } from './options.ts';
import type { Report } from './report.ts';

/** A completion request, independent of HTTP routing. */
export interface CompletionRequest {
  readonly format: Format;
  readonly body: JsonObject;
  readonly model: unknown;
  readonly stream: boolean;
  readonly userAgent?: string;
  /** Retains the request itself: on Node, a garbage-collected `Request` no longer propagates an abort to its signal. */
  readonly caller: IncomingRequest;
  /** Called when the response ends, which for a stream is after the handler returns. */
  readonly report: Report;
}

/** Converts a client's request to a canonical one, and appends a note to `notes` for everything that it omits. */
export function importRequest(
  { format, body, model: name, caller }: CompletionRequest,
  options: GatewayOptions,
  notes: Note[],
): { request: Request; isCompaction: boolean } {
  const model = resolveModel(name, options);
  const models = getFallbackChain(model);
  const isVendorOnly = models.every(({ provider }) => format.vendor.includes(provider));
  const expandedBody = format.expandItems?.(body) ?? body;
  const summaryBody = isVendorOnly ? undefined : format.toSummaryRequest?.(expandedBody);
  const forwardedBody = isVendorOnly
    ? expandedBody
    : (summaryBody ?? format.removeVendorContent?.(expandedBody) ?? expandedBody);
  const { extra, notes: importNotes, messages, tools, ...settings } = format.wire.decodeRequest(forwardedBody);
  const omitsHostedTools = options.omitHostedTools?.(findServedName(String(name), options.names) as string) ?? false;
  const providerOptions = routeFields(extra, format, model, omitsHostedTools, notes);
  const lossNote = importNotes.find(({ code }) => code === 'not_imported');
  if (lossNote) throw new UnsupportedError('this request', lossNote.message.replace(/\.$/, ''));
  for (const note of importNotes) notes.push(note);
  const request: Request = {
    ...settings,
    model,
    messages: restoreHistory(
      messages,
      models.some(({ wire }) => wire.name === format.wire.name),
    ),
    tools: filterHostedTools(tools, model, omitsHostedTools, notes),
    providerOptions,
    cache: format.requestsCache?.(body) ?? tools.length > 0,
    // Clients compact their own history when they receive this error.
    overflow: 'error',
    retries: options.retries ?? 1,
    hooks: options.hooks,
    signal: caller.signal,
  };
  return { request, isCompaction: summaryBody !== undefined };
}
