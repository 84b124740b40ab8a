import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { StatsError } from '@rspack/core';
import type { Problem } from '../diagnostics.ts';

export function compileProblems(errors: StatsError[], root: string): Problem[] {
  // Without its tsconfig the resolver fails on every import, which is one mistake.
  const [, base] = /Tsconfig not found (\S+)/.exec(errors[0]?.message ?? '') ?? [];
  if (!base) return errors.map((error) => describe(error, root));
  const fix = 'Install the project\'s dependencies, as with "npm install".';
  return [{ file: 'tsconfig.json', cause: `It extends ${base}, which is not there.`, fix }];
}

/** By its path from the project. */
export function fileOfError({ moduleName }: StatsError): string {
  return moduleName?.replace(/^\.\//, '').replace(/ \+ \d+ modules$/, '') ?? '.';
}

function describe(error: StatsError, root: string): Problem {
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
  const [, request] = /(?:Can't resolve|not found in) '([^']+)'/.exec(headline) ?? [];
  if (!request) return { file, cause: headline, fix: 'Correct the file that it names.' };
  const line = lineOfImport(join(root, file), request);
  return { file, line, cause: headline, fix: 'Correct the import, or install the package.' };
}

function lineOfImport(file: string, request: string): number | undefined {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.findIndex((line) => line.includes(`'${request}'`) || line.includes(`"${request}"`)) + 1 || undefined;
}
