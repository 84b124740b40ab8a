// Runs in a project on Windows. It saves a route under `dev` while its files are in use, and prints what it saw.
import { spawn, spawnSync } from 'node:child_process';
import { on } from 'node:events';
import { openSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const cli = 'node_modules/agent-bundle/bin/agent-bundle.js';
const route = 'src/events/tool/before/no-force-push.tsx';
const dev = spawn(process.execPath, [cli, 'dev'], { windowsHide: true });
dev.stderr.on('data', (text) => {
  console.error(String(text));
  process.exit(1);
});
const lines = on(createInterface(dev.stdout), 'line');

async function printed(pattern) {
  for (;;) {
    const match = pattern.exec((await lines.next()).value[0]);
    if (match) return match;
  }
}

/** With `--live`, the worker stays. */
function reason() {
  const args = [cli, 'invoke', 'tool/before', '--shell', 'git push --force', '--host', 'claude', '--live', '--json'];
  return JSON.parse(spawnSync(process.execPath, args, { windowsHide: true }).stdout)[0].hook.decision.reason;
}

const [, origin, token] = await printed(/^Workbench: (.*)\/#token=(.*)/);
await printed(/^Built/);
const before = reason();
for (const file of ['renderer.cjs', 'manifest.json']) openSync(`artifact/claude/runtime/${file}`, 'r');
writeFileSync(route, readFileSync(route, 'utf8').replace('<Agent.Deny>', '<Agent.Deny>Saved. '));
await printed(/^Built/);

const page = await (await fetch(origin)).text();
const event = { name: 'tool/before', tool: { shell: 'git push --force' } };
const body = JSON.stringify({ event, caller: { session: 'one', agent: '', cwd: process.cwd() } });
const headers = { authorization: `Bearer ${token}` };
const simulated = await (await fetch(`${origin}/api/simulate`, { method: 'POST', headers, body })).text();
console.log(JSON.stringify({ before, after: reason(), page, simulated }));
process.exit();
