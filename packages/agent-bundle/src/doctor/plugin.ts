import { join } from 'node:path';
import { type Manifest, runtimeFiles } from '@agent-bundle/runtime/host';
import { findNodeWithSqlite, messageOf } from '@agent-bundle/runtime/platform';
import type { StateError } from '@agent-bundle/runtime/state';
import { type Built, targetFolder } from '../built.ts';
import { checkBuild } from '../compiler/build.ts';
import { diagnosticCodes } from '../compiler/diagnostics.ts';
import { isErrorLine, readLog } from '../plugin-log.ts';
import { postgresSettings, readStores } from '../stores.ts';
import { logFile, probe, recordedWorkers } from '@agent-bundle/runtime/client';
import { ok, problem, type Verdict, warning } from './finding.ts';

const dayMs = 24 * 60 * 60_000;
const errorsShown = 3;

export async function checkArtifact(root: string, built: Built | undefined): Promise<Verdict> {
  const result = await checkBuild(root);
  if (result.ok) return ok(`${result.manifest.plugin.version} (build ${result.manifest.build})`);
  const mistake = result.diagnostics.find(({ code }) => code !== diagnosticCodes['artifact-stale']);
  if (mistake) return problem(`${mistake.code} ${mistake.file}: ${mistake.cause}`, mistake.fix);
  const fix = 'Run "agent-bundle build".';
  return built ? warning('It is out of date, or a development build.', fix) : problem('Not built.', fix);
}

export async function checkWorkers({ plugin, build }: Manifest): Promise<Verdict> {
  const workers = await Promise.all(
    recordedWorkers(plugin.name).map(async (worker) => ({ ...worker, health: await probe(worker) })),
  );
  const fix = 'Run "agent-bundle stop". The next hook starts a new one.';
  if (workers.some(({ health }) => health === 'deaf')) return warning('A worker does not answer.', fix);
  const running = workers.filter(({ health }) => health === 'running');
  if (running.length === 0) return ok('None is running. The next hook starts one.');
  const describe = (worker: (typeof running)[number]): string =>
    `pid ${worker.endpoint.pid} runs ${worker.build === build ? 'this build' : `build ${worker.build}`}`;
  return ok(running.map(describe).join(', '));
}

export async function checkStore({ root, targets, manifest }: Built, cwd: string): Promise<Verdict> {
  const { state, notices, database } = manifest;
  if (!state && !notices && !database) return ok('This plugin has none.');
  const { postgresUrl } = postgresSettings(manifest);
  const binaries = targets.map((target) => join(targetFolder(root, target), runtimeFiles.betterSqlite));
  if ((database || !postgresUrl) && !binaries.some(findNodeWithSqlite)) {
    const fix = 'Install Node 22.13 or later. Or run "npm install better-sqlite3@12", and build again.';
    return problem('Hooks find no Node with SQLite, so routes that use the store fail.', fix);
  }
  if (!state && !notices) return ok('This plugin has only databases, and a Node that can open them.');
  try {
    const { location: store, caveat, state: own } = await readStores(manifest, cwd);
    if (own && own.version > state!.version) {
      const detail = `${store} holds version ${own.version} of the state, and this build knows ${state!.version}.`;
      return problem(detail, 'Upgrade the plugin. Until then it refuses to write.');
    }
    return ok(`${store}${own ? `, revision ${own.revision}` : ''}${caveat ? `\n${caveat}` : ''}`);
  } catch (error) {
    if ((error as StateError).code === 'no-sqlite') {
      return warning(`Not read: ${(error as StateError).problem}.`, 'Run this command on Node 22.13 or later.');
    }
    // A purge erases local stores only, which would mend nothing in PostgreSQL.
    const fix = postgresUrl
      ? 'Check the URL and the server. Until then, routes that use the store fail.'
      : 'Mend that, or start afresh with "agent-bundle uninstall --purge", which erases all state.';
    return problem(messageOf(error), fix);
  }
}

export function checkErrors({ plugin }: Manifest): Verdict {
  const errors = readLog(logFile(plugin.name))
    .text.split('\n')
    .filter((line) => isErrorLine(line) && Date.now() - Date.parse(line.split(' ')[0]!) < dayMs);
  if (errors.length === 0) return ok('None in the last day.');
  const detail = [`${errors.length} in the last day, ending with:`, ...errors.slice(-errorsShown)].join('\n');
  return warning(detail, 'Correct the routes named. "agent-bundle logs" shows more.');
}
