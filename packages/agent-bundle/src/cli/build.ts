import { build, type BuildResult, validate } from '../compiler/build.ts';
import type { Compilation } from '../compiler/compile.ts';
import { formatDiagnostic } from '../compiler/diagnostics.ts';
import { artifactFolder } from '../compiler/emit/write.ts';
import { formatSummary } from './summary.ts';

export async function buildCommand({ root }: { root: string }): Promise<void> {
  printResult(await build(root), ({ artifact }) => {
    const targets = Object.entries(artifact).map(([target, files]) => {
      const bytes = Object.values(files).reduce((total, contents) => total + Buffer.byteLength(contents), 0);
      return `${artifactFolder}/${target} (${Math.round(bytes / 1000)} KB)`;
    });
    return `Built ${targets.join(', ')}.`;
  });
}

export async function validateCommand({ root }: { root: string }): Promise<void> {
  printResult(await validate(root), () => 'No errors.');
}

function printResult(result: BuildResult, closingLine: (compilation: Compilation) => string): void {
  if (result.ok) {
    const { name, version } = result.project.plugin;
    return console.log(`${name} ${version}\n\n${formatSummary(result)}\n\n${closingLine(result)}`);
  }
  const count = result.diagnostics.length;
  console.error(
    `${result.diagnostics.map(formatDiagnostic).join('\n\n')}\n\n${count} ${count === 1 ? 'error' : 'errors'}.`,
  );
  process.exitCode = 1;
}
