import { createRequire } from 'node:module';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { collect, collectPairs, count, folder, port } from './arguments.ts';

const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;

const program = new Command('agent-bundle')
  .description(description!)
  .version(version!)
  .configureOutput({
    outputError(text) {
      throw new InvalidArgumentError(text);
    },
  })
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .addHelpText('after', '\nExit codes: 0 for success, 1 for a failure, 2 for a wrong command line.');

/** Each action imports its own module, so that `--help` loads no compiler. */
function command(name: string, summary: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `\n  agent-bundle ${name} ${example}`);
  return program
    .command(name)
    .description(summary)
    .option('--root <project>', "the project's folder", folder, '.')
    .addHelpText('after', lines.length > 0 ? `\nExamples:${lines.join('')}` : '');
}

const cwd = new Option('--cwd <dir>', "the agent's directory, which also picks the store")
  .default('.')
  .argParser(folder);
const scope = new Option('--scope <scope>', "your own hosts, or the settings of a team's repository")
  .choices(['user', 'project'])
  .default('user');
const team = new Option(
  '--cwd <dir>',
  "with --scope project: a folder of the team's repository (default: this one)",
).argParser(folder);
const hosts = (fallback: string): Option =>
  new Option('--host <name>', `only this host; may be repeated (default: ${fallback})`).argParser(collect);

command('init', 'start a project with a hook, a tool and a test; never overwrites', 'my-plugin')
  .argument('[dir]', 'its folder, which also names the plugin', '.')
  .option('--no-install', 'do not install its dependencies')
  .action(async (dir, options) => (await import('./init.ts')).initCommand(dir, options));
command(
  'import',
  'turn a Claude plugin into a project; never changes the plugin',
  '../shop my-shop',
  'https://github.com/acme/plugins.git shop my-shop',
)
  .usage('[options] <plugin> [name] <dir>')
  .argument('<plugin>', 'a plugin or a marketplace, as a folder or a git URL')
  .argument('[name]', "the plugin's name, if that is a marketplace")
  .argument('[dir]', "the project's folder, which must be new or empty")
  .option('--no-install', 'do not install its dependencies')
  .addOption(hosts('claude, codex and gemini'))
  .action(async (plugin, second, third, options) =>
    (await import('./import.ts')).importCommand(plugin, third && second, third ?? second, options),
  );
command('dev', 'rebuild on every save and serve the workbench; after "install --dev", hosts run each new build')
  .option('--port <number>', "the workbench's port on loopback (default: any free one)", port)
  .action(async (options) => (await import('./dev.ts')).devCommand(options));
command('build', 'compile the project into artifact/<target>')
  .option('--check', 'change nothing, and fail if the artifact is out of date')
  .action(async (options) => (await import('./build.ts')).buildCommand(options));
command('validate', 'check the project and write its types, but no artifact').action(async (options) =>
  (await import('./build.ts')).validateCommand(options),
);
command(
  'inspect',
  'show the routes, what each host gets, and sizes; or read the store',
  '--state --cwd ~/my-repository',
)
  .option('--state', 'show the state, without changing it')
  .option('--notices', 'show the notices, without delivering any')
  .addOption(cwd)
  .action(async (options) => (await import('./inspect.ts')).inspectCommand(options));
command(
  'state',
  'move a store whole, with its revisions and notices, through a file',
  'export store.json --local',
  'import store.json',
)
  .addArgument(new Argument('<action>').choices(['export', 'import']))
  .argument('<file>', 'an export never overwrites a file, and an import only fills an empty store')
  .option('--local', 'use the SQLite store, even if a PostgreSQL URL is set')
  .addOption(cwd)
  .action(async (action, file, options) => (await import('./state.ts')).stateCommand(action, file, options));
