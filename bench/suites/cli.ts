import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createHostHome, createProject, createSandbox, hostNames } from 'agent-bundle/test';
import { compareCommands, emptyNode, type Subject } from '../lib/commands.ts';
import { stateful } from '../lib/counter.ts';
import { guardFiles, shellCall } from '../lib/guard.ts';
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

export default async function cli(): Promise<void> {
  await eachCommand();
  await storeCommands();
}

/** Each command on a project of one route, in a scratch home that has the three real hosts. */
async function eachCommand(): Promise<void> {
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

/** The commands that read or move a store, here one of 200 commits. */
async function storeCommands(): Promise<void> {
  const project = createProject(stateful);
  const sandbox = createSandbox();
  const [file, spare, empty] = ['store.json', 'spare.json', 'empty'].map((name) => join(sandbox.path, name)) as [
    string,
    string,
    string,
  ];
  const command = (prints: string, ...args: string[]): Subject => ({
    argv: [process.execPath, bin, ...args, '--root', project.root],
    env: sandbox.env,
    cwd: sandbox.repo,
    prints,
  });
  function emptyRepository(): void {
    rmSync(empty, { recursive: true, force: true });
    mkdirSync(empty);
    sandbox.git(['init'], empty);
  }
  try {
    await project.build();
    const plugin = sandbox.plugin('claude', project.root);
    for (let commit = 0; commit < 200; commit++) await plugin.fire(shellCall('ls'));
    await project.cli('state', 'export', file, '--cwd', sandbox.repo);
    const timings = await compareCommands(
      {
        'empty Node script': emptyNode(sandbox),
        'inspect --state': command('200', 'inspect', '--state'),
        'state export': {
          ...command('Exported', 'state', 'export', spare),
          before: () => rmSync(spare, { force: true }),
        },
        'state import': { ...command('Imported', 'state', 'import', file, '--cwd', empty), before: emptyRepository },
      },
      { rounds: 7, warmUp: 1 },
    );
    printTimings('agent-bundle …', timings);
  } finally {
    await sandbox.close();
    project.remove();
  }
}
