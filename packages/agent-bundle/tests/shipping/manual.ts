import { readFileSync } from 'node:fs';

const page = readFileSync('../../docs/shipping.md', 'utf8');

function section(heading: string) {
  return page.split(/^## /m).find((text) => text.startsWith(`${heading}\n`))!;
}

/** The first block of code in this language under a heading. */
export function blockOf(heading: string, language: string) {
  return section(heading).split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
}

/** The commands in each cell of a host's row. Undefined if the table has no such row. */
export function rowOf(heading: string, title: string) {
  const row = section(heading)
    .split('\n')
    .find((line) => line.startsWith(`| ${title} |`));
  return row
    ?.split('|')
    .slice(2, -1)
    .map((cell) => [...cell.matchAll(/`(.+?)`/g)].map(([, command]) => command!));
}
