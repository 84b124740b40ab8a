import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { runHost } from 'agent-bundle/test';
import { homeWith } from '../hosts/suites/subject.ts';

export const cliFile = resolve('bin/agent-bundle.js');

/** Someone with a scratch home, only these hosts on their PATH, and a repository to work in. */
export async function createPerson(hosts) {
  const home = await homeWith(...hosts);
  const project = join(home.path, "it's my plugin");
  const repo = join(home.path, 'repo');
  mkdirSync(project);
  await home.run(['bash', '-c', 'git init repo && git -C repo commit --allow-empty -m Start']);

  const run = (...args: string[]) => home.run(['node', cliFile, ...args], { cwd: project, timeout: 110_000 });
  async function succeed(...args: string[]) {
    const { code, stdout, stderr } = await run(...args);
    if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }

  const json = async (...args: string[]) => JSON.parse((await run(...args, '--json')).stdout);

  return {
    home,
    project,
    repo,
    run,
    succeed,
    json,
    finding: async (check: string) => (await json('doctor')).findings.find((each) => each.check === check),
    /** What the model is told when it tries what the starter's guard forbids. */
    async forcePush(host, trustHooks = false) {
      return (await runHost(host, { home, cwd: repo, trustHooks, steps: [{ shell: 'git push --force' }] })).steps[0]
        .result;
    },
    /** Links stand in for "npm install", which the packaging test runs. */
    async init() {
      await succeed('init', '--no-install');
      mkdirSync(join(project, 'node_modules'));
      symlinkSync(resolve('.'), join(project, 'node_modules/agent-bundle'));
      // Node 20 has no SQLite of its own.
      for (const name of process.versions.node.startsWith('20.') ? ['zod', 'better-sqlite3'] : ['zod']) {
        symlinkSync(realpathSync(join('node_modules', name)), join(project, 'node_modules', name));
      }
    },
  };
}

export type Person = Awaited<ReturnType<typeof createPerson>>;

/** A host's record of past sessions, and Gemini CLI's signed one of past installs, are not the plugin's to erase. */
const history =
  /^\.claude(\.json|\/(projects|backups|debug|sessions))|^\.codex\/(sessions|[^/]*\.sqlite)|^\.gemini\/(tmp|history|extension_integrity)|^\.cache\/claude/;

/** The paths in the home, the project aside, that hold `word` in their name or their text. */
export function tracesOf(word: string, { home, project }: Person, hostHistory: RegExp = history) {
  const visit = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      const name = relative(dirname(project), path);
      if (path === project || hostHistory.test(name)) return [];
      if (name.includes(word)) return [name];
      if (entry.isDirectory()) return visit(path);
      return entry.isFile() && readFileSync(path).includes(word) ? [name] : [];
    });
  return visit(home.path);
}
