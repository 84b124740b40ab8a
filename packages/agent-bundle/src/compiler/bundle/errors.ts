import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { StatsError } from '@rspack/core';
import type { Report } from '../diagnostics.ts';

export function reportCompileErrors(errors: StatsError[], root: string, report: Report): void {
  // Without its tsconfig the resolver fails on every import, which is one mistake.
  const [, base] = /Tsconfig not found (\S+)/.exec(errors[0]?.message ?? '') ?? [];
  if (!base) return errors.forEach((error) => reportCompileError(error, root, report));
  const fix = 'Install the project\'s dependencies, as with "npm install".';
  report('compile-failed', { file: 'tsconfig.json', cause: `It extends ${base}, which is not there.`, fix });
}

function reportCompileError({ message, moduleName }: StatsError, root: string, report: Report): void {
  const text = stripVTControlCharacters(message).trim();
  const file = moduleName?.replace(/^\.\//, '').replace(/ \+ \d+ modules$/, '') ?? '.';
  const [headline = '', ...details] = text.replace(/^× /, '').split('\n');

  // Only a syntax error's excerpt shows the author's text. The others show it compiled, with other line numbers.
  if (headline.startsWith('Module build failed')) {
    const [, line] = /[-─]\[(?:.*:)?(\d+):\d+\]/.exec(text) ?? [];
    const cause = details
      .join('\n')
      .replace(/^\s*╰─▶\s*× /, '')
      .replace(/^ {7}/gm, '');
    return report('compile-failed', { file, line: Number(line) || undefined, cause, fix: 'Correct the code.' });
  }
  const [, request] = /(?:Can't resolve|not found in) '([^']+)'/.exec(headline) ?? [];
  // The storage check reports this one, with its fix.
  if (request === 'better-sqlite3' && file.endsWith('state/sqlite/engine.js')) return;
  report('compile-failed', {
    file,
    line: request ? lineOfImport(join(root, file), request) : undefined,
    cause: headline,
    fix: request ? 'Correct the import, or install the package.' : 'Correct the file that it names.',
  });
}

function lineOfImport(file: string, request: string): number | undefined {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.findIndex((line) => line.includes(`'${request}'`) || line.includes(`"${request}"`)) + 1 || undefined;
}
