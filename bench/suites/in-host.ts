import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProject, createSandbox, type HostName, hostNames, type Sandbox } from 'agent-bundle/test';
import { emptyNode } from '../lib/commands.ts';
import { denial, guardFiles, narrowedGuardFiles, warningFiles } from '../lib/guard.ts';
import { type LiveHost, nextCommand, startLiveHost } from '../lib/live-host.ts';
import { interleave } from '../lib/measure.ts';
import { installPeers } from '../lib/peers.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const rounds = { rounds: 200, warmUp: 5 };
const variants = {
  'agent-bundle': guardFiles,
  'agent-bundle, filtered out': narrowedGuardFiles,
  'agent-bundle, may warn': warningFiles,
};

/** What one hook adds to a tool call inside each real host. One session per hook, and the sessions take turns. */
export default async function inHost(): Promise<void> {
  const projects = Object.entries(variants).map(([name, files]) => {
    return { name, ...createProject(files, { targets: hostNames }) };
  });
  await Promise.all(projects.map(({ build }) => build()));
  const sandbox = createSandbox();
  try {
    for (const host of hostNames) {
      await measure(host, new Map(projects.map(({ name, root }) => [name, join(root, 'artifact', host)])), sandbox);
    }
  } finally {
    await sandbox.close();
    for (const { remove } of projects) remove();
  }
}

async function measure(host: HostName, ours: Map<string, string>, sandbox: Sandbox): Promise<void> {
  const peers = installPeers();
  const others: Record<string, string[]> = {
    'no hook': [],
    '/bin/true': ['/bin/true'],
    'empty Node script': emptyNode(sandbox).argv,
    // They read Claude Code's payload, which Codex's resembles and Gemini CLI's does not.
    ...(host !== 'gemini' && {
      'cc-hooks-ts on Bun': peers.ccHooks('cc-hooks-guard.ts'),
      '@goodfoot/claude-code-hooks': peers.goodfoot,
    }),
  };
  const plugins = Object.entries(others).map(([name, argv], index) => {
    return [name, withHook(host, ours.get('agent-bundle')!, join(sandbox.path, `${host}-${index}`), argv)] as const;
  });
  const sessions = new Map<string, LiveHost>();
  for (const [name, plugin] of [...plugins, ...ours]) {
    const options = { plugin, cwd: sandbox.repo };
    sessions.set(name, await startLiveHost(host, nextCommand(), rounds.rounds + rounds.warmUp, options));
  }
  const timings = await interleave(Object.fromEntries([...sessions].map(([name, { step }]) => [name, step])), rounds);
  for (const [name, session] of sessions) {
    const received = await session.close({ shell: 'echo rm -rf' });
    // A hook that the host never ran would be the fastest of all. Codex drops a reason's full stop.
    const isGuard = !['no hook', '/bin/true', 'empty Node script'].includes(name);
    if (received.includes(denial.slice(0, -1)) !== isGuard)
      throw new Error(`In ${host}, "${name}" gave the wrong answer.`);
  }

  printTimings(`One shell call in ${host}`, timings);
  const added = (name: string): number => timings[name]!.median - timings['no hook']!.median;
  console.log(
    `  added ms: ${[...sessions.keys()]
      .slice(1)
      .map((name) => `${name} ${added(name).toFixed(1)}`)
      .join(', ')}`,
  );
  if (host === 'claude') {
    const peer = Math.min(added('cc-hooks-ts on Bun'), added('@goodfoot/claude-code-hooks'));
    printTarget('times less than the faster peer', peer / added('agent-bundle'), { atLeast: 3 });
  } else if (host === 'gemini') {
    printTarget('times less than empty Node', added('empty Node script') / added('agent-bundle'), { atLeast: 2.5 });
  }
}

/** A copy of our plugin whose hook runs `argv` instead, or that has no hook. */
function withHook(host: HostName, ours: string, copy: string, argv: string[]): string {
  cpSync(ours, copy, { recursive: true });
  for (const folder of ['runtime', 'launcher']) rmSync(join(copy, folder), { recursive: true });
  const file = join(copy, 'hooks/hooks.json');
  const { hooks } = JSON.parse(readFileSync(file, 'utf8')) as {
    hooks: Record<string, { matcher: string; hooks: { env?: object }[] }[]>;
  };
  const event = host === 'gemini' ? 'BeforeTool' : 'PreToolUse';
  const handler = host === 'claude' ? { command: argv[0], args: argv.slice(1) } : { command: argv.join(' ') };
  const { matcher, hooks: own } = hooks[event]![0]!;
  // With our variables, Gemini CLI's shell skips its start-up files for these too.
  const group = { matcher, hooks: [{ type: 'command', ...handler, env: own[0]!.env }] };
  writeFileSync(file, JSON.stringify({ hooks: argv.length > 0 ? { [event]: [group] } : {} }));
  // Claude Code's manifest names a second file, which holds our hooks again.
  if (host === 'claude') cpSync(file, join(copy, 'hooks/all.json'));
  return copy;
}
