import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createProject, createSandbox, events, type Sandbox, type ScratchProject } from 'agent-bundle/test';
import { compareCommands, emptyNode, type Subject } from '../lib/commands.ts';
import { summarise } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const repository = join(import.meta.dirname, '../..');
const cli = join(repository, 'packages/agent-bundle/bin/agent-bundle.js');
const examples = ['guard', 'memory', 'worktree-proximity'];

/** A copy, so that the example's own artifact is left alone. */
function copyExample(name: string): ScratchProject {
  const [project, from] = [createProject({}), join(repository, 'examples', name)];
  for (const path of ['src', 'agent-bundle.config.ts', 'package.json', 'tsconfig.json']) {
    cpSync(join(from, path), join(project.root, path), { recursive: true });
  }
  rmSync(join(project.root, 'node_modules'));
  symlinkSync(join(from, 'node_modules'), join(project.root, 'node_modules'));
  return project;
}

/** Half of them hooks, and half tools with schemas. */
function manyRoutes(count: number): ScratchProject {
  const files = Array.from({ length: count / 2 }, (_, index) => [
    [
      `src/events/tool/before/guard-${index}.tsx`,
      `import { Agent } from '@agent-bundle/runtime';
      export const config = { tools: ['shell'] };
      export default ({ event }) => event.tool.command.includes('rm ${index}') ? <Agent.Deny>No ${index}.</Agent.Deny> : null;`,
    ],
    [
      `src/mcp/many/tools/tool-${index}.tsx`,
      `import { Agent } from '@agent-bundle/runtime';
      import { z } from 'zod';
      export const config = { description: 'Tool ${index}.' };
      export const inputSchema = z.object({ text: z.string(), count${index}: z.number().optional() });
      export default ({ input }) => <Agent.Text>{input.text} ${index}</Agent.Text>;`,
    ],
  ]);
  return createProject(Object.fromEntries(files.flat()), { targets: ['claude', 'codex', 'gemini'] });
}

/** A Claude plugin whose skills each have a script and a page of notes, imported into the project's `made` folder. */
async function importedSkills(count: number): Promise<ScratchProject> {
  const files = Array.from({ length: count }, (_, index) => [
    [
      `shop/skills/s${index}/SKILL.md`,
      `---\ndescription: Skill ${index}.\n---\n\n${'Do the work well.\n'.repeat(200)}`,
    ],
    [`shop/skills/s${index}/notes.md`, 'A note.\n'.repeat(500)],
    [`shop/skills/s${index}/scripts/run.sh`, `#!/bin/sh\necho ${index}\n`],
  ]);
  const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'true' }] }] };
  const project = createProject({
    ...Object.fromEntries(files.flat()),
    'shop/hooks/hooks.json': JSON.stringify({ hooks }),
  });
  const { code, stderr } = await project.cli('import', 'shop', 'made', '--no-install');
  if (code !== 0) throw new Error(stderr);
  return project;
}

function buildSubject({ root }: { root: string }, { env }: Sandbox): Subject {
  const before = (): void => rmSync(join(root, 'artifact'), { recursive: true, force: true });
  return { argv: [process.execPath, cli, 'build'], cwd: root, env, before, prints: 'Built artifact/' };
}

/** From the write of a route under `dev` until a hook has answered with its new text. */
async function timeSaves(project: ScratchProject, sandbox: Sandbox, rounds: number): Promise<number[]> {
  const save = (text: string): void =>
    project.write({
      'src/events/compact/before.tsx': `import { Agent } from '@agent-bundle/runtime';
      export const config = { targets: ['claude'] };
      export default () => <Agent.Message>${text}</Agent.Message>;`,
    });
  save('first');
  const dev = spawn(process.execPath, [cli, 'dev'], {
    cwd: project.root,
    env: sandbox.env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await once(dev.stdout, 'data');
    const plugin = sandbox.plugin('claude', project.root);
    const launcher = (): string => readFileSync(join(plugin.root, 'launcher/hook.sh'), 'utf8');
    await plugin.fire(events.compactBefore());
    const samples: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await sleep(1200);
      const [before, start] = [launcher(), performance.now()];
      save(`save ${round}`);
      while (launcher() === before && performance.now() - start < 30_000) await sleep(2);
      const { message } = await plugin.fire(events.compactBefore());
      if (message !== `save ${round}`) throw new Error(`After save ${round}, the hook said: ${message}`);
      samples.push(performance.now() - start);
    }
    return samples;
  } finally {
    dev.kill('SIGINT');
    await once(dev, 'exit');
  }
}

export default async function run(): Promise<void> {
  const sandbox = createSandbox();
  const projects = {
    ...Object.fromEntries(examples.map((name) => [name, copyExample(name)])),
    '200 routes': manyRoutes(200),
  };
  const entries = Object.entries(projects);
  const imported = await importedSkills(200);
  try {
    const subjects = Object.fromEntries(entries.map(([name, project]) => [name, buildSubject(project, sandbox)]));
    const builds = await compareCommands<string>(
      {
        'empty Node script': emptyNode(sandbox),
        ...subjects,
        '200 skills': buildSubject({ root: join(imported.root, 'made') }, sandbox),
      },
      { rounds: 5, warmUp: 1 },
    );
    printTimings('agent-bundle build, whole process', builds);

    const saves: typeof builds = {};
    for (const [name, project] of entries) saves[name] = summarise(await timeSaves(project, sandbox, 7));
    printTimings('Save to new answer', saves);

    console.log();
    for (const [name] of entries) {
      printTarget(`build of ${name}, ms`, builds[name]!.median, { atMost: examples.includes(name) ? 1000 : 3000 });
    }
    printTarget('build of 200 imported skills, ms', builds['200 skills']!.median, { atMost: 2000 });
    for (const name of examples) printTarget(`save in ${name}, ms`, saves[name]!.median, { atMost: 400 });
  } finally {
    await sandbox.close();
    for (const project of [...Object.values(projects), imported]) project.remove();
  }
}
