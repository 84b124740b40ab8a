import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createHostHome, createProject, hostNames } from 'agent-bundle/test';
import { guardFiles } from '../lib/guard.ts';
import { summarise, timed } from '../lib/measure.ts';
import { printTimings } from '../lib/report.ts';

const bin = join(import.meta.dirname, '../node_modules/agent-bundle/bin/agent-bundle.js');

/** In an order that a person might use. `dev` and `watch` do not end, and have suites of their own. */
const lines = [
  '--help',
  'init fresh --no-install',
  'validate',
  'build',
  'build --check',
  'inspect',
  'invoke tool/before --shell ls',
  'invoke tool/before --shell ls --live --host claude',
  'run list.md',
  'install',
  'doctor',
  'logs',
  'stop',
  'uninstall',
];

/** Each command on a project of one route, in a scratch home that has the three real hosts. */
export default async function cli(): Promise<void> {
  const list = '<Glob include="src/**" as="files" />\n{files.length} files\n';
  const project = createProject({ ...guardFiles, 'list.md': list }, { targets: hostNames });
  const home = await createHostHome();
  const commands: [string, string[]][] = [
    ['empty Node script', ['-e', '']],
    ...lines.map((line): [string, string[]] => [line, [bin, ...line.split(' ')]]),
  ];
  const samples = new Map(commands.map(([name]) => [name, [] as number[]]));
  try {
    for (let round = 0; round < 3; round++) {
      rmSync(join(project.root, 'fresh'), { recursive: true, force: true });
      for (const [name, args] of commands) {
        const run = timed(async () => {
          const { code, stdout, stderr } = await home.run(['node', ...args], { cwd: project.root });
          // Nobody has trusted the hooks in Codex, which `doctor` rightly counts as a problem.
          if (code !== 0 && name !== 'doctor') throw new Error(`${name} failed:\n${stdout}${stderr}`);
        });
        samples.get(name)!.push(await run());
      }
    }
    printTimings('agent-bundle …', Object.fromEntries([...samples].map(([name, ms]) => [name, summarise(ms)])));
  } finally {
    await home.close();
    project.remove();
  }
}
