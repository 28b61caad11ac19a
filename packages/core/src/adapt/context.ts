import type { RequestWorkaround } from '../types/messages.ts';
import type { Model } from '../types/model.ts';
import type { Profile } from '../types/profile.ts';
import type { Note, NoteCode } from '../types/reply.ts';
import type { ActiveWorkarounds } from './workarounds.ts';
import { applyWorkarounds } from './workarounds.ts';

/** The state that the passes over one request share. */
export class AdaptContext {
  readonly model: Model;
  readonly profile: Profile;
  readonly workarounds: readonly RequestWorkaround[];
  readonly rejectedMediaRanges: ActiveWorkarounds['rejectedMediaRanges'];
  readonly historyLimit: ActiveWorkarounds['historyLimit'];
  readonly notes: Note[] = [];
  #notedMessages: Set<string> | undefined;

  constructor(model: Model, { workarounds, rejectedMediaRanges, historyLimit }: ActiveWorkarounds) {
    this.model = model;
    this.profile = applyWorkarounds(model.profile, workarounds);
    this.historyLimit = historyLimit;
    this.rejectedMediaRanges = rejectedMediaRanges;
    this.workarounds = workarounds;
  }

  /** Adds the notes of a schema, whose paths are relative to `base`. */
  addSchemaNotes(notes: readonly Note[], base: string): void {
    for (const { code, path, message } of notes) this.notes.push({ code, path: base + path, message });
  }

  /** Adds a note at `location`, a JSON Pointer or a message index. A repeated `message` is recorded only once. */
  addNote(code: NoteCode, message: string, location?: string | number): void {
    this.#notedMessages ??= new Set();
    if (this.#notedMessages.has(message)) return;
    this.#notedMessages.add(message);
    const path = typeof location === 'number' ? `/messages/${location}` : location;
    this.notes.push(path === undefined ? { code, message } : { code, path, message });
  }
}
