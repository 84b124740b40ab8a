import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Compilation, compile } from './compile.ts';
import { collectDiagnostics, type Diagnostic, type Report } from './diagnostics.ts';
import { writeTypes } from './emit/types.ts';
import { writeArtifact } from './emit/write.ts';
import { loadProject } from './project.ts';

export type BuildResult = ({ ok: true } & Compilation) | { ok: false; diagnostics: Diagnostic[] };

/**
 * Checks a project and writes its types, and leaves its artifact alone.
 *
 * @example
 * const result = await validate('my-plugin');
 * if (!result.ok) console.error(result.diagnostics.map(formatDiagnostic).join('\n\n'));
 */
export function validate(root: string): Promise<BuildResult> {
  return run(root, () => {});
}

/**
 * Checks a project and, only if it has no mistake, writes `artifact/<target>` for each target.
 *
 * @example
 * const result = await build('my-plugin');
 */
export function build(root: string): Promise<BuildResult> {
  return run(root, ({ project, artifact }, report) => writeArtifact(project.root, artifact, report));
}

async function run(root: string, finish: (compilation: Compilation, report: Report) => void): Promise<BuildResult> {
  const { diagnostics, report } = collectDiagnostics();
  // The bundler reports real paths, which are then made relative to this one.
  const project = loadProject(existsSync(root) ? realpathSync(root) : resolve(root), report);
  if (!project) return { ok: false, diagnostics };
  const compilation = await compile(project, report);
  writeTypes(project, compilation.sources);
  if (diagnostics.length === 0) finish(compilation, report);
  if (diagnostics.length === 0) return { ok: true, ...compilation };
  return { ok: false, diagnostics: diagnostics.sort((a, b) => a.file.localeCompare(b.file, 'en')) };
}