command(
  'invoke',
  "fire an event, call a tool or run a CLI route against the artifact, and show each host's answer",
  "tool/before --shell 'git push --force'",
  `tool/after '{"tool":{"read":".env"},"output":"KEY=1"}'`,
  `notes/add '{"text":"Use pnpm."}'`,
  'cli/search -- pnpm --limit 3',
)
  .argument('<name>', 'an event, <server>/<tool>, or cli/<name>')
  .argument('[input...]', "the event's fields or the tool's input as JSON, or a CLI route's words after --")
  .option('--shell <command>', 'the shell command that a tool event is about')
  .option('--prompt <text>', 'the prompt of prompt/submit')
  .option('--elicit <answer>', "the person's answer to a tool's elicit: an object, decline or cancel")
  .option('--wake', 'let the agent stop, wait for deferred work, and show the turn that a notice starts')
  .option('--transcript <text>', 'the conversation so far, in lines such as "user: …" and "assistant: …"')
  .option('--answer <text>', 'what the model says to model.ask')
  .option('--live', 'use the real store, worker and model, and not scratch ones')
  .addOption(hosts('every target'))
  .addOption(cwd)
  .action(async (name, input, options) => (await import('./invoke.ts')).invokeCommand(name, input, options));
command(
  'install',
  "build the plugin, and install it through each host's own command",
  '--host claude --host codex',
  '--scope project --cwd ../our-app',
)
  .option('--dev', 'install a shim that always runs the latest build of "dev"')
  .addOption(hosts('every target found on PATH'))
  .addOption(scope)
  .addOption(team)
  .action(async (options) =>
    options.scope === 'project'
      ? (await import('./project-install.ts')).installForProject(options)
      : (await import('./install.ts')).installCommand(options),
  );
command('uninstall', 'take the plugin out of each host, and keep its state')
  .option('--purge', 'also erase its logs, and its state in every repository')
  .addOption(hosts('every host found on PATH'))
  .addOption(scope)
  .addOption(team)
  .action(async (options) =>
    options.scope === 'project'
      ? (await import('./project-install.ts')).uninstallForProject(options)
      : (await import('./install.ts')).uninstallCommand(options),
  );
command('release', 'push a branch with the committed build, for each host that installs from the root of one')
  .option('--remote <name>', 'the git remote (default: origin)')
  .action(async (options) => (await import('./release.ts')).releaseCommand(options));
command('doctor', 'check the machine, the hosts, the install and the store, and give each fix')
  .addOption(hosts('every target'))
  .addOption(cwd)
  .action(async (options) => (await import('./doctor.ts')).doctorCommand(options));
command(
  'watch',
  'show live what the agents are doing, and what the plugin tells them',
  '--actor codex',
  '--json | jq .text',
)
  .option('--actor <name>', 'only this host, session or agent, by its id or its name on screen')
  .option('--record <file>', 'save what it sees to a new file that only you can read')
  .option('--from <file>', 'replay a recording')
  .action(async (options) => (await import('./watch.ts')).watchCommand(options));
command('logs', "show the end of the plugin's log: what routes printed, and their errors")
  .option('-f, --follow', 'keep showing new lines')
  .option('-n, --lines <count>', 'how many lines to start with', count, 200)
  .action(async (options) => (await import('./workers.ts')).logsCommand(options));
command('stop', "end the plugin's workers; the next hook starts a new one").action(async (options) =>
  (await import('./workers.ts')).stopCommand(options),
);
command('run', 'run an executable Markdown document')
  .argument('<document>')
  .option('--input <file>', 'the file for the declared input, or - for standard input')
  .option('--output <file>', 'where to save the declared output')
  .option('--arg <name=value>', 'a value of `args`; may be repeated', collectPairs)
  .option('--host <name>', 'the agent CLI for each <Prompt> that names none')
  .option('--read-only', 'admit only what the query tool admits')
  .action(async (document, options) => (await import('./run.ts')).runCommand(document, options));

for (const each of program.commands) {
  if (!['init', 'dev', 'logs', 'run'].includes(each.name())) each.option('--json', 'print JSON, for a script');
}

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? undefined : 1));

await program.parseAsync().catch(async (error) => (await import('./errors.ts')).printError(error));
