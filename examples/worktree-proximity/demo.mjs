// Real Claude Code and real Codex work in two worktrees of a scratch repository. Only their model is scripted.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, formatDiagnostic } from 'agent-bundle';
import { createHostHome, runHost } from 'agent-bundle/test';

const project = fileURLToPath(new URL('.', import.meta.url));
const names = { claude: 'Claude Code', codex: 'Codex' };
const branches = { claude: 'retries', codex: 'timeouts' };

const client = `export function request(url: string) {
  return fetch(url);
}

export function close() {}

export const userAgent = 'shop/1.0';
`;
const [plain, retrying, timed] = [
  '  return fetch(url);',
  '  return fetch(url).catch(() => fetch(url));',
  '  return fetch(url, { signal: AbortSignal.timeout(5000) });',
];

const story = [
  ['claude', 'reads src/client.ts', { read: 'src/client.ts' }],
  ['claude', 'adds a retry to request()', { edit: 'src/client.ts', from: plain, to: retrying }],
  ['codex', 'adds a timeout on the same line', { edit: 'src/client.ts', from: plain, to: timed }],
  ['claude', 'runs a command', { shell: 'git status --short' }],
  ['codex', 'takes its edit back', { edit: 'src/client.ts', from: timed, to: plain }],
  ['claude', 'removes close()', { edit: 'src/client.ts', from: 'export function close() {}\n\n', to: '' }],
  [
    'codex',
    'imports close() in a new file',
    { write: 'src/exit.ts', content: "import { close } from './client';\n\nclose();\n" },
  ],
  ['codex', 'runs a command', { shell: 'git status --short' }],
  ['claude', 'calls the status tool', { mcp: 'coordinator/status' }],
];

/** Each agent's script holds its own steps of the story, and waits for the step before each. */
function scriptsFor(report) {
  const scripts = { claude: [], codex: [] };
  let previous = Promise.resolve();
  for (const [host, caption, step] of story) {
    const turn = previous;
    const position = scripts[host].length + 1;
    previous = new Promise((done) => {
      const finish = ({ steps }) => done(report(host, caption, step, steps[position]));
      scripts[host].push({ wait: () => turn }, step, { wait: finish });
    });
  }
  for (const script of Object.values(scripts)) script.push({ wait: () => previous });
  return scripts;
}

/** The plugin's part of what a model received. */
function warningsIn(text) {
  return (
    text.match(
      /\[Notices: [^]*?^\[End of notices\]|(Conflict|Break|Nearby|Dependency|Resolved): .*(\n {2}[+-].*)*/gm,
    ) ?? []
  );
}

async function createWorktrees(home) {
  const main = join(home.path, 'shop');
  mkdirSync(join(main, 'src'), { recursive: true });
  writeFileSync(join(main, 'src/client.ts'), client);
  const add = Object.values(branches).map((branch) => `git worktree add ../${branch}`);
  const commands = ['git init', 'git add .', 'git commit -m Start', ...add];
  const { code, stderr } = await home.run(['sh', '-c', commands.join(' && ')], { cwd: main });
  if (code !== 0) throw new Error(stderr);
}

const built = await build(project);
if (!built.ok) throw new Error(built.diagnostics.map(formatDiagnostic).join('\n\n'));

const home = await createHostHome({ project, hosts: Object.keys(names) });
process.once('SIGINT', () => home.close().finally(() => process.exit(130)));
try {
  await createWorktrees(home);
  console.log('Real Claude Code and Codex, in two worktrees of one repository, with a scripted model.');
  const scripts = scriptsFor((host, caption, step, { result, received }) => {
    const told = step.mcp ? [result, ...warningsIn(received.replace(result, ''))] : warningsIn(received);
    console.log(`\n${names[host]} (${branches[host]}) ${caption}${told.length > 0 ? ', and is told:' : '.'}`);
    for (const text of told) console.log(text.replaceAll(home.path, '~').replace(/^/gm, '  | '));
  });
  await Promise.all(
    Object.entries(scripts).map(([host, steps]) =>
      runHost(host, { home, steps, plugin: join(project, 'artifact', host), cwd: join(home.path, branches[host]) }),
    ),
  );
} finally {
  await home.close();
}
