import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Host, hosts, opencode2 } from '@agent-bundle/hosts';
import { createHostHome, createProject, createSandbox, type Sandbox } from 'agent-bundle/test';
import { emptyNode, openStopwatch } from '../lib/commands.ts';
import { denial, guardFiles } from '../lib/guard.ts';
import { nextCommand, startLiveHost } from '../lib/live-host.ts';
import { interleave, summarise } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const pinned = join(import.meta.dirname, '../../tools/more-hosts/pinned');
const rounds = { rounds: 200, warmUp: 20 };
const subjects: Record<string, Host> = {
  Pi: hosts.pi,
  'OpenCode 1': hosts.opencode,
  'OpenCode 2': opencode2,
  'Copilot CLI': hosts.copilot,
  'Qwen Code': hosts.qwen,
  Droid: hosts.droid,
};

/** What a guard adds to a tool call in each host of `npm run test:more-hosts`, which must have installed them. */
export default async function moreHosts(): Promise<void> {
  for (const [title, host] of Object.entries(subjects)) {
    if (process.env.HOSTS && !process.env.HOSTS.split(',').includes(title)) continue;
    const [project, sandbox] = [createProject(guardFiles, { targets: [host.name] }), createSandbox()];
    try {
      await project.build();
      await measure(title, host, join(project.root, 'artifact', host.name), sandbox);
    } finally {
      await sandbox.close().finally(project.remove);
    }
  }
}

async function measure(title: string, host: Host, plugin: string, sandbox: Sandbox): Promise<void> {
  const times = join(sandbox.path, 'times');
  if (host.module) addStopwatch(plugin);
  const homes = await Promise.all([0, 1].map(() => createHostHome({ hosts: [host], project: pinned })));
  const node = openStopwatch(emptyNode(sandbox));
  try {
    const start = (index: number, folder?: string): ReturnType<typeof startLiveHost> => {
      const options = { home: homes[index], plugin: folder, cwd: sandbox.repo, env: { HANDLER_TIMES: times } };
      return startLiveHost(host, nextCommand(), rounds.rounds + rounds.warmUp + 1, options);
    };
    const [plain, guarded] = [await start(0), await start(1, plugin)];
    const timings = await interleave(
      { 'no plugin': plain.step, 'agent-bundle': guarded.step, 'empty Node script, outside the host': node.run },
      rounds,
    );
    await guarded.step({ shell: 'echo burst' });
    await plain.close({ shell: 'true' });
    if (!(await guarded.close({ shell: 'echo rm -rf' })).includes(denial)) throw new Error(`${title} ran no guard.`);

    printTimings(`One shell call in ${title}`, timings);
    console.log(`  added ms: ${(timings['agent-bundle'].median - timings['no plugin'].median).toFixed(1)}`);
    if (!host.module) return;
    const { step, burst } = JSON.parse(readFileSync(times, 'utf8')) as Record<'step' | 'burst', number[]>;
    const empty = timings['empty Node script, outside the host'].median;
    for (const [label, samples] of Object.entries({ 'back to back': burst, 'after a pause': step })) {
      const { median, p99 } = summarise(samples.slice(rounds.warmUp));
      printTarget(`ms in the handler, ${label} (p99 ${p99.toFixed(1)})`, median, { atMost: 1 });
      printTarget('times less than an empty Node script', empty / median, { atLeast: 25 });
    }
  } finally {
    node.close();
    await Promise.all(homes.map((home) => home.close()));
  }
}

/** A tool call's time varies by more than a module adds to it, so the module's own share is timed inside the host. */
function addStopwatch(plugin: string): void {
  const file = join(
    plugin,
    readdirSync(plugin, { recursive: true, encoding: 'utf8' }).find((path) => /\.m?js$/.test(path))!,
  );
  const stopwatch = readFileSync(join(import.meta.dirname, '../lib/time-handlers.mjs'), 'utf8').replace(
    'export function',
    'function',
  );
  const wrap = 'const { load } = bundled;\nbundled = { load: (...args) => timeHandlers(load(...args)) };\n';
  const code = readFileSync(file, 'utf8').replace(/^(const|var) bundled\b/m, 'let bundled');
  writeFileSync(file, stopwatch + code.replace(/^(?=export default )/m, wrap));
}
