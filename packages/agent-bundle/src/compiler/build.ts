import { join } from 'node:path';
import { type Files, type Host, jsonFile } from '@agent-bundle/hosts';
import { removeFile } from '@agent-bundle/runtime/platform';
import { writeFiles } from '../write-files.ts';
import { type Compilation, compile } from './compile.ts';
import { collectDiagnostics, type Diagnostic, type Report, withLines } from './diagnostics.ts';
import { pendingMarketplaces } from './emit/marketplaces.ts';
import { pendingRepositoryManifests } from './emit/repository-manifests.ts';
import { writeTypes } from './emit/types.ts';
import { isBetterSqliteFile, pendingChanges, writeArtifact } from './emit/write.ts';
import { loadProject } from './project.ts';
import { stateLockFile } from './state-lock.ts';
import { openToolchain, type Toolchain } from './toolchain.ts';

export type BuildResult =
  ({ ok: true; warnings: Diagnostic[] } & Compilation) | { ok: false; diagnostics: Diagnostic[] };

/**
 * Checks a project and writes its types, and leaves its artifact alone.
 *
 * @example
 * const result = await validate('my-plugin');
 * if (!result.ok) console.error(result.diagnostics.map(formatDiagnostic).join('\n\n'));
 */
export function validate(root: string): Promise<BuildResult> {
  return runOnce(root, () => {});
}

/**
 * Checks a project and, only if it has no mistake, writes `artifact/<target>` for each target.
 *
 * @example
 * const result = await build('my-plugin');
 */
export function build(root: string): Promise<BuildResult> {
  return runOnce(root, write);
}

/**
 * Fails if `build` would change any file of the artifact, and changes none itself.
 *
 * @example
 * if (!(await checkBuild('my-plugin')).ok) process.exitCode = 1;
 */
export function checkBuild(root: string): Promise<BuildResult> {
  return runOnce(root, compare);
}

/** Like `build`, for one host in place of the config's targets. */
export function buildFor(host: Host, root: string): Promise<BuildResult> {
  return runOnce(root, write, [host]);
}

/** Like `build`, with a toolchain that outlives it. */
export function rebuild(toolchain: Toolchain): Promise<BuildResult> {
  return run(toolchain, write);
}

type Finish = (compilation: Compilation, report: Report) => void;

/** The files outside the artifact that must change, by their path in the project. */
function pendingBeside({ project, stateLock }: Compilation, report: Report): Files {
  return { ...pendingMarketplaces(project, report), ...(stateLock && { [stateLockFile]: jsonFile(stateLock) }) };
}

function write(compilation: Compilation, report: Report): void {
  const { root } = compilation.project;
  if (!writeArtifact(root, compilation.artifact, report)) return;
  const { writes, leftovers } = pendingRepositoryManifests(compilation);
  writeFiles(root, { ...pendingBeside(compilation, report), ...writes });
  for (const file of leftovers) removeFile(join(root, file));
}

function compare(compilation: Compilation, report: Report): void {
  const changes = [
    pendingChanges(compilation.project.root, compilation.artifact),
    pendingRepositoryManifests(compilation),
  ];
  const written = [...changes.map(({ writes }) => writes), pendingBeside(compilation, report)].flatMap(Object.keys);
  // The machine that checks need not be one that the plugin has a binary for.
  const portable = written.filter((path) => !isBetterSqliteFile(path));
  const [file, ...others] = [...portable, ...changes.flatMap(({ leftovers }) => leftovers)];
  if (file === undefined) return;
  const cause = `This is not what the source builds to${others.length > 0 ? `, and nor are ${others.length} other files` : ''}.`;
  report('artifact-stale', { file, cause, fix: 'Run "agent-bundle build", and commit the result.' });
}

async function runOnce(root: string, finish: Finish, targets?: Host[]): Promise<BuildResult> {
  const toolchain = openToolchain(root, 'production');
  try {
    return await run(toolchain, finish, targets);
  } finally {
    await toolchain.close();
  }
}

async function run(toolchain: Toolchain, finish: Finish, targets?: Host[]): Promise<BuildResult> {
  const { diagnostics, warnings, report: collect } = collectDiagnostics();
  const report = withLines(toolchain.root, collect);
  toolchain.inspector.prepare();
  const project = loadProject(toolchain.root, report, targets);
  if (!project) return { ok: false, diagnostics };
  // The plugin that `dev` installs forwards to the launcher.
  if (toolchain.mode === 'development') project.client = 'bash';
  const compilation = await compile(project, toolchain, report);
  writeTypes(project, compilation.sources);
  if (diagnostics.length === 0) finish(compilation, report);
  if (diagnostics.length === 0) return { ok: true, warnings, ...compilation };
  return { ok: false, diagnostics: diagnostics.sort((a, b) => a.file.localeCompare(b.file, 'en')) };
}
