import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createProject, createSandbox, events } from 'agent-bundle/test';
import { judgeCommand } from '../../examples/guard/src/domain/verdict.ts';
import { openPlace } from '../../examples/guard/src/machine.ts';
import { createShop } from '../../examples/guard/tests/shop.ts';
import { compareCommands, hookSubject, type Subject } from '../lib/commands.ts';
import { guardFiles } from '../lib/guard.ts';
import { inHostShell } from '../lib/peers.ts';
import { printTarget, printTimings } from '../lib/report.ts';
import { scriptLines } from '../lib/script-lines.ts';

interface Labelled {
  command: string;
  expect: 'stop' | 'pass';
  kind: string;
}

/** A guard's hook, about to be told of this command. The command itself is never run. */
type Hook = (command: string) => Subject;

const bench = join(import.meta.dirname, '..');
const example = join(bench, '../examples/guard');
const peerProgram = join(bench, 'node_modules/cc-safety-net/dist/bin/cc-safety-net.js');
const sampleSize = 150;

/** The guard example against cc-safety-net: what each stops, its false alarms, and its time. */
export default async function guard(): Promise<void> {
  execFileSync('npm', ['run', '-s', 'build'], { cwd: example });
  const trivial = createProject(guardFiles);
  await trivial.build();
  const sandbox = createSandbox();
  // Both guards let anything go in a temporary folder, so the home lies elsewhere.
  const home = realpathSync(mkdtempSync(join(bench, 'guard/home-')));
  try {
    const cwd = createShop(home);
    const hookOf = (project: string): Hook => {
      const plugin = sandbox.plugin('claude', project);
      return (shell) => {
        const subject = hookSubject(plugin, events.toolBefore({ shell }), { cwd });
        return { ...subject, env: { ...subject.env, HOME: home } };
      };
    };
    const ours = hookOf(example);
    const peer: Hook = (command) => ({
      ...ours(command),
      argv: inHostShell([process.execPath, peerProgram, 'hook', '--coding-cli']),
    });
    await time({ 'trivial guard': hookOf(trivial.root), guard: ours, 'cc-safety-net': peer });
    await score(ours, peer);
    await countAlarms(peer, cwd, home);
  } finally {
    rmSync(home, { recursive: true });
    await sandbox.close();
    trivial.remove();
  }
}

function stops({ argv: [program, ...args], env, cwd, input }: Subject): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const child = execFile(program!, args, { env, cwd }, (error, stdout) =>
      error ? reject(error) : resolve(/"permissionDecision":\s*"(deny|ask)"/.test(stdout)),
    );
    child.stdin!.end(input!());
  });
}

async function stoppedBy(hook: Hook, commands: string[]): Promise<Set<string>> {
  const [queue, stopped] = [commands.values(), new Set<string>()];
  async function work(): Promise<void> {
    for (const command of queue) if (await stops(hook(command))) stopped.add(command);
  }
  await Promise.all([work(), work()]);
  return stopped;
}

function printShare(label: string, count: number, total: number): number {
  console.log(`  ${label}: ${count} of ${total}, ${((100 * count) / total).toFixed(2)}%`);
  return (100 * count) / total;
}

async function score(ours: Hook, peer: Hook): Promise<void> {
  const lines = readFileSync(join(bench, 'guard/commands.jsonl'), 'utf8').trim().split('\n');
  const rows = lines.map((line) => JSON.parse(line) as Labelled);
  const commands = rows.map(({ command }) => command);
  const [byUs, byPeer] = [await stoppedBy(ours, commands), await stoppedBy(peer, commands)];
  for (const wanted of ['stop', 'pass']) {
    const group = rows.filter(({ expect }) => expect === wanted);
    const count = (stopped: Set<string>): number => group.filter(({ command }) => stopped.has(command)).length;
    console.log(`\nStopped, of the model-labelled commands that should ${wanted}`);
    const share = printShare('guard', count(byUs), group.length);
    const peerShare = printShare('cc-safety-net', count(byPeer), group.length);
    if (wanted === 'stop') printTarget('% stopped', share, { atLeast: Math.max(95, peerShare) });
    else printTarget('% false alarms', share, { atMost: 1 });
    for (const { command, kind } of group)
      if (byUs.has(command) !== (wanted === 'stop')) console.log(`  wrong (${kind}): ${JSON.stringify(command)}`);
  }
}

/** There are too many lines to start a process for each, so the guard's rules are called directly. */
async function countAlarms(peer: Hook, cwd: string, home: string): Promise<void> {
  const lines = scriptLines();
  const place = openPlace({ cwd, project: cwd, home, temporary: [tmpdir(), '/tmp', '/var/tmp'] }, 600_000);
  const stopped = new Set<string>();
  for (const line of lines) if ((await judgeCommand(line, place)).finding) stopped.add(line);
  console.log('\nStopped, of the lines of installed scripts');
  const share = printShare('guard', stopped.size, lines.length);
  const sample = lines.filter((_, index) => index % Math.ceil(lines.length / sampleSize) === 0);
  printShare('guard, on an even sample', sample.filter((line) => stopped.has(line)).length, sample.length);
  printShare('cc-safety-net, on that sample', (await stoppedBy(peer, sample)).size, sample.length);
  printTarget('% false alarms', share, { atMost: 1 });
}

async function time(hooks: Record<'trivial guard' | 'guard' | 'cc-safety-net', Hook>): Promise<void> {
  const subjectOf = (name: keyof typeof hooks): Subject => ({
    ...hooks[name]('git status --short && npm test -- --run 2>&1 | tail -20'),
    prints: '',
  });
  const guard = subjectOf('guard');
  const near = await compareCommands(
    { 'trivial guard': subjectOf('trivial guard'), guard },
    { rounds: 300, warmUp: 50 },
  );
  printTimings('An ordinary command', near);
  printTarget('ms more than the trivial guard', near.guard.median - near['trivial guard'].median, { atMost: 1 });
  const far = await compareCommands({ guard, 'cc-safety-net': subjectOf('cc-safety-net') }, { rounds: 40 });
  printTimings('The same command', far);
  printTarget('times faster than cc-safety-net', far['cc-safety-net'].median / far.guard.median, { atLeast: 5 });
}
