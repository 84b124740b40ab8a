// Real Claude Code and real Codex work in two worktrees of a scratch repository. Only their model is scripted.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build, formatDiagnostic } from 'agent-bundle';
import { createHostHome, runHost } from 'agent-bundle/test';

const project = fileURLToPath(new URL('.', import.meta.url));
const names = { claude: 'Claude Code', codex: 'Codex' };
const branches = { claude: 'retries', codex: 'timeouts' };

const client = `export function request(url: string) {
  return fetch(url);
}
`;
const price = `package billing

func tax(cents int) int { return cents / 5 }
`;
const bill = `package billing

func Total(cents int) int { return cents + tax(cents) }
`;
const files = { 'src/client.ts': client, 'billing/price.go': price };
const [plain, retrying, timed] = [
  '  return fetch(url);',
  '  return fetch(url).catch(() => fetch(url));',
  '  return fetch(url, { signal: AbortSignal.timeout(5000) });',
];

const look = { shell: 'git status --short' };
const story = [
  ['claude', 'adds a retry to request()', { edit: 'src/client.ts', from: plain, to: retrying }],
  ['codex', 'adds a timeout on the same line', { edit: 'src/client.ts', from: plain, to: timed }],
  [
    'claude',
    'gives tax() a second parameter, in Go',
    {
      edit: 'billing/price.go',
      from: 'func tax(cents int) int { return cents / 5 }',
      to: 'func tax(cents, rate int) int { return cents * rate / 100 }',
    },
  ],
  ['codex', 'calls tax() in a new file, which merges cleanly', { write: 'billing/bill.go', content: bill }],
  ['codex', 'runs a command', look],
  ['codex', 'calls the diff tool', { mcp: 'coordinator/diff', input: { path: 'billing/price.go' } }],
  ['person', 'worktree-proximity board'],
  [
    'codex',
    'calls the message tool',
    {
      mcp: 'coordinator/message',
      input: { to: 'retries', text: 'Please add the timeout with your retry. I will drop mine.' },
    },
  ],
  ['claude', 'runs a command', look],
  ['codex', 'takes its timeout back', { edit: 'src/client.ts', from: timed, to: plain }],
  ['claude', 'runs a command', look],
];

/** Each agent's script holds its own steps of the story, and waits for the step before each. */
function scriptsFor(report, runCommand) {
  const scripts = { claude: [], codex: [] };
  let previous = Promise.resolve();
  for (const [host, caption, step] of story) {
    const turn = previous;
    if (host === 'person') {
      previous = turn.then(() => runCommand(caption));
      continue;
    }
    const position = scripts[host].length + 1;
    previous = new Promise((done) => {
      const finish = ({ steps }) => done(report(host, caption, step, steps[position]));
      // A scripted model takes no time to think, and that is when the plugin reads code.
      const think = () => turn.then(() => sleep(step === look ? 2000 : 0));
      scripts[host].push({ wait: think }, step, { wait: finish });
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
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(main, path)), { recursive: true });
    writeFileSync(join(main, path), text);
  }
  const add = Object.values(branches).map((branch) => `git worktree add ../${branch}`);
  const commands = ['git init -b main', 'git add .', 'git commit -m Start', ...add];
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
  const quote = (text) => console.log(text.trimEnd().replaceAll(home.path, '~').replace(/^/gm, '  | '));
  function report(host, caption, step, { result, received }) {
    const answer = result.replace(/^Wall time: .*\nOutput:\n/, '');
    const told = step.mcp ? [answer, ...warningsIn(received.replace(result, ''))] : warningsIn(received);
    console.log(`\n${names[host]} (${branches[host]}) ${caption}${told.length > 0 ? ', and is told:' : '.'}`);
    told.forEach(quote);
  }
  async function runCommand(command) {
    const [program, ...words] = command.split(' ');
    const argv = [join(project, 'artifact/claude/bin', program), ...words];
    const { code, stdout, stderr } = await home.run(argv, { cwd: join(home.path, 'shop') });
    if (code !== 0) throw new Error(stderr);
    console.log(`\nA person runs \`${command}\`:`);
    quote(stdout);
  }
  const scripts = scriptsFor(report, runCommand);
  await Promise.all(
    Object.entries(scripts).map(([host, steps]) =>
      runHost(host, { home, steps, plugin: join(project, 'artifact', host), cwd: join(home.path, branches[host]) }),
    ),
  );
} finally {
  await home.close();
}
