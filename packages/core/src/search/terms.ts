import { stemmer } from 'stemmer';

/** Words that occur in most requests and descriptions, and so select no tool. */
const STOP_WORDS = /* @__PURE__ */ new Set(
  /* @__PURE__ */ `a about also am an and any are as at be been but by can could did do does for from had has have he her hi him his how i if in into is it
  its just like me my need no not of on or our please she should so some such than that the their them then there these they this those to us
  very want was we were what when where which who will with would you your`.split(/\s+/),
);

/** An acronym, a capitalized or lower-case word, a number, one ideograph, or a word in a script without letter case. */
const WORD =
  /\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}\p{Ll}*|\p{Ll}+|\p{N}+|\p{Ideographic}|(?:(?!\p{Ideographic})[\p{Lo}\p{Lm}\p{M}])+/gu;

/** Splits text and identifiers into stemmed terms. `stems` caches the term of each word, with `''` for a stop word. */
export function extractTerms(text: string, stems = new Map<string, string>()): string[] {
  const terms: string[] = [];
  for (const word of text.match(WORD) ?? []) {
    const term = stems.getOrInsertComputed(word, toTerm);
    if (term) terms.push(term);
  }
  return terms;
}

function toTerm(word: string): string {
  const lowerCase = word.toLowerCase();
  return STOP_WORDS.has(lowerCase) ? '' : stemmer(lowerCase);
}
