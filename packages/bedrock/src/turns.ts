import type { ContentPart } from '@toolwire/core';
import { getMediaType, getParts, type WireMessage, type WirePart, type WireResult } from '@toolwire/core/adapter';
import { encodeAssistantPart } from './blocks.ts';
import type { BedrockProfile } from './profile.ts';
import type { Block, Turn } from './types.ts';

/** Filler for positions at which Converse requires text. */
const PLACEHOLDER_TEXT = '.';

/** Encodes a history as turns with alternating roles. */
export class TurnEncoder {
  readonly turns: Turn[] = [];
  readonly #profile: BedrockProfile;
  /** Converse rejects tool blocks in a request without tools, so calls and results are then encoded as text. */
  readonly #hasTools: boolean;
  readonly #documentNames = new Set<string>();

  constructor(profile: BedrockProfile, hasTools: boolean) {
    this.#profile = profile;
    this.#hasTools = hasTools;
  }

  addMessage({ role, content }: WireMessage): void {
    if (role === 'assistant')
      this.#appendBlocks(
        role,
        content.map((part) => this.#encodeAssistantPart(part)),
      );
    else if (role === 'tool') this.#appendBlocks('user', content.flatMap(this.#encodeResult, this));
    else this.#addUserBlocks(this.#encodeContent(content));
  }

  #addUserBlocks(blocks: Block[]): void {
    // A document must be accompanied by text, and must not share a turn with tool results.
    if (blocks.some(({ document }) => document)) {
      if (this.turns.at(-1)?.content[0]?.toolResult) this.#appendBlocks('assistant', [{ text: PLACEHOLDER_TEXT }]);
      if (!blocks.some(({ text }) => text)) blocks.push({ text: PLACEHOLDER_TEXT });
    }
    this.#appendBlocks('user', blocks);
  }

  #appendBlocks(role: Turn['role'], blocks: Block[]): void {
    const lastTurn = this.turns.at(-1);
    if (lastTurn?.role === role) for (const block of blocks) lastTurn.content.push(block);
    else this.turns.push({ role, content: blocks });
  }

  #encodeAssistantPart(part: WirePart): Block {
    const block = encodeAssistantPart(part);
    const { toolUse } = block;
    if (this.#hasTools) return block;
    if (toolUse) return { text: `[Tool call ${toolUse.toolUseId}: ${toolUse.name} ${JSON.stringify(toolUse.input)}]` };
    return part.type === 'hosted_result' ? { text: `[Tool result ${part.callId}]\n${part.content}` } : block;
  }

  #encodeResult({ callId, content, isError }: WireResult): Block[] {
    const blocks = this.#encodeContent(content);
    if (!this.#hasTools)
      return [
        { text: `[Tool ${isError ? 'error' : 'result'} ${callId}]` },
        ...blocks.filter(({ text }) => text === undefined || text.trim()),
      ];
    const isJson = this.#profile.resultFormat === 'json' && typeof content === 'string';
    const status = isError ? 'error' : undefined;
    return [{ toolResult: { toolUseId: callId, content: isJson ? [{ json: { result: content } }] : blocks, status } }];
  }

  #encodeContent(content: string | readonly ContentPart[]): Block[] {
    return getParts(content).map((part) => {
      if (part.type === 'text') return { text: part.text };
      // The profile has no `urlMedia`, so every medium has inline data.
      const media = {
        format: getMediaType(part).replace(/.*\//, ''),
        source: { bytes: (part as { data: string }).data },
      };
      return part.type === 'image' ? { image: media } : { document: { ...media, name: this.#allocateName(part.name) } };
    });
  }

  /** A document name must be unique, and may contain only letters, digits, single spaces, hyphens and brackets. */
  #allocateName(fileName = ''): string {
    const baseName =
      fileName
        .replace(/[^a-z\d()[\]-]+/gi, ' ')
        .slice(0, 150)
        .trim() || 'document';
    let name = baseName;
    for (let suffix = this.#documentNames.size + 1; this.#documentNames.has(name); suffix++)
      name = `${baseName} (${suffix})`;
    this.#documentNames.add(name);
    return name;
  }
}
