function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function isWithin(words: readonly string[], others: readonly string[]): boolean {
  return words.length > 0 && words.every((word) => others.includes(word));
}

/** Runs of capitalised words. A lone first word before a plain one, as in "The town", only begins a phrase. */
function namesIn(text: string): string[] {
  return text.replace(/^\p{Lu}\p{L}* (?=\p{Ll})/u, "").match(/\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)*/gu) ?? [];
}

/** Whether a relationship names this participant, as "My sister Ada" names Ada Crane and "Bram Crane" does not. */
export function namesHer(relationship: string, name: string): boolean {
  const hers = wordsOf(name);
  if (isWithin(hers, wordsOf(relationship))) return true;
  return [relationship, ...namesIn(relationship)].some((part) => isWithin(wordsOf(part), hers));
}
