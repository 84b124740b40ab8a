import { readFileSync } from 'node:fs';
import { needsCommandHooks, needsShellFiles } from '@agent-bundle/runtime/host';
import { serveWorker, type WorkerStart } from '@agent-bundle/runtime/worker';
import { codecs } from './codecs.ts';
import { requireFrom } from './preload.ts';

const given = readFileSync(0, 'utf8');
// There is none if whoever started this has gone.
if (given) {
  const start = JSON.parse(given) as WorkerStart;
  const load = requireFrom(__filename);
  serveWorker(start, codecs, {
    ...(needsCommandHooks(start.manifest) && load('./command-hooks.cjs')),
    ...(start.manifest.wakes && load('./wakes.cjs')),
    ...(needsShellFiles(start.manifest) && load('./shell-files.cjs')),
  });
  // One worker serves every host, and may outlive its folder. But the first hook must not wait for the others' code.
  setTimeout(() => Object.keys(start.manifest.hooks).forEach((host) => codecs[host]), 300).unref();
}
