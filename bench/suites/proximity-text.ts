import { execFileSync, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import type * as TestKit from 'agent-bundle/test';
import { buildRelease, repositoryRoot } from '../lib/release.ts';
import { printTarget } from '../lib/report.ts';

const [release, commitCount, agentCount] = ['2b00746', 40, 8];
const base = `${release}~${commitCount}`;

interface Agent {
  session: string;
  cwd: string;
  /** All that the plugin put before its model. */
  told: string;
}

interface Outcome {
  characters: number;
  messages: number;
  /** The pairs of an agent and a file in which git finds a conflict at the end, and those of them that were told. */
  conflicts: number;
  caught: number;
}

/** What worktree-proximity sends to eight agents, now and in its first release, as they replay this project's commits. */
export default async function proximityText(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'release-'));
  try {
    buildRelease(release, 'worktree-proximity', folder);
    const [before, now] = await Promise.all([replay(folder), replay(repositoryRoot)]);
    console.table({ [release]: before, now });
    printTarget(`text against ${release}`, now.characters / before.characters, { atMost: 0.2 });
    printTarget('conflicts told', now.caught / now.conflicts, { atLeast: 1 });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Each build is driven by its own test kit. */
async function replay(checkout: string): Promise<Outcome> {
  const kit = join(checkout, 'packages/agent-bundle/dist/test/index.js');
  const { createSandbox, events } = (await import(kit)) as typeof TestKit;
  const project = join(checkout, 'examples/worktree-proximity');
  const sandbox = createSandbox({ env: { PATH: join(project, 'node_modules/.bin') + delimiter + process.env.PATH } });
  try {
    const { git } = sandbox;
    const plugin = sandbox.plugin('claude', project);
    async function fire(agent: Agent, event: Parameters<typeof plugin.fire>[0]): Promise<void> {
      agent.told += (await plugin.fire(event, { session: agent.session, cwd: agent.cwd })).context ?? '';
    }

    const tip = execFileSync('git', ['rev-parse', release], { cwd: repositoryRoot, encoding: 'utf8' }).trim();
    git(['fetch', '--quiet', repositoryRoot, tip]);
    git(['reset', '--hard', base]);
    const agents: Agent[] = [];
    for (let n = 0; n < agentCount; n++) {
      agents.push({ session: randomUUID(), cwd: join(sandbox.path, `task-${n}`), told: '' });
      git(['worktree', 'add', agents[n]!.cwd]);
      await fire(agents[n]!, events.sessionStart());
    }

    const commits = git(['rev-list', '--reverse', '--first-parent', `${base}..${release}`])
      .split('\n')
      .slice(0, -1);
    for (const [index, commit] of commits.entries()) {
      const agent = agents[index % agentCount]!;
      for (const tool of editsOf(sandbox, commit, agent.cwd)) {
        await fire(agent, events.toolBefore(tool));
        mkdirSync(dirname(join(agent.cwd, tool.write)), { recursive: true });
        writeFileSync(join(agent.cwd, tool.write), tool.content);
        await fire(agent, events.toolAfter(tool));
        await sandbox.settle();
      }
      await fire(agent, events.toolBefore({ shell: 'git commit' }));
      git(['add', '--all'], agent.cwd);
      git(['commit', '--allow-empty', '--message=Work'], agent.cwd);
      await fire(agent, events.toolAfter({ shell: 'git commit' }));
      await sandbox.settle();
    }
    // One answer holds only so many notices.
    for (const agent of agents) {
      for (let length = -1; length < agent.told.length;) {
        length = agent.told.length;
        await fire(agent, events.toolAfter({ native: 'WebSearch', input: {} }));
      }
    }
    return sumUp(agents);
  } finally {
    await sandbox.close();
  }
}

/** A commit's changes to the files of a worktree. Where they build on another agent's lines, the commit's lines win. */
function editsOf(
  { git, path: scratch }: TestKit.Sandbox,
  commit: string,
  cwd: string,
): { write: string; content: string }[] {
  const changes = git(['diff', '--name-status', '--no-renames', '--diff-filter=AM', `${commit}~`, commit]);
  return [...changes.matchAll(/^(\w)\t(.+)$/gm)].flatMap(([, status, path]) => {
    const [file, after] = [join(cwd, path!), git(['show', `${commit}:${path}`])];
    if (status === 'A') return { write: path!, content: after };
    if (!existsSync(file)) return [];
    const sides = [join(scratch, 'before'), join(scratch, 'after')] as const;
    writeFileSync(sides[0], git(['show', `${commit}~:${path}`]));
    writeFileSync(sides[1], after);
    const content = git(['merge-file', '--stdout', '--theirs', file, ...sides]);
    return content === readFileSync(file, 'utf8') ? [] : { write: path!, content };
  });
}

function sumUp(agents: Agent[]): Outcome {
  const text = agents.map(({ told }) => told).join('');
  const verdicts = agents.flatMap(({ cwd, told }) => {
    const paths = agents.flatMap((_, n) => {
      const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', 'HEAD', `task-${n}`];
      return spawnSync('git', args, { cwd, encoding: 'utf8' }).stdout.split('\n').slice(1, -1);
    });
    const warnings = told.match(/Conflict: .*/g) ?? [];
    return [...new Set(paths)].map((path) => warnings.some((warning) => warning.includes(` ${path} `)));
  });
  return {
    characters: text.length,
    messages: text.match(/(Conflict|Resolved|Break|Dependency|Nearby): /g)?.length ?? 0,
    conflicts: verdicts.length,
    caught: verdicts.filter(Boolean).length,
  };
}
