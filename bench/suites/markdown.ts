import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVfs, memoryStore, run } from '@agent-bundle/markdown';
import { createHostHome, createProject, createSandbox, runHost, type Sandbox, type Step } from 'agent-bundle/test';
import { compareCommands, hookSubject } from '../lib/commands.ts';
import { denial, guardFiles, shellCall } from '../lib/guard.ts';
import { interleave, timed } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

/** A Markdown guard against TSX, one query against the calls that it replaces, and time against a fragment's size. */
export default async function markdown(): Promise<void> {
  for (const measure of [guard, query]) {
    const sandbox = createSandbox();
    await measure(sandbox).finally(() => sandbox.close());
  }
  await growth();
}

async function guard(sandbox: Sandbox): Promise<void> {
  const inMarkdown = createProject({
    'src/events/tool/before.md': `---\nconfig: { tools: [shell] }\n---
<If condition={event.tool.command.includes('rm -rf')}><Agent.Deny>${denial}</Agent.Deny></If>`,
  });
  const projects = [createProject(guardFiles), inMarkdown];
  await Promise.all(projects.map((project) => project.build()));
  for (const [title, command, prints] of [
    ['Guard, denied', 'rm -rf /', denial],
    ['Guard, let through', 'ls', ''],
  ] as const) {
    const [tsx, md] = projects.map(({ root }) => ({
      ...hookSubject(sandbox.plugin('claude', root), shellCall(command)),
      prints,
    }));
    const timings = await compareCommands({ TSX: tsx!, Markdown: md! }, { rounds: 400, warmUp: 20 });
    printTimings(title, timings);
    printTarget('Markdown over TSX', timings.Markdown.median / timings.TSX.median, { atMost: 1.1 });
  }
  for (const project of projects) project.remove();
}

/** 50,000 committed files in 1,000 folders, of which 20 are wanted. */
function plantTree({ repo, git }: Sandbox): string[] {
  const wanted: string[] = [];
  for (let index = 0; index < 1000; index++) {
    const folder = `packages/p${Math.floor(index / 25)}/d${index}`;
    const names = Array.from({ length: 50 }, (_, file) => (index % 50 || file ? `f${file}.ts` : 'app.config.ts'));
    mkdirSync(join(repo, folder), { recursive: true });
    for (const name of names) writeFileSync(join(repo, folder, name), '// nothing\n');
    if (index % 50 === 0) wanted.push(`${folder}/app.config.ts`);
  }
  for (const path of wanted)
    writeFileSync(join(repo, path), `// wanted: ${path}\n${'export const x = 1;\n'.repeat(50)}`);
  writeFileSync(join(repo, '.gitignore'), 'node_modules/\ndist/\n*.log\n');
  git(['add', '.']);
  git(['commit', '--quiet', '--message=Tree']);
  return wanted;
}

async function query(sandbox: Sandbox): Promise<void> {
  const wanted = plantTree(sandbox);
  const project = createProject({
    'src/mcp/repo/tools/query.ts': `import { defineQueryTool } from '@agent-bundle/markdown/query';
export default defineQueryTool();`,
  });
  await project.build();
  const home = await createHostHome({ hosts: ['claude'] });
  const ask = (fragment: string): Step => ({ mcp: 'repo/query', input: { fragment } });

  /** From the model's first timed call to its receiving the last result. A call beforehand warms either way. */
  const session = (warmUp: Step, steps: Step[]) => async (): Promise<number> => {
    const plugin = join(project.root, 'artifact/claude');
    const { requests, received } = await runHost('claude', {
      home,
      plugin,
      cwd: sandbox.repo,
      steps: [warmUp, ...steps],
    });
    if (!wanted.every((path) => received.includes(`wanted: ${path}`)))
      throw new Error(`Files are missing from:\n${received}`);
    if (/No such tool/.test(received)) throw new Error('This host has no Glob tool.');
    return requests.at(-1)!.receivedAt - requests[1]!.answeredAt!;
  };
  const pattern = '**/*.config.ts';
  const timings = await interleave(
    {
      'one query': session(ask('<File path=".gitignore" />'), [
        ask(`<Glob include="${pattern}" as="paths" /><Each in={paths} let="path"><File path={path} /></Each>`),
      ]),
      'Glob, then 20 reads': session({ read: '.gitignore' }, [
        { native: 'Glob', input: { pattern } },
        ...wanted.map((read) => ({ read })),
      ]),
    },
    { rounds: 9, warmUp: 1 },
  ).finally(() => home.close());
  project.remove();
  printTimings('50,000 files, in Claude Code, with a model that takes no time', timings);
  printTarget('times faster', timings['Glob, then 20 reads'].median / timings['one query'].median, { atLeast: 2 });
}

async function growth(): Promise<void> {
  const unit =
    '## Part\n\n<File path="a" as="t" />\n<If condition={t.includes("x")}>\n  - It has {t.length} characters.\n</If>\n\n';
  const vfs = createVfs([{ at: '/', store: memoryStore({ a: 'x' }) }]);
  const task = (kilobytes: number): (() => Promise<number>) =>
    timed(() => run(unit.repeat((kilobytes * 1000) / unit.length), { vfs }));
  const timings = await interleave(
    { '12 KB': task(12), '48 KB': task(48), '192 KB': task(192) },
    { rounds: 9, warmUp: 2 },
  );
  printTimings('Parse, check and run a fragment', timings);
  printTarget('time per KB at 192 KB over that at 12 KB', timings['192 KB'].median / 16 / timings['12 KB'].median, {
    atMost: 1.5,
  });
}
