import {
  type AssistantMessage,
  type AssistantPart,
  getParts,
  type Message,
  type Origin,
  type ToolResult,
  type UserMessage,
} from '../types/messages.ts';
import type { WireMessage, WireTool } from '../types/wire.ts';
import { getHashCache, hashValue, markImmutable } from '../util/hash.ts';
import { adaptAssistant, hasDuplicateItemId, hasReplayableContent, type SignatureOwnership } from './assistant.ts';
import { adaptContent, createTextPart, isBlank } from './content.ts';
import type { AdaptContext } from './context.ts';
import { HistoryBuilder } from './history-builder.ts';
import type { LateTools } from './loaded-tools.ts';
import {
  CONTINUE_INSTRUCTION,
  EMPTY_USER_TURN,
  formatLateSystem,
  formatToolListing,
  formatUnpairedResultLabel,
} from './prompt-text.ts';
import type { ToolSet } from './tools.ts';

/** A conversation that is valid for one model. */
export interface History {
  readonly system: string | undefined;
  readonly messages: readonly WireMessage[];
  /** The text that was appended as a user turn. The reply records it, so that it is replayed at the same index. */
  readonly instruction: string | undefined;
  /** A hash of the tools, the system text and the messages, which a signature in the reply covers. */
  getFingerprint(): number;
}

/** The tools of a request, and where each is declared. */
export interface HistoryTools {
  readonly tools: ToolSet;
  readonly offeredTools: readonly WireTool[];
  readonly lateTools: LateTools | undefined;
}

/** Adapts `messages` to the model without modifying them, and appends `instruction`. */
export function adaptHistory(
  messages: readonly Message[],
  tools: HistoryTools,
  instruction: string | undefined,
  context: AdaptContext,
): History {
  const adapter = new HistoryAdapter(tools, findReasoningStart(messages, context), context);
  for (let index = 0; index < messages.length; index++) adapter.addMessage(messages[index] as Message, index);
  return adapter.finishHistory(instruction, messages.length - 1);
}

/** The index of the first message whose reasoning is replayed. The provider rejected the reasoning before it. */
function findReasoningStart(messages: readonly Message[], { workarounds, model }: AdaptContext): number {
  if (workarounds.includes('no_past_reasoning')) return messages.length;
  return messages.findLastIndex(
    (message) =>
      message.role === 'assistant' &&
      message.origin?.provider === model.issuer &&
      message.origin.remedies?.includes('no_past_reasoning'),
  );
}

/** Converts stored messages, one at a time, to turns of a {@link HistoryBuilder}. */
class HistoryAdapter {
  readonly #tools: ToolSet;
  readonly #offeredTools: readonly WireTool[];
  readonly #lateTools: LateTools | undefined;
  readonly #reasoningStart: number;
  readonly #context: AdaptContext;
  readonly #builder: HistoryBuilder;
  readonly #itemIds = new Set<unknown>();
  #system: string | undefined;
  #toolsHash: number | undefined;
  #hasPrefixChanged = false;
  #isPaused = false;

  constructor({ tools, offeredTools, lateTools }: HistoryTools, reasoningStart: number, context: AdaptContext) {
    this.#tools = tools;
    this.#offeredTools = offeredTools;
    this.#lateTools = lateTools;
    this.#reasoningStart = reasoningStart;
    this.#context = context;
    this.#builder = new HistoryBuilder(lateTools, context);
  }

  addMessage(message: Message, index: number): void {
    if (message.role === 'user') this.#addUser(message, index);
    else if (message.role === 'assistant') this.#addAssistant(message, index);
    else if (message.role === 'system') this.#addSystem(message.content, index);
    else for (const result of message.content) this.#addResult(result, index);
  }

  finishHistory(requestedInstruction: string | undefined, lastIndex: number): History {
    const builder = this.#builder;
    builder.closeToolTurn();
    const { lastMessage } = builder;
    const needsUserTurn =
      !lastMessage || (lastMessage.role === 'assistant' && this.#context.profile.endsWithUser && !this.#isPaused);
    let instruction = requestedInstruction;
    if (!instruction && needsUserTurn) {
      this.#noteRepair(
        'The history does not end with a user turn, so an instruction to continue is appended.',
        lastIndex,
      );
      instruction = CONTINUE_INSTRUCTION;
    }
    if (instruction) builder.addUserTurn(instruction);
    this.#restateTools();
    return {
      system: this.#system,
      messages: builder.messages,
      instruction,
      getFingerprint: () => this.#getFingerprint(),
    };
  }

  #addSystem(content: string, index: number): void {
    const builder = this.#builder;
    if (isBlank(content)) this.#noteRepair('An empty system message is omitted.', index);
    else if (!builder.lastMessage)
      this.#system = this.#system === undefined ? content : `${this.#system}\n\n${content}`;
    else if (this.#context.profile.lateSystem) builder.addDeferredTurn({ role: 'system', content });
    else {
      this.#noteRepair('A system message after the first turn is sent as labelled user text.', index);
      builder.addDeferredTurn({ role: 'user', content: formatLateSystem(content) });
    }
  }

