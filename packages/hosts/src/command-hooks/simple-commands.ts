/** Stands in a word for text that is known only when the line runs. */
export const unknownText = '\0';

const token =
  /\d*[<>]+&?|&>+|\$\(|[\n;&|()`]|#[^\n]*|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|(?!\$\()[^\s;&|()<>`'"\\])+|\S/gs;
const keyword = /^(if|then|elif|else|fi|while|until|do|done|!|\{|\}|\w+\+?=.*)$/s;
const wrapper = /^(timeout|time|nice|nohup|stdbuf|command|builtin|exec|env|xargs)$/;
const longestLine = 10_000;

/**
 * The commands that a line of shell would run, as words without quotes, assignments and redirections.
 * Undefined if the line is too intricate to tell.
 */
export function simpleCommands(line: string): string[][] | undefined {
  if (line.length > longestLine) return undefined;
  const commands: string[][] = [];
  let words: string[] = [];
  let isRedirected = false;

  for (const text of `${line.replaceAll('\\\n', '')}\n`.match(token)!) {
    if (text.startsWith('#')) continue;
    // A here-document, or an open quote.
    if (/^(\d*<<|['"\\]$)/.test(text)) return undefined;
    if (/^([\n;&|()`]|\$\()$/.test(text)) {
      if (words.length > 0 && /[$`]/.test(text)) words.push(unknownText);
      const start = words.findIndex((word) => !keyword.test(word));
      if (start >= 0) commands.push(...unwrapped(words.slice(start)));
      words = [];
    } else if (/^(\d*[<>]|&>)/.test(text)) {
      isRedirected = true;
    } else {
      const inner = commandsInside(text);
      if (!inner) return undefined;
      commands.push(...inner);
      if (!isRedirected) words.push(unquoted(text));
      isRedirected = false;
    }
  }
  return commands;
}

/** Those that double quotes hold. */
function commandsInside(word: string): string[][] | undefined {
  const live = word.replace(/'[^']*'|("(?:\\.|[^"\\])*")|\\./gs, '$1');
  const inner = /(?:\$\(|`)(.*)[)`]/s.exec(live)?.[1];
  if (inner === undefined) return /\$\(|`/.test(live) ? undefined : [];
  return simpleCommands(inner);
}

function unquoted(word: string): string {
  const parts = /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|\$/gs;
  return word.replace(parts, (_, single?: string, double?: string, escaped?: string) => {
    const inQuotes = double?.replace(/\\(["$`\\])|[$`]/g, (_mark, kept?: string) => kept ?? unknownText);
    return single ?? escaped ?? inQuotes ?? unknownText;
  });
}

/** A command, and the one that it runs if it is a wrapper. */
function unwrapped(words: string[]): string[][] {
  const start = wrapper.test(words[0]!) ? words.findIndex((word, at) => at > 0 && !/^(-|\d|\w+=)/.test(word)) : -1;
  return start < 0 ? [words] : [words, ...unwrapped(words.slice(start))];
}
