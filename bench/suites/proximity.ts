import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { createSandbox, events, type Sandbox, type SimulatedPlugin, type ToolUse } from 'agent-bundle/test';
import { compareCommands, emptyNode, hookSubject, type Subject } from '../lib/commands.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const project = join(import.meta.dirname, '../../examples/worktree-proximity');
const [worktreeCount, fileCount, changedEach] = [16, 50_000, 30];

const pathOf = (file: number): string => `src/${Math.floor(file / 100)}/module${file}.ts`;
const moduleText = (file: number): string =>
  `import { task0 as next } from './module${file ^ 1}.js';\n` +
  Array.from({ length: 30 }, (_, n) => `\nexport function task${n}(id: string) {\n  return next(id) + ${n};\n}\n`).join(
    '',
  );

/** worktree-proximity's hooks, whole process, among 16 agents in as many worktrees of a large repository. */
export default async function proximity(): Promise<void> {
  // The example's own Node is there, which has SQLite.
  const PATH = join(project, 'node_modules/.bin') + delimiter + process.env.PATH;
  const sandbox = createSandbox({ env: { PATH, AGENT_BUNDLE_CHECK_STATE: '' } });
  try {
    const plugin = sandbox.plugin('claude', project);
    await measure(sandbox, plugin, await populate(sandbox, plugin));
  } finally {
    // Node takes minutes over 800,000 files.
    execFileSync('rm', ['-rf', sandbox.repo, join(sandbox.path, 'worktrees')]);
    await sandbox.close();
  }
}

function write(root: string, file: number, text: string): void {
  mkdirSync(dirname(join(root, pathOf(file))), { recursive: true });
  // The file may be linked from other worktrees.
  rmSync(join(root, pathOf(file)), { force: true });
  writeFileSync(join(root, pathOf(file)), text);
}

/** Each agent has changed files of its own, half of them committed. */
async function populate(sandbox: Sandbox, plugin: SimulatedPlugin): Promise<string[]> {
  const { git, repo, path } = sandbox;
  git(['config', 'gc.auto', '0']);
  // Only the files that are edited need a body.
  for (let file = 0; file < fileCount; file++) write(repo, file, file < 3000 ? moduleText(file) : 'export {};\n');
  const roots = Array.from({ length: worktreeCount }, (_, n) =>
    n === 0 ? repo : join(path, 'worktrees', `branch-${n}`),
  );
  // Checking out 750,000 files takes minutes. Hard links take seconds, and one index then fits every worktree.
  for (const root of roots.slice(1)) {
    git(['worktree', 'add', '--quiet', root]);
    execFileSync('cp', ['-al', join(repo, 'src'), root]);
  }
  git(['add', '.']);
  git(['commit', '--quiet', '--message=Files']);
  for (const root of roots.slice(1)) {
    git(['reset', '--soft', 'main'], root);
    copyFileSync(join(repo, '.git/index'), join(repo, '.git/worktrees', basename(root), 'index'));
  }

  for (const [n, cwd] of roots.entries()) {
    for (let file = n * 100; file < n * 100 + changedEach; file++) {
      write(cwd, file, moduleText(file).replace('+ 5;', '- 5;'));
      if (file === n * 100 + changedEach / 2) git(['commit', '--quiet', '--all', '--message=Work'], cwd);
    }
  }
  // Replacing a link touches its twins, so each index is brought up to date.
  for (const root of roots) git(['status', '--porcelain'], root);
  for (const [n, cwd] of roots.entries()) {
    await plugin.fire(n === 0 ? events.sessionStart() : events.stop(), { session: `agent-${n}`, cwd });
    await sandbox.settle();
  }
  return roots;
}

async function measure(sandbox: Sandbox, plugin: SimulatedPlugin, roots: string[]): Promise<void> {
  // Nobody edits the quiet agent's files, so no notice comes with its answers.
  const quiet = { session: 'agent-0', cwd: roots[0]! };
  const caller = { session: 'agent-1', cwd: roots[1]! };
  const edit = (file: number): ToolUse => ({ edit: pathOf(file), from: '+ 5;', to: '* 5;' });
  // Each run takes a file that it has not seen, so no cache answers for it and each warning is really sent.
  let [alone, written, shared] = [2000, 2500, 0];
  const sharedFile = (n: number): number => 200 + (n % 14) * 100 + Math.floor(n / 14);
  const perform = (cwd: string, file: number): void => write(cwd, file, moduleText(file).replace('+ 5;', '* 5;'));
  let other = 0;
  /** Another agent commits between any two runs, so the store is never as this one left it. */
  async function othersAct(): Promise<void> {
    const n = 2 + (other % 3);
    const tool = { write: `notes/${other++}.md`, content: 'Notes.\n' };
    await plugin.fire(events.toolBefore(tool), { session: `agent-${n}`, cwd: roots[n]! });
    await sandbox.settle();
  }
  const hook = (event: Parameters<typeof hookSubject>[1], prints: string, who = quiet): Subject => ({
    ...hookSubject(plugin, event, who),
    before: othersAct,
    prints,
  });
  const afterEdit = (): ReturnType<typeof events.toolAfter> => {
    perform(quiet.cwd, ++written);
    return events.toolAfter(edit(written));
  };
  const beforeConflict = (): ReturnType<typeof events.toolBefore> => {
    // An edit that is announced and never made would be taken back with a notice.
    if (shared > 0) perform(caller.cwd, sharedFile(shared - 1));
    return events.toolBefore(edit(sharedFile(shared++)));
  };

  const timings = await compareCommands(
    {
      'empty Node script': { ...emptyNode(sandbox), before: othersAct },
      'before an edit, no overlap': hook(() => events.toolBefore(edit(alone++)), ''),
      'after an edit, no overlap': hook(afterEdit, ''),
      'before an edit that conflicts': hook(beforeConflict, 'Conflict: ', caller),
    },
    { rounds: 100, warmUp: 10 },
  );
  printTimings('Edits', timings);

  await plugin.fire(events.stop(), caller);
  const shell = (event: typeof events.toolBefore): Subject => ({
    ...hookSubject(plugin, event({ shell: 'ls' }), quiet),
    before: sandbox.settle,
  });
  const everywhere = 'for root; do git -C "$root" status --porcelain; done';
  const scans = await compareCommands(
    {
      'empty Node script': { ...emptyNode(sandbox), before: sandbox.settle },
      'before a shell call': shell(events.toolBefore),
      'after a shell call': shell(events.toolAfter),
      'git status in one worktree': {
        ...emptyNode(sandbox),
        argv: ['git', 'status', '--porcelain'],
        before: sandbox.settle,
      },
      'git status in every worktree': {
        ...emptyNode(sandbox),
        argv: ['sh', '-c', everywhere, 'sh', ...roots],
        before: sandbox.settle,
      },
    },
    { rounds: 9, warmUp: 2 },
  );
  printTimings('Shell calls and scans', scans);

  const node = timings['empty Node script'].median;
  const clear = Math.max(timings['before an edit, no overlap'].median, timings['after an edit, no overlap'].median);
  const overlapping = timings['before an edit that conflicts'].median;
  console.log();
  printTarget('empty Node starts, no overlap', clear / node, { atMost: 0.5 });
  printTarget('empty Node starts, overlapping', overlapping / node, { atMost: 1.5 });
  // The two groups ran at different times, so each is taken in its own Node starts.
  const status = scans['git status in every worktree'].median / scans['empty Node script'].median;
  printTarget('times faster than git status everywhere', (status * node) / Math.max(clear, overlapping), {
    atLeast: 10,
  });
}
