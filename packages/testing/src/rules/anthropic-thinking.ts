import type { AssistantPart } from '@toolwire/core';
import { hashToBase62, isObject } from '@toolwire/core/internal';
import { createSignature, verifySignature } from '../signature.ts';
import type { RuleInput, RuleViolations, UntypedJson } from './rule.ts';

/** Models that reject a thinking block if the preceding conversation has changed (on some or all accounts). */
const PREFIX_BINDING_MODEL = /claude-[a-z]+-(5-\d(?!\d)|[6-9])/;
const HASH_LENGTH = 8;

export const getBlocks = (content: UntypedJson): UntypedJson[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

export const isThinking = (block: UntypedJson): boolean =>
  block?.type === 'thinking' || block?.type === 'redacted_thinking';

const getSignature = (block: UntypedJson): string => String(block.signature ?? block.data);

/** The hash excludes key order, `cache_control`, and the difference between string and block content. */
function hashBlocks(hash: string, role: string, blocks: readonly UntypedJson[]): string {
  const sortKeys = (_: string, value: unknown): unknown =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return blocks.reduce(
    (digest, { cache_control: _, ...block }) =>
      hashToBase62(digest + role + JSON.stringify(block, sortKeys), HASH_LENGTH),
    hash,
  );
}

/** Incrementally hashes the conversation prefix that a signature covers. */
class PrefixHasher {
  readonly #model: string;
  #hash: string;
  /** Each signature includes the hash of the previous thinking block, so a removed block is detected. */
  #lastThinkingHash: string | undefined;

  constructor({ model, body: { tools = [], system } }: RuleInput) {
    this.#model = hashToBase62(model, HASH_LENGTH);
    const loadedTools = tools.filter((tool: UntypedJson) => !tool.defer_loading);
    this.#hash = hashBlocks(hashBlocks('', 'tools', loadedTools), 'system', getBlocks(system));
  }

  addBlock(role: string, block: UntypedJson): void {
    if (!isThinking(block)) this.#hash = hashBlocks(this.#hash, role, [block]);
    else if (this.isFromSameModel(getSignature(block)))
      this.#lastThinkingHash = hashToBase62(getSignature(block), HASH_LENGTH);
  }

  /** Another Claude model's thinking is dropped without an error. */
  isFromSameModel(signature: string): boolean {
    return signature.startsWith(this.#model, HASH_LENGTH);
  }

  signThinkingText(thinking: string): string {
    return createSignature(
      'anthropic',
      hashToBase62(thinking, HASH_LENGTH) + this.#model + this.#hash + (this.#lastThinkingHash ?? ''),
    );
  }

  /** The oldest thinking blocks may be omitted, but not intermediate ones. */
  matchesPrefix(payload: string): boolean {
    return payload.startsWith(this.#hash + (this.#lastThinkingHash ?? ''), 2 * HASH_LENGTH);
  }
}

export function signThinking(parts: readonly AssistantPart[], input: RuleInput): readonly AssistantPart[] {
  const { body } = input;
  const [first, ...rest] = parts;
  const thinking = first?.type === 'reasoning' ? first : undefined;
  if (!thinking && body.thinking?.type !== 'enabled') return parts;
  const prefix = new PrefixHasher(input);
  for (const { role, content } of body.messages) for (const block of getBlocks(content)) prefix.addBlock(role, block);
  const text = thinking?.text ?? '';
  return [{ type: 'reasoning', text, signature: prefix.signThinkingText(text) }, ...(thinking ? rest : parts)];
}

export function* checkThinkingSignatures(input: RuleInput): RuleViolations {
  const { model, body } = input;
  const messages: UntypedJson[] = body.messages;
  if (!messages.some(({ content }) => getBlocks(content).some(isThinking))) return;
  const prefix = new PrefixHasher(input);
  for (const [messageIndex, { role, content }] of messages.entries()) {
    for (const [index, block] of getBlocks(content).entries()) {
      if (isThinking(block)) {
        const errorMessage = `messages.${messageIndex}.content.${index}: Invalid \`signature\` in \`thinking\` block`;
        const payload = verifySignature('anthropic', getSignature(block));
        if (!payload?.startsWith(hashToBase62(block.thinking ?? '', HASH_LENGTH))) yield errorMessage;
        else if (PREFIX_BINDING_MODEL.test(model) && prefix.isFromSameModel(payload) && !prefix.matchesPrefix(payload))
          yield `${errorMessage}. The block is bound to a different conversation.`;
      }
      prefix.addBlock(role, block);
    }
  }
}
