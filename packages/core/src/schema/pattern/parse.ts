/** A node of a parsed regular expression. Characters and assertions are sticky native expressions. */
export type Term =
  | { readonly type: 'character' | 'assertion'; readonly regexp: RegExp }
  | { readonly type: 'sequence' | 'alternation'; readonly terms: readonly Term[] }
  | { readonly type: 'lookaround'; readonly body: Term; readonly isBehind: boolean; readonly isNegated: boolean }
  | { readonly type: 'backreference'; readonly group: number | string; readonly flags: string }
  | { readonly type: 'save' | 'progress'; readonly register: number }
  | { readonly type: 'unsupported' }
  | Repetition;

export interface Repetition {
  readonly type: 'repetition';
  readonly body: Term;
  readonly min: number;
  readonly max: number;
  readonly isLazy: boolean;
  /** The registers of the groups in `body` are those from `firstRegister` up to `register`. */
  readonly firstRegister: number;
  /** Stores the offset at which the current iteration began. */
  readonly register: number;
}

export interface ParsedPattern {
  readonly root: Term;
  readonly isUnicode: boolean;
  /** Without a backreference, captures cannot affect the result and are not recorded. */
  readonly hasBackreference: boolean;
  /** The first of the two registers of each group, by number and by name. Several groups may have one name. */
  readonly groups: ReadonlyMap<number | string, readonly number[]>;
}

const GROUP_OPENER = /\((?:\?(?:(<?[=!])|<([^>]+)>|([ims]*)-?([ims]*):))?/y;
const QUANTIFIER = /(?:([*+?])|\{(\d+)(,?)(\d*)\})(\??)/y;
const ASSERTION = /[$^]|\\[bB]/y;
const BACKREFERENCE = /\\(?:([1-9]\d*)|k<([^>]+)>)/y;
const UNICODE_CHARACTER = /\\(?:[pPu]\{[^}]*\}|u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|u\w{4}|x\w\w|c\w|.)|./suy;
const LEGACY_CHARACTER = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|[0-3][0-7]{0,2}|[4-7][0-7]?|[^c])|./sy;

/** Parses the structure of `regexp`. The native constructor has already validated its syntax. */
export function parsePattern({ source, flags: rootFlags, unicode, unicodeSets }: RegExp): ParsedPattern {
  const isUnicode = unicode || unicodeSets;
  // The empty first alternative matches at once, and the result lists every group.
  const emptyMatch = new RegExp(`|${source}`, rootFlags).exec('') as RegExpExecArray;
  const groups = new Map<number | string, number[]>();
  let hasBackreference = false;
  let groupCount = 0;
  let registerCount = 0;
  let offset = 0;

  const readToken = (token: RegExp): RegExpExecArray | null => {
    token.lastIndex = offset;
    const match = token.exec(source);
    if (match) offset = token.lastIndex;
    return match;
  };

  const parseAlternation = (flags: string): Term => {
    const terms: Term[] = [];
    do {
      const sequence: Term[] = [];
      while (offset < source.length && !'|)'.includes(source[offset] as string)) sequence.push(parseRepetition(flags));
      terms.push(sequence.length === 1 ? (sequence[0] as Term) : { type: 'sequence', terms: sequence });
    } while (source[offset++] === '|');
    return terms.length === 1 ? (terms[0] as Term) : { type: 'alternation', terms };
  };

  const parseRepetition = (flags: string): Term => {
    const firstRegister = registerCount;
    const body = parseGroup(flags) ?? parseBackreference(flags) ?? parseAtom(flags);
    const quantifier = readToken(QUANTIFIER);
    if (!quantifier) return body;
    const [, symbol, lower, comma, upper, lazy] = quantifier;
    const min = Number(lower ?? symbol === '+');
    const max = symbol === '?' ? 1 : symbol || comma ? Number(upper || Number.POSITIVE_INFINITY) : min;
    return { type: 'repetition', body, min, max, isLazy: !!lazy, firstRegister, register: registerCount++ };
  };

  const parseGroup = (flags: string): Term | undefined => {
    const opener = readToken(GROUP_OPENER);
    if (!opener) return undefined;
    const [, look, name, addedFlags, removedFlags] = opener;
    if (look)
      return {
        type: 'lookaround',
        body: parseAlternation(flags),
        isBehind: look[0] === '<',
        isNegated: look.endsWith('!'),
      };
    if (addedFlags !== undefined)
      return parseAlternation([...new Set(flags + addedFlags).difference(new Set(removedFlags))].join(''));
    const register = registerCount;
    registerCount += 2;
    groups.set(++groupCount, [register]);
    if (name) groups.getOrInsert(name, []).push(register);
    const body = parseAlternation(flags);
    return { type: 'sequence', terms: [{ type: 'save', register }, body, { type: 'save', register: register + 1 }] };
  };

  const parseBackreference = (flags: string): Term | undefined => {
    const start = offset;
    const [, number, name] = readToken(BACKREFERENCE) ?? [];
    // Outside Unicode mode, a reference to a group that does not exist is a character escape.
    if (name ? emptyMatch.groups : Number(number) < emptyMatch.length) {
      hasBackreference = true;
      return { type: 'backreference', group: name ?? Number(number), flags };
    }
    offset = start;
    return undefined;
  };

  const parseAtom = (flags: string): Term => {
    const assertion = readToken(ASSERTION)?.[0];
    if (assertion) return { type: 'assertion', regexp: new RegExp(assertion, flags) };
    const text =
      source[offset] === '[' ? readClass() : readToken(isUnicode ? UNICODE_CHARACTER : LEGACY_CHARACTER)?.[0];
    // With the `v` flag, these match strings of several characters.
    if (unicodeSets && /\\q|\\p\{(RGI|Basic_Emoji|Emoji_Keycap)/.test(text as string)) return { type: 'unsupported' };
    return { type: 'character', regexp: new RegExp(text === '\\' ? '\\\\' : (text as string), flags) };
  };

  const readClass = (): string => {
    const start = offset++;
    for (let depth = 1; depth; offset++) {
      if (source[offset] === '\\') offset++;
      else if (source[offset] === ']') depth--;
      else if (source[offset] === '[' && unicodeSets) depth++;
    }
    return source.slice(start, offset);
  };

  const root = parseAlternation(`${rootFlags}y`);
  return { root, isUnicode, hasBackreference, groups };
}

/** Whether `term` can match only at the start of the subject. */
export function isAnchored(term: Term | undefined): boolean {
  if (term?.type === 'assertion') return term.regexp.source === '^' && !term.regexp.multiline;
  if (term?.type === 'alternation') return term.terms.every(isAnchored);
  return term?.type === 'sequence' && isAnchored(term.terms.find(({ type }) => type !== 'save'));
}
