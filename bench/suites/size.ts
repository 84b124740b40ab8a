import { randomBytes } from 'node:crypto';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hasOwnSqlite } from '@agent-bundle/runtime/platform';
import { createHostHome, createProject, createSandbox, type HostHome } from 'agent-bundle/test';
import { trustInCodex } from '../../packages/agent-bundle/tests/cli/codex-trust.ts';
import { stateful } from '../lib/counter.ts';
import { type LiveHost, nextCommand, startLiveHost } from '../lib/live-host.ts';
import { interleave } from '../lib/measure.ts';
import { printTimings } from '../lib/report.ts';

const rounds = { rounds: 200, warmUp: 5 };

/** Filler of each binary's or package's size, so that all variants run the same code. */
const variants = {
  'no native code': [],
  'one binary, as of better-sqlite3 12 (2.2 MB)': [2_160_000],
  'eight, as of better-sqlite3 13 (17 MB)': Array<number>(8).fill(2_125_000),
  'as much as typescript 5.9 (24 MB in 131 files)': Array<number>(131).fill(180_000),
  'as much as eslint 9 (9 MB in 1,155 files)': Array<number>(1155).fill(7860),
};

/** Codex hashes a plugin's folder for every hook. This is what its size then costs a stateful hook. */
export default async function size(): Promise<void> {
  if (!hasOwnSqlite(process)) return console.log('Skipped: it needs Node 22.13 or later.');
  const project = createProject(stateful, { targets: ['codex'] });
  await project.build();
  const sandbox = createSandbox();
  const homes: HostHome[] = [];
  try {
    const sessions = new Map<string, LiveHost>();
    for (const [name, sizes] of Object.entries(variants)) {
      const plugin = join(sandbox.path, String(sessions.size));
      cpSync(join(project.root, 'artifact/codex'), plugin, { recursive: true });
      rmSync(join(plugin, 'runtime/better-sqlite3'), { recursive: true, force: true });
      for (const [index, bytes] of sizes.entries())
        writeFileSync(join(plugin, `runtime/${index}.node`), randomBytes(bytes));
      // As a person's would be. The flag that bypasses trust also skips the hash.
      const home = await createHostHome({ hosts: ['codex'] });
      homes.push(home);
      await home.install('codex', plugin);
      await trustInCodex(home);
      const options = { home, cwd: sandbox.repo, trustHooks: false };
      sessions.set(name, await startLiveHost('codex', nextCommand(), rounds.rounds + rounds.warmUp, options));
    }
    const timings = await interleave(Object.fromEntries([...sessions].map(([name, { step }]) => [name, step])), rounds);
    for (const [name, session] of sessions) {
      if (!/Call \d{3}\./.test(await session.close({ shell: 'true' }))) throw new Error(`"${name}" kept no count.`);
    }
    printTimings('One shell call in Codex', timings);
  } finally {
    await Promise.all([sandbox, ...homes].map((each) => each.close()));
    project.remove();
  }
}
