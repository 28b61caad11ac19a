import type { AssistantPart, HostedCall, HostedResult, Source, Text, ToolCall } from '../types/messages.ts';
import { getQualifiedName } from '../types/tool-lookup.ts';
import type { WireCall } from '../types/wire.ts';
import type { JsonObject } from '../util/json.ts';
import { createTextPart, isBlank } from './content.ts';
import type { AdaptContext } from './context.ts';
import { formatHostedCall, formatHostedResult, formatSourceList } from './prompt-text.ts';
import type { ToolSet } from './tools.ts';

/**
 * Who issued the signatures of a message. `'stale'` means this model's issuer, over a prefix that has since changed.
 */
export type SignatureOwnership = 'own' | 'stale' | 'foreign';

const FOREIGN_REASONING_NOTE = 'Reasoning and signatures are sent only to the provider that issued them.';
const STALE_REASONING_NOTE =
  'The tools or an earlier message changed, so reasoning that was signed over them is omitted.';

/** Whether `part` is replayed as something other than reasoning. */
export function hasReplayableContent(part: AssistantPart, isOwn: boolean): boolean {
  if (part.type === 'text') return !isBlank(part.text);
  return part.type === 'opaque' ? isOwn : part.type !== 'reasoning';
}

/** Whether an item id in `parts` is already in `seen`, which providers reject. If not, adds the ids to `seen`. */
export function hasDuplicateItemId(parts: readonly AssistantPart[], seen: Set<unknown>): boolean {
  const getItemId = (part: AssistantPart): unknown => (part.type === 'opaque' ? part.value : part.native)?.id;
  if (parts.some((part) => seen.has(getItemId(part)))) return true;
  for (const part of parts) if (getItemId(part) !== undefined) seen.add(getItemId(part));
  return false;
}

/**
 * Returns the parts of a past turn that the model accepts, with calls encoded for the wire. The caller assigns call
 * ids.
 */
export function adaptAssistant(
  parts: readonly AssistantPart[],
  ownership: SignatureOwnership,
  index: number,
  tools: ToolSet,
  context: AdaptContext,
): AssistantPart[] {
  const { pastReasoning, reasoningTags } = context.profile;
  const inlineTag = reasoningTags.find((tag) => tag.replaysInline);
  const isOwn = ownership !== 'foreign';
  const noteDropped = (message: string): void => context.addNote('reasoning_dropped', message, index);
  const adaptedParts: AssistantPart[] = [];
  const lastCitingPart = isOwn ? undefined : parts.findLast((part) => part.type === 'text' && part.sources?.length);

  for (const part of parts) {
    if (!isOwn && (part.type === 'reasoning' || part.type === 'opaque' || part.signature))
      noteDropped(FOREIGN_REASONING_NOTE);
    if (part.type === 'tool_call') adaptedParts.push(adaptCall(part, isOwn, tools));
    else if (part.type === 'text') {
      if (isOwn && part.signature) adaptedParts.push(part);
      else if (!isBlank(part.text)) adaptedParts.push(isOwn ? part : createTextPart(part.text));
      if (part === lastCitingPart) adaptedParts.push(createTextPart(formatSourceList(parts.flatMap(getCitations))));
    } else if (part.type === 'hosted_call' || part.type === 'hosted_result')
      adaptedParts.push(isOwn && part.native ? part : convertHostedPart(part, index, context));
    else if (!isOwn) continue;
    else if (part.type === 'opaque') adaptedParts.push(part);
    else if (ownership === 'stale') noteDropped(STALE_REASONING_NOTE);
    else if (inlineTag && !part.native && !part.signature)
      adaptedParts.push(createTextPart(inlineTag.open + part.text + inlineTag.close));
    else if (pastReasoning === 'all' || (pastReasoning === 'signed' && part.signature)) adaptedParts.push(part);
    else noteDropped('The model does not accept this reasoning in a request.');
  }
  while (pastReasoning === 'signed' && adaptedParts.at(-1)?.type === 'reasoning') {
    adaptedParts.pop();
    noteDropped('Reasoning at the end of a turn is omitted.');
  }
  return adaptedParts;
}

const getCitations = (part: AssistantPart): readonly Source[] => (part.type === 'text' && part.sources) || [];

function convertHostedPart(part: HostedCall | HostedResult, index: number, context: AdaptContext): Text {
  context.addNote(
    'history_repaired',
    'Hosted calls and results that this provider cannot replay are sent as labelled text.',
    index,
  );
  return createTextPart(part.type === 'hosted_call' ? formatHostedCall(part) : formatHostedResult(part));
}

function adaptCall(call: ToolCall, isOwn: boolean, tools: ToolSet): WireCall {
  const declared = call.isRemote ? undefined : tools.getByName(getQualifiedName(call));
  const tool = declared?.wire.isHosted ? undefined : declared;
  const isOwnRemote = isOwn && call.isRemote;
  const { name, namespace } = isOwnRemote ? call : (tool?.wire ?? tools.getWireName(call));
  return {
    type: 'tool_call',
    id: call.id,
    name,
    namespace,
    arguments: tool?.codec ? (tool.codec.encode(call.arguments) as JsonObject) : call.arguments,
    // A vendor's item type cannot represent arbitrary invalid arguments, unless that vendor generated them.
    kind: isOwn || call.rejected === undefined ? tool?.wire.kind : undefined,
    isRemote: isOwnRemote || undefined,
    signature: isOwn ? call.signature : undefined,
    native: isOwn ? call.native : undefined,
  };
}
