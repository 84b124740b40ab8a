import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hosts } from '@agent-bundle/hosts';
import { createProject, createSandbox, type EventSpec, events, hostNames, type Sandbox } from 'agent-bundle/test';
import { compareCommands, hookSubject, type Subject } from '../lib/commands.ts';
import { guardFiles } from '../lib/guard.ts';
import { proportionalMegabytes } from '../lib/memory.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const nothing = 'export default () => null;';

const everyEvent: EventSpec[] = [
  events.sessionStart(),
  events.promptSubmit('Fix the bug.'),
  events.toolBefore({ shell: 'ls' }),
  events.permissionRequest({ shell: 'ls' }),
  events.toolAfter({ shell: 'ls' }, { output: 'a b' }),
  events.agentStart(),
  events.agentStop(),
  events.stop(),
  events.compactBefore('manual'),
  events.compactAfter(),
  events.notification('Done.'),
  events.sessionEnd(),
];

/** How a warm hook's time grows with the event and the payload, and an artifact's size. */
export default async function wide(): Promise<void> {
  for (const measure of [eachEvent, payloadSizes]) {
    const sandbox = createSandbox();
    await measure(sandbox).finally(() => sandbox.close());
  }
  await artifactSize();
}

async function withProject(
  files: Record<string, string>,
  config: object,
  use: (root: string) => Promise<void>,
): Promise<void> {
  const project = createProject(files, config);
  await project.build();
  await use(project.root).finally(project.remove);
}

async function eachEvent(sandbox: Sandbox): Promise<void> {
  for (const host of hostNames) {
    const supported = everyEvent.filter(({ name }) => hosts[host].codec.capabilities.events[name]);
    const files = Object.fromEntries(supported.map(({ name }) => [`src/events/${name}.ts`, nothing]));
    await withProject(files, { targets: [host] }, async (root) => {
      const plugin = sandbox.plugin(host, root);
      const subjects = supported.map((event) => {
        const caller = event.name.startsWith('agent/') ? { agent: 'child', parent: null } : {};
        return [event.name, { ...hookSubject(plugin, event, caller), prints: '' }];
      });
      printTimings(`Each event on ${host}`, await compareCommands(Object.fromEntries(subjects), { rounds: 40 }));
    });
  }
}

async function payloadSizes(sandbox: Sandbox): Promise<void> {
  await withProject({ 'src/events/tool/before.ts': nothing }, {}, async (root) => {
    const line = 'const greeting = "Grüß dich"; // a line of source\n';
    for (const host of ['claude', 'codex'] as const) {
      const subjects: Record<string, Subject> = {};
      for (const [name, bytes] of Object.entries({ '1 KB': 1e3, '100 KB': 1e5, '1 MB': 1e6, '10 MB': 1e7 })) {
        const event = events.toolBefore({ write: 'big.ts', content: line.repeat(bytes / line.length) });
        const subject = hookSubject(sandbox.plugin(host, root), event);
        const payload = subject.input!();
        subjects[name] = { ...subject, input: () => payload, prints: '' };
      }
      const parse = "JSON.parse(require('fs').readFileSync(0, 'utf8'))";
      subjects['10 MB, only parsed by Node'] = { ...subjects['10 MB']!, argv: [process.execPath, '-e', parse] };
      printTimings(`A file written on ${host}`, await compareCommands(subjects, { rounds: 15, warmUp: 2 }));
    }
    const held = (): string => proportionalMegabytes(sandbox.processes().map(({ pid }) => pid)).toFixed(0);
    console.log(`  MB of PSS afterwards: ${held()}`);
    await sleep(30_000);
    console.log(`  and 30 s later: ${held()}`);
  });
}

async function artifactSize(): Promise<void> {
  await withProject(guardFiles, {}, async (root) => {
    const artifact = join(root, 'artifact/claude');
    const files = readdirSync(artifact, { recursive: true, encoding: 'utf8' }).map((file) =>
      statSync(join(artifact, file)),
    );
    const bytes = files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);

    console.log();
    printTarget('KB in a stateless artifact', bytes / 1000, { atMost: 500 });
  });
}
