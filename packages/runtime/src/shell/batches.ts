// Programs that run one command for each of many items.
import { readOptions, splitOptions } from './options.ts';
import type { Inner } from './types.ts';
import { UNKNOWN } from './unknown.ts';
import { quote } from './words.ts';

const maxItems = 200;

function capped(items: string[]): string[] {
  return items.length > maxItems ? [...items.slice(0, maxItems), UNKNOWN] : items;
}

function linesOf(text: string): string[] {
  return text.split('\n').filter(Boolean);
}

export function xargs(given: string[], stdin: string = UNKNOWN): Inner[] {
  const args = given.map((arg) =>
    arg.replace(/^(-i|--replace=?)(.*)/, (_, _flag, text: string) => `-I${text || '{}'}`),
  );
  const valued = 'a d E I J L n P R s S arg-file delimiter max-args max-procs max-chars process-slot-var';
  const { own, rest } = splitOptions(args, valued);
  const command = given.slice(given.length - rest.length);
  const text = own.has('a', 'arg-file') ? UNKNOWN : stdin;
  const placeholder = own.value('I', 'J');
  if (command.length === 0) return [];
  if (placeholder) {
    const run = (line: string): Inner => ({
      argv: command.map((arg) => arg.split(placeholder).join(line)),
      takesStdin: true,
    });
    return capped(linesOf(text)).map(run);
  }
  const words = Array.from(
    text.matchAll(/"([^"]*)"|'([^']*)'|\S+/g),
    ([word, double, single]) => double ?? single ?? word,
  );
  return [
    { argv: [...command, ...(own.has('0', 'd', 'null', 'delimiter') ? linesOf(text) : words)], takesStdin: true },
  ];
}

const parallelValued = `a C d E I j L n N P S arg-file colsep delimiter jobs max-args max-procs sshlogin joblog results
  timeout delay retries halt tmpdir workdir wd env load memfree tagstring block header`;

/** GNU parallel hands its command to a shell. Without one, each item is a command. */
export function parallel(args: string[], stdin: string = UNKNOWN): Inner[] {
  const { own, rest } = splitOptions(args, parallelValued);
  if (own.has('dry-run', 'version', 'help')) return [];
  const lists: string[][] = [[]];
  let isFromFiles = false;
  for (const word of rest) {
    if (!/^::::?\+?$/.test(word)) lists.at(-1)!.push(isFromFiles ? UNKNOWN : word);
    else [isFromFiles] = [word.startsWith('::::'), lists.push([])];
  }
  const [command = [], ...sources] = lists;
  if (sources.length === 0) sources.push(own.has('a', 'arg-file') ? [UNKNOWN] : linesOf(stdin));
  const jobs = sources.reduce<string[][]>(
    (rows, items) => rows.slice(0, maxItems + 1).flatMap((row) => capped(items).map((item) => [...row, item])),
    [[]],
  );
  if (jobs.length > maxItems)
    jobs.splice(
      maxItems,
      Infinity,
      sources.map(() => UNKNOWN),
    );
  const marks = /\{(\d*)[./#%]*\}/g;
  const written = own.has('q', 'quote') ? quote(...command) : command.join(' ');
  const template = written.split(own.value('I') ?? '{}').join('{}');
  const place = { chdir: own.value('workdir', 'wd'), isRemote: own.has('S', 'sshlogin'), takesStdin: true };
  return jobs.map((job) => {
    if (command.length === 0) return { ...place, source: job.join(' ') };
    const filled = template.replace(marks, (_, position: string, at: number) => {
      const items = position ? [job[Number(position) - 1] ?? ''] : job;
      const isQuoted = at === 0 || /^[^'"]*(('[^']*'|"[^"]*")[^'"]*)*['"][^'"]*$/.test(template.slice(0, at));
      return isQuoted ? items.join(' ') : quote(...items);
    });
    return { ...place, source: filled === template ? `${template} ${quote(...job)}` : filled };
  });
}

/** `fd -x`. Which files it finds is not followed. */
export function fd(args: string[]): Inner[] {
  const start = args.findIndex((arg) => /^(-[xX]|--exec(-batch)?)$/.test(arg));
  if (start === -1) return [];
  const { operands, value } = readOptions(args.slice(0, start), 'e t d E extension type max-depth exclude');
  const extension = value('e', 'extension');
  const found = operands[1] ? `${operands[1]}/${UNKNOWN}` : `${UNKNOWN}${extension ? `.${extension}` : ''}`;
  const argv = args.slice(start + 1).map((arg) => arg.replace(/\{[./]*\}/g, () => found));
  return [{ argv: argv.some((arg) => arg.includes(found)) ? argv : [...argv, found] }];
}
