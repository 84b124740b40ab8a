import { existsSync, readFileSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { StatsError } from '@rspack/core';
import { listFiles, type Problem } from '../diagnostics.ts';

export function compileProblems(errors: StatsError[], root: string): Problem[] {
  // Without its tsconfig the resolver fails on every import, which is one mistake.
  const [, base] = /Tsconfig not found (\S+)/.exec(errors[0]?.message ?? '') ?? [];
  if (!base) return joinAlike(errors.map((error) => describe(error, root)));
  const fix = 'Install the project\'s dependencies, as with "npm install".';
  return [{ file: 'tsconfig.json', cause: `It extends ${base}, which is not there.`, fix }];
}

/** By its path from the project. */
export function fileOfError({ moduleName }: StatsError): string {
  return moduleName?.replace(/^\.\//, '').replace(/ \+ \d+ modules$/, '') ?? '.';
}

/** Those with the same `lack` are one mistake, such as an export that was renamed, seen from each file that imports it. */
type Finding = Problem & { lack?: string };

function joinAlike(findings: Finding[]): Problem[] {
  const groups = new Map<unknown, Problem[]>();
  for (const { lack, ...problem } of findings.toSorted((a, b) => a.file.localeCompare(b.file, 'en'))) {
    groups.set(lack ?? problem, [...(groups.get(lack ?? problem) ?? []), problem]);
  }
  return [...groups.values()].map((group) => {
    const first = group[0]!;
    const others = [...new Set(group.map(({ file }) => file))].slice(1);
    return others.length > 0
      ? { ...first, cause: `${first.cause}\nThe same import is in ${listFiles(others)}.` }
      : first;
  });
}

function describe(error: StatsError, root: string): Finding {
  const text = stripVTControlCharacters(error.message).trim();
  const file = fileOfError(error);
  const [headline = '', ...details] = text.replace(/^× /, '').split('\n');

  // Only a syntax error's excerpt shows the author's text. The others show it compiled, with other line numbers.
  if (headline.startsWith('Module build failed')) {
    const [, line] = /[-─]\[(?:.*:)?(\d+):\d+\]/.exec(text) ?? [];
    const cause = details
      .join('\n')
      .replace(/^\s*╰─▶\s*× /, '')
      .replace(/^ {7}/gm, '');
    return { file, line: Number(line) || undefined, cause, fix: 'Correct the code.' };
  }
  // The resolver reads tsconfig.json and package.json, and blames the module that it was busy with.
  const [, reason, jsonLine, path] = /^(JSON parse error: .*) at line (\d+) column \d+ in '(.*)'$/.exec(headline) ?? [];
  if (path) {
    const json = relative(root, path).replaceAll(sep, '/');
    return { file: json, line: Number(jsonLine), cause: `${reason}.`, fix: 'Correct the JSON.', lack: json };
  }
  const [, request] = /(?:Can't resolve|not found in) '([^']+)'/.exec(headline) ?? [];
  if (!request) return { file, cause: headline, fix: 'Correct the file that it names.' };
  const line = lineOfImport(join(root, file), request);
  const from = request.startsWith('.') ? posix.join(posix.dirname(file), request) : request;
  const lack = `${/export '([^']+)'/.exec(headline)?.[1] ?? ''} ${from}`;
  return { file, line, cause: headline, fix: 'Correct the import, or install the package.', lack };
}

function lineOfImport(file: string, request: string): number | undefined {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.findIndex((line) => line.includes(`'${request}'`) || line.includes(`"${request}"`)) + 1 || undefined;
}
