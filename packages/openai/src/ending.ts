import type { WireReply } from '@toolwire/core/adapter';

/** The final fields of a stream. The `text` of a refusal is encoded with them, unless it was already streamed. */
export type ReplyEnd = Omit<WireReply, 'message'> & { readonly text?: string };
