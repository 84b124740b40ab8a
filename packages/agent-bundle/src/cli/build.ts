import { system } from '@agent-bundle/runtime/platform';
import { build, type BuildResult, checkBuild, validate } from '../compiler/build.ts';
import type { Compilation } from '../compiler/compile.ts';
import { type Diagnostic, formatDiagnostic } from '../compiler/diagnostics.ts';
import { type Artifact, artifactFolder } from '../compiler/emit/write.ts';
import { isRunnable } from '../write-files.ts';
import { formatBytes, type Options, paint, plural, print, sizeOf } from './output.ts';
import { formatSummary, leftOutByHost } from './summary.ts';

export async function buildCommand(options: Options & { check?: boolean }): Promise<void> {
  if (options.check) return printResult(options, await checkBuild(options.root), () => 'The artifact is up to date.');
  printResult(options, await build(options.root), ({ artifact }) => {
    const targets = Object.entries(artifact).map(
      ([target, files]) => `${artifactFolder}/${target} (${formatBytes(sizeOf(files))})`,
    );
    return `Built ${targets.join(', ')}.${system.hasFileModes ? '' : runBitNote(artifact)}`;
  });
}

/** Git keeps the bit once it has been told, through all later changes of the file. */
function runBitNote(artifact: Artifact): string {
  const scripts = Object.values(artifact).flatMap((files) =>
    Object.keys(files).filter((path) => isRunnable(files[path]!)),
  );
  if (scripts.length === 0) return '';
  // Packages may have hundreds.
  const paths = scripts.map((path) => path.replace(/node_modules\/.*/, 'node_modules/*'));
  const patterns = [...new Set(paths)].map((path) => `"${artifactFolder}/*/${path}"`).join(' ');
  return `\nWindows has no run bit. To give the scripts theirs on other systems, run once:\n  git add --chmod=+x ${patterns}`;
}

export async function validateCommand(options: Options): Promise<void> {
  printResult(options, await validate(options.root), () => 'No errors.');
}

export function formatDiagnostics(diagnostics: Diagnostic[]): string {
  const highlight = (text: string): string => text.replace(/^\w+ \w+/, (code) => paint('red', code, process.stderr));
  return diagnostics.map((diagnostic) => highlight(formatDiagnostic(diagnostic))).join('\n\n');
}

/** Ends a command whose project has mistakes. */
export function printFailure(options: Options, diagnostics: Diagnostic[]): void {
  if (options.json) print(options, { ok: false, diagnostics }, () => []);
  else console.error(`${formatDiagnostics(diagnostics)}\n\n${plural(diagnostics.length, 'error')}.`);
  process.exitCode = 1;
}

function printResult(options: Options, result: BuildResult, closingLine: (compilation: Compilation) => string): void {
  if (!result.ok) return printFailure(options, result.diagnostics);
  print(options, reportData(result), () => [`${reportText(result)}\n\n${closingLine(result)}`]);
}

type Success = Extract<BuildResult, { ok: true }>;

export function reportText(result: Success): string {
  const { name, version } = result.project.plugin;
  return [`${name} ${version}`, formatSummary(result), ...result.warnings.map(formatDiagnostic)].join('\n\n');
}

export function reportData(result: Success): object {
  const { project, manifest, packages, ownFiles, warnings } = result;
  const { plugin, targets } = project;
  const parts = result.parts.map(({ kind, source, targets: placed }) => ({
    kind,
    source,
    as: Object.fromEntries(targets.map((target) => [target, placed[target]!.as ?? null])),
  }));
  const leftOut = leftOutByHost(result).flatMap(({ host, lines }) =>
    lines.map((line) => {
      const [, part, reason] = /^(.*?): (.*)/s.exec(line)!;
      return { host, part, reason };
    }),
  );
  return {
    ok: true,
    plugin,
    build: manifest.build,
    targets,
    parts,
    leftOut,
    packages,
    ownFiles,
    warnings,
    diagnostics: [],
  };
}
