/** Scripts that put no spaces between words. */
const unspaced = String.raw`[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const letter = String.raw`[\p{L}\p{N}\p{M}]`;
const run = new RegExp(`((?!\\p{M})[${letter}&&${unspaced}]+)|(?!\\p{M})[${letter}--${unspaced}]+`, 'gv');

/** A text's words, which hold nothing but letters and digits. Where no spaces part them, each two characters are one. */
export function wordsOf(text: string): string[] {
  // The same words, several times as fast.
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const runs = [...text.normalize('NFKC').toLowerCase().matchAll(run)];
  return runs.flatMap(([word, isUnspaced]) => (isUnspaced ? pairsOf([...word]) : word));
}

function pairsOf(characters: string[]): string[] {
  return characters.length < 2 ? characters : characters.slice(1).map((second, index) => characters[index] + second);
}

/** Words that say nothing of what a prompt is about. */
const filler = new Set(
  `about add after again all also always an and any anything are as at be because been before being but by can change
  check code continue could did do does doesn don done each file files fix for from get go going good had has have he
  hello help her here hi his how if in into is isn it its just keep know let like ll look make me more most much must my
  need never new no not now of off ok okay on once one only or other our out over please re run same see set she should
  show so some something still such sure take tell than thank thanks that the their them then there these they thing
  things think this those to too try up us use used uses using ve very want was way we were what when where which while
  who why will with work would write yes yet you your`.split(/\s+/),
);

const [longestText, mostKeywords, longestWord] = [16_000, 64, 40];

/** What to search for. Of a long text it takes the words at both ends, and then the longest. */
export function keywordsOf(text: string): string[] {
  const ends = text.length > longestText ? `${text.slice(0, longestText / 2)} ${text.slice(-longestText / 2)}` : text;
  const words = wordsOf(ends).filter((word) => word.length > 1 && word.length <= longestWord && !filler.has(word));
  // A prompt that quotes a log asks its question before or after that.
  const outer = [...words.slice(0, mostKeywords / 4), ...words.slice(-mostKeywords / 4)];
  const longest = [...new Set(words)].sort(
    (a, b) => Number(/\d/.test(a)) - Number(/\d/.test(b)) || b.length - a.length,
  );
  return [...new Set([...outer, ...longest])].slice(0, mostKeywords);
}