  #addUser(message: UserMessage, index: number): void {
    const content =
      typeof message.content === 'string' ? message.content : adaptContent(message.content, index, this.#context);
    const isEmpty = typeof content === 'string' ? isBlank(content) : !content.length;
    if (isEmpty) this.#noteRepair('An empty user turn is sent as a placeholder.', index);
    // A result that follows the user's interjection is still paired with its call.
    this.#builder.addDeferredTurn({ role: 'user', content: isEmpty ? EMPTY_USER_TURN : content });
  }

  #addAssistant({ content, origin }: AssistantMessage, index: number): void {
    const builder = this.#builder;
    const { profile, model } = this.#context;
    const parts = getParts(content);
    const isIssuer = origin?.provider === model.issuer;
    const isDuplicate = isIssuer && hasDuplicateItemId(parts, this.#itemIds);
    if (isDuplicate) this.#noteRepair('A duplicate turn is replayed without its reasoning and item ids.', index);
    const isOwn = isIssuer && !isDuplicate && index >= this.#reasoningStart;
    // The request that produced this reply had a result for every open call.
    if (origin?.model) builder.closeToolTurn();
    if (isIssuer && origin.instruction) builder.addUserTurn(origin.instruction);
    const replaysSignatures = isOwn && profile.pastReasoning === 'all';
    if (!parts.some((part) => hasReplayableContent(part, isOwn) || (replaysSignatures && 'signature' in part))) {
      this.#noteRepair('An assistant turn with no replayable content is omitted.', index);
      return;
    }
    builder.prepareAssistantTurn();
    const ownership = isOwn ? this.#checkPrefix(parts, origin) : 'foreign';
    builder.addAssistantTurn(
      adaptAssistant(parts, ownership, index, this.#tools, this.#context),
      parts,
      index,
      isOwn ? origin.native : undefined,
    );
    this.#isPaused = isOwn && origin.paused === true;
  }

  #checkPrefix(parts: readonly AssistantPart[], { prefix }: Origin): SignatureOwnership {
    if (!this.#context.profile.signsPrefix || !parts.some((part) => part.type === 'reasoning')) return 'own';
    // An imported message has no fingerprint. It is valid unless an earlier message shows that the prefix changed.
    const isStale = prefix === undefined ? this.#hasPrefixChanged : prefix !== this.#getFingerprint();
    this.#hasPrefixChanged ||= isStale;
    return isStale ? 'stale' : 'own';
  }

  #addResult(result: ToolResult, index: number): void {
    if (this.#builder.addResult(result, index)) return;
    // Moving the result back to its call would change turns that the provider has already received.
    this.#noteRepair(
      `The result for ${result.callId} matches no open call, so it is sent as labelled user text.`,
      index,
    );
    const label = createTextPart(formatUnpairedResultLabel(result.callId, result.isError));
    const content = [label, ...adaptContent(getParts(result.content), index, this.#context)];
    this.#builder.addDeferredTurn({ role: 'user', content });
  }

  #restateTools(): void {
    if (!this.#context.profile.restatesTools) return;
    // A loaded tool is listed in the result that loaded it, so that the system text does not change.
    const loadedTools = new Set(this.#lateTools?.values().toArray().flat());
    const initialTools = this.#offeredTools.filter((tool) => !loadedTools.has(tool));
    if (!initialTools.length) return;
    this.#noteRepair(
      "The model's template omits the tools after a result, so the system text lists them too.",
      '/tools',
    );
    this.#system = `${this.#system ?? ''}\n\n${formatToolListing(initialTools)}`.trim();
  }

  #getFingerprint(): number {
    const cache = getHashCache();
    if (this.#toolsHash === undefined) {
      for (const { parameters } of this.#offeredTools) markImmutable(parameters, cache);
      this.#toolsHash = hashValue([this.#offeredTools, this.#system], 0, cache);
    }
    return hashValue(this.#builder.getFingerprint(cache), this.#toolsHash);
  }

  #noteRepair(message: string, location: number | string): void {
    this.#context.addNote('history_repaired', message, location);
  }
}

/** Whether `messages` end inside a tool turn whose first assistant message does not start with reasoning. */
export function isInToolTurnWithoutReasoning(messages: readonly WireMessage[]): boolean {
  let firstReply: WireMessage | undefined;
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index] as WireMessage;
    // User messages that follow results belong to the same turn as those results.
    if (message.role === 'user' && (messages[index - 1]?.role ?? 'assistant') === 'assistant') break;
    if (message.role === 'assistant') firstReply = message;
  }
  return firstReply?.role === 'assistant' && firstReply.content[0]?.type !== 'reasoning';
}
