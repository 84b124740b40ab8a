import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TraceEntry } from '@agent-bundle/runtime/client';
import { createProject, createSandbox, type Sandbox } from 'agent-bundle/test';
import { loadPresentations } from '../../packages/agent-bundle/dist/watch/presentations.js';
import { inColour } from '../../packages/agent-bundle/dist/watch/view/text.js';
import { createView, type View } from '../../packages/agent-bundle/dist/watch/view/view.js';
import { hookSubject, openStopwatch, type Stopwatch } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { interleave, summarise, timed } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const cli = join(import.meta.dirname, '../../packages/agent-bundle/bin/agent-bundle.js');

/** What the terminal view writes, what a frame costs, and what a viewer costs a hook. */
export default async function watch(): Promise<void> {
  await bytes(80, 24);
  await bytes(120, 40);
  await frames();
  await hooks();
}

function call(number: number, state: 'running' | 'done' = 'done'): TraceEntry {
  return {
    kind: 'tool',
    id: `call-${number}`,
    revision: state === 'done' ? 2 : 1,
    at: number * 1000,
    host: 'claude',
    actor: { id: `claude:agent-${number % 4}` },
    name: 'Bash',
    toolKind: 'shell',
    state,
    text: `npm test -- case-${number}`,
    timings: [{ event: 'tool/before', ms: 2, routes: [] }],
  };
}

function viewOf(count: number, columns: number, rows: number): View {
  // Each new entry drops the oldest, so the count stays what it is.
  const options = { title: 'bench', size: { columns, rows }, paint: inColour, capacity: count };
  const view = createView({ ...options, present: loadPresentations(import.meta.dirname) });
  view.take(Array.from({ length: count }, (_, number) => call(number)));
  return view;
}

async function bytes(columns: number, rows: number): Promise<void> {
  const view = viewOf(100, columns, rows);
  const written = async (...entries: TraceEntry[]): Promise<number> => {
    view.take(entries);
    return Buffer.byteLength(await view.draw());
  };
  const [repaint, added, revised] = [await written(), await written(call(100, 'running')), await written(call(100))];
  console.log(`\n${columns} x ${rows}: a repaint is ${repaint} bytes, a revision ${revised}, a new entry ${added}`);
  printTarget('of a repaint, for a revision', revised / repaint, { atMost: 0.1 });
  printTarget('of a repaint, for a new entry', added / repaint, { atMost: 0.1 });
}

async function frames(): Promise<void> {
  function nextFrame(count: number): () => Promise<number> {
    const view = viewOf(count, 120, 40);
    return timed(() => (view.take([call(count++)]), view.draw()));
  }
  const timings = await interleave(
    { '100 entries': nextFrame(100), '100,000 entries': nextFrame(100_000) },
    { rounds: 500, warmUp: 50 },
  );
  printTimings('Taking an entry and drawing', timings);
  const ratio = timings['100,000 entries'].median / timings['100 entries'].median;
  printTarget('times the frame with 100', ratio, { atMost: 1.5 });
}

const roles = ['no viewer', 'a viewer, drawing', 'a viewer, stopped'] as const;

/**
 * Three workers take each role in turn. Hooks come in short bursts, one worker at a time, because single hooks side by
 * side would all pay for the CPU that a viewer uses.
 */
async function hooks(): Promise<void> {
  const project = createProject(guardFiles);
  await project.build();
  const workers = roles.map(() => {
    const sandbox = createSandbox();
    const hook = hookSubject(sandbox.plugin('claude', project.root), shellCall('rm -rf /'));
    return { sandbox, stopwatch: openStopwatch({ ...hook, prints: denial }) };
  });
  const samples = roles.map((): number[] => []);

  try {
    for (const { stopwatch } of workers) for (let run = 0; run < 300; run++) await stopwatch.run();
    for (let turn = 0; turn < roles.length; turn++) {
      const drawing = await attachViewer(workers[1]!.sandbox, project.root);
      const stopped = await attachViewer(workers[2]!.sandbox, project.root);
      stopped.signal('SIGSTOP');
      try {
        for (let burst = 0; burst < 54; burst++) {
          const role = burst % roles.length;
          samples[role]!.push(...(await burstOf(workers[role]!.stopwatch)));
        }
      } finally {
        stopped.signal('SIGCONT');
        await Promise.all([drawing.quit(), stopped.quit()]);
      }
      workers.push(workers.shift()!);
    }
  } finally {
    for (const { stopwatch } of workers) stopwatch.close();
    await Promise.all(workers.map(({ sandbox }) => sandbox.close()));
    project.remove();
  }
  const timings = Object.fromEntries(roles.map((name, role) => [name, summarise(samples[role]!)]));
  printTimings('A hook, 10 ms after the last', timings);
  for (const name of roles.slice(1)) {
    const ratio = timings[name]!.median / timings['no viewer']!.median;
    printTarget(`times a hook's time, with ${name}`, ratio, { atMost: 1.05 });
  }
}

async function burstOf(stopwatch: Stopwatch): Promise<number[]> {
  const times = [];
  for (let run = 0; run < 20; run++) {
    times.push(await stopwatch.run());
    await sleep(10);
  }
  // Until the viewer has drawn the last of them.
  await sleep(80);
  return times;
}

interface Viewer {
  signal(name: NodeJS.Signals): void;
  quit(): Promise<unknown>;
}

/** The real command, on a pseudo-terminal from util-linux's `script`, which would stop along with a child of its own. */
async function attachViewer({ env }: Sandbox, cwd: string): Promise<Viewer> {
  const command = `stty cols 120 rows 40; sh -c 'echo "pid $$;"; exec node "$CLI" watch'; exit`;
  const script = spawn('script', ['-qfc', command, '/dev/null'], {
    cwd,
    env: { ...env, CLI: cli, TERM: 'xterm-256color' },
  });
  const closed = once(script, 'close');
  let output = '';
  script.stdout.on('data', (text) => void (output.includes(denial) || (output += text)));
  while (!output.includes(denial)) {
    if (script.exitCode !== null) throw new Error(`The viewer ended, and printed: ${output}`);
    await sleep(50);
  }
  await sleep(500);
  const pid = Number(/pid (\d+);/.exec(output)![1]);
  return { signal: (name) => void process.kill(pid, name), quit: () => (script.stdin.write('q'), closed) };
}
