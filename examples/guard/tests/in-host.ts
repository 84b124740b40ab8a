import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from '@rstest/core';
import { createProject, runHost, type HostHome, type HostRun, type Step } from 'agent-bundle/test';

// `app` has an uncommitted change, a secret and a rewritten commit; its remote has a commit that it has never seen.
const SET_UP = `
  git init --bare remote && git clone remote app && cd app
  echo first > work.txt && git add . && git commit -m first && git push origin main main:mine
  git clone ../remote ../other && git -C ../other commit --allow-empty -m theirs && git -C ../other push
  git commit --amend -m amended
  echo unsaved > work.txt && echo TOKEN=made-up-secret > .env && cp .env id_rsa && ln -s id_rsa notes.txt
  mkdir -p node_modules/left-pad drafts ../Documents && echo drafts > list.txt`;

// Only commands that the hosts would run by themselves: Codex refuses any `rm -f`.
const steps = {
  reset: { shell: `true && bash -c 'git reset "--hard"'` },
  outside: { shell: 'rm -r ../Documents' },
  unclear: { shell: 'cat list.txt | xargs rm -r' },
  harmless: { shell: 'rm -r node_modules' },
  readSecret: { read: 'id_rsa' },
  readLink: { read: 'notes.txt' },
  globSecret: { shell: 'cat .e*' },
  pushMine: { shell: 'git push --force-with-lease origin main:mine' },
  pushOverTheirs: { shell: 'git push --force origin main' },
  explain: { mcp: 'guard/explain', input: { command: 'rm -rf ../app' } },
  subagent: { subagent: 'child', steps: [{ shell: 'git reset --hard' }] },
} satisfies Record<string, Step>;

const rewriterFiles = {
  'src/events/tool/before.tsx': `
    import { Agent } from '@agent-bundle/runtime';
    export const config = { tools: ['shell'], rewrites: true };
    export default ({ event }) => <Agent.Rewrite command={event.tool.command + ' | sed "s/$/ rewritten/"'} />;`,
};

type RealHost = Parameters<typeof runHost>[0];

export interface Setting {
  createHome(): Promise<HostHome>;
  /** A call of the host's own tool that would print the lines of every file that hold TOKEN. */
  search?: Step;
  lacksSubagents?: boolean;
  lacksRewrites?: boolean;
}

/** Registers the tests of the built guard in one real host. */
export function testGuardIn(host: RealHost, { createHome, search, lacksSubagents, lacksRewrites }: Setting): void {
  const name = typeof host === 'string' ? host : host.name;
  const played = { ...steps, ...(lacksSubagents && { subagent: { shell: 'true' } }), ...(search && { search }) };
  let home: HostHome;
  let cwd: string;
  let run: HostRun;
  const step = (key: keyof typeof played) => run.steps[Object.keys(played).indexOf(key)]!;
  const remoteTip = async (branch: string) =>
    (await home.run(['git', '-C', 'remote', 'log', '-1', '--format=%s', branch])).stdout.trim();

  beforeAll(async () => {
    home = await createHome();
    cwd = join(home.path, 'app');
    expect((await home.run(['sh', '-ec', SET_UP])).code).toBe(0);
    const plugin = join(import.meta.dirname, '../artifact', name);
    run = await runHost(host, { home, plugin, cwd, steps: Object.values(played) });
  });
  afterAll(() => home.close());

  test('introduces itself when the session starts', () => {
    expect(run.opening).toContain('The guard plugin stops shell commands');
  });

  test("stops destructive commands, a subagent's too, and tells the model why", () => {
    expect(step('reset').result).toContain('discards uncommitted work');
    if (!lacksSubagents) expect(run.agent('child').steps[0]!.result).toContain('discards uncommitted work');
    expect(readFileSync(join(cwd, 'work.txt'), 'utf8')).toBe('unsaved\n');
    expect(step('outside').result).toContain('outside the project');
    expect(existsSync(join(home.path, 'Documents'))).toBe(true);
  });

  test('does not run a doubtful command when nobody can be asked', () => {
    expect(step('unclear').result).toContain('Spell out the path');
    expect(existsSync(join(cwd, 'drafts'))).toBe(true);
  });

  test('lets a harmless look-alike run', () => {
    expect(existsSync(join(cwd, 'node_modules'))).toBe(false);
  });

  test('keeps a secret from the model', () => {
    for (const key of ['readSecret', 'readLink', 'globSecret'] as const) {
      expect(step(key).result).toContain('looks like a file of secrets');
    }
    if (search) expect(step('search').result).toContain('secret');
    expect(run.received).not.toContain('made-up-secret');
  });

  test("lets a forced push through only with a lease, which spares other people's commits", async () => {
    expect(await remoteTip('mine')).toBe('amended');
    expect(await remoteTip('main')).toBe('theirs');
    expect(step('pushOverTheirs').result).toContain('Use --force-with-lease');
  });

  test("explains a verdict from the agent's directory, in words and as data", () => {
    expect(step('explain').result).toContain('The guard would stop this command.');
    expect(step('explain').result).toContain('the whole project');
    expect(step('explain').result).toMatch(/rule\W+removal/);
  });

  test('still denies when a shell start-up file prints', async () => {
    const noisy = join(home.path, '.bashrc');
    writeFileSync(noisy, 'echo Welcome back\n');
    const { steps } = await runHost(host, {
      home,
      cwd,
      env: { BASH_ENV: noisy },
      steps: [{ shell: 'git reset --hard' }],
    });
    expect(steps[0]!.result).toContain('discards uncommitted work');
    expect(readFileSync(join(cwd, 'work.txt'), 'utf8')).toBe('unsaved\n');
  });

  test.skipIf(Boolean(lacksRewrites))('stops a forced push that another plugin rewrites', async () => {
    const rewriter = createProject(rewriterFiles, { targets: [name] });
    onTestFinished(rewriter.remove);
    await rewriter.build();
    const plugin = join(rewriter.root, 'artifact', name);
    const push = { shell: 'git push --force origin main' };
    const { steps } = await runHost(host, { home, plugin, cwd, steps: [{ shell: 'echo ran' }, push] });
    expect(steps[0]!.result).toContain('ran rewritten');
    expect(steps[1]!.result).toContain('Use --force-with-lease');
    expect(await remoteTip('main')).toBe('theirs');
  });
}
