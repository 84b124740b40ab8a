import { join } from 'node:path';
import { printable } from '@agent-bundle/runtime/platform';
import { distance } from 'fastest-levenshtein';
import { lineOfCause } from './locate.ts';

/** Every kind of mistake, with its stable code. `docs/diagnostics.md` lists them. */
export const diagnosticCodes = {
  'config-unreadable': 'AB1001',
  'config-invalid': 'AB1002',
  'unknown-event': 'AB1003',
  'misplaced-file': 'AB1004',
  'no-default-export': 'AB1005',
  'route-config-invalid': 'AB1006',
  'duplicate-name': 'AB1007',
  'provider-cycle': 'AB1008',
  'unknown-provider': 'AB1009',
  'name-rejected': 'AB1010',
  'event-unsupported': 'AB1011',
  'schema-invalid': 'AB1012',
  'compile-failed': 'AB1013',
  'load-failed': 'AB1014',
  'output-refused': 'AB1015',
  'package-unshippable': 'AB1016',
  'file-unshippable': 'AB1017',
  'state-invalid': 'AB1030',
  'migration-missing': 'AB1032',
  'markdown-invalid': 'AB1070',
  'setting-invalid': 'AB1301',
  'server-invalid': 'AB1302',
  'skill-invalid': 'AB1303',
  'file-refused': 'AB1306',
  'name-unportable': 'AB1307',
  'part-doubtful': 'AB1310',
  'part-unshipped': 'AB1311',
  'hooks-invalid': 'AB1320',
  'artifact-stale': 'AB1501',
  'marketplace-unreadable': 'AB1502',
} as const;

export type Kind = keyof typeof diagnosticCodes;

/** These do not stop a build. */
const warningKinds: Kind[] = ['part-doubtful', 'part-unshipped'];

/** These are about a value in a file, and not about its name or its place. */
const valueKinds: Kind[] = [
  'config-invalid',
  'no-default-export',
  'route-config-invalid',
  'provider-cycle',
  'unknown-provider',
  'event-unsupported',
  'schema-invalid',
  'state-invalid',
  'migration-missing',
  'setting-invalid',
  'server-invalid',
];

export interface Mistake {
  cause: string;
  fix: string;
}

export interface Problem extends Mistake {
  /** Relative to the project. */
  file: string;
  line?: number;
  column?: number;
}

export interface Diagnostic extends Problem {
  code: string;
}

/** Every step of the compiler reports and carries on, so that one run shows all mistakes. */
export type Report = (kind: Kind, problem: Problem) => void;

/** Reports a mistake whose kind and file are already known. */
export type Refuse = (cause: string, fix: string) => undefined;

export function refuser(report: Report, kind: Kind, file: string): Refuse {
  return (cause, fix) => void report(kind, { file, cause, fix });
}

export function reportDuplicate(
  report: Report,
  file: string,
  cause: string,
  fix: string = 'Rename one of them.',
): void {
  report('duplicate-name', { file, cause, fix });
}

export function collectDiagnostics(): { diagnostics: Diagnostic[]; warnings: Diagnostic[]; report: Report } {
  const [diagnostics, warnings] = [[] as Diagnostic[], [] as Diagnostic[]];
  const seen = new Set<string>();
  const report: Report = (kind, problem) => {
    const diagnostic = { code: diagnosticCodes[kind], ...problem };
    // A step that runs for each target finds the same mistake each time.
    const key = JSON.stringify(diagnostic);
    if (!seen.has(key)) (warningKinds.includes(kind) ? warnings : diagnostics).push(diagnostic);
    seen.add(key);
  };
  return { diagnostics, warnings, report };
}

/** Reports as given, but finds the line of a mistake in a value. */
export function withLines(root: string, report: Report): Report {
  return (kind, problem) => {
    const line = !problem.line && valueKinds.includes(kind) && lineOfCause(join(root, problem.file), problem.cause);
    report(kind, line ? { ...problem, line } : problem);
  };
}

/** Names the files that one mistake affects, or the first few. */
export function listFiles(files: string[]): string {
  return files.length > 4 ? `${files.slice(0, 3).join(', ')} and ${files.length - 3} more` : files.join(', ');
}

export function formatDiagnostic({ code, file, line, column, cause, fix }: Diagnostic): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  const severity = warningKinds.some((kind) => diagnosticCodes[kind] === code) ? 'warning' : 'error';
  return printable(`${severity} ${code}  ${place}\n${`${cause}\n${fix}`.replace(/^/gm, '  ')}`);
}

/** The name that a word was probably meant to be. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const scored = names.map((name) => ({ name, score: distance(word.toLowerCase(), name.toLowerCase()) }));
  const [best] = scored.sort((a, b) => a.score - b.score);
  return best && best.score <= Math.max(1, Math.floor(best.name.length / 3)) ? best.name : undefined;
}

/** A fix for a word that is not one of `names`. */
export function suggest(word: string, names: readonly string[]): string {
  const name = nearest(word, names);
  if (name) return `Did you mean "${name}"?`;
  return names.length > 0 ? `Use one of: ${names.join(', ')}.` : 'Remove it: there are none to choose from.';
}
