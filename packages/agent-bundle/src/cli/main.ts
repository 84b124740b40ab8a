import { createRequire } from 'node:module';
import { Command } from 'commander';

const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;

const program = new Command('agent-bundle').description(description!).version(version!);

/** Each action imports its own module, so that `--help` loads no compiler. */
function command(name: string, summary: string): Command {
  return program.command(name).description(summary).option('--root <project>', "the project's folder", '.');
}

command('build', 'compile the project into artifact/<target>').action(async (options) =>
  (await import('./build.ts')).buildCommand(options),
);
command('validate', 'check the project and write its types, but no artifact').action(async (options) =>
  (await import('./build.ts')).validateCommand(options),
);
command('dev', 'rebuild on every save').action(async (options) => (await import('./dev.ts')).devCommand(options));
command('run', 'run an executable Markdown document')
  .argument('<document>')
  .option('--input <file>', 'the file for the declared input, or - for standard input')
  .option('--output <file>', 'where to save the declared output')
  .option('--arg <name=value>', 'a value of `args`; may be repeated', (pair, pairs: string[] = []) => [...pairs, pair])
  .option('--host <name>', 'the agent CLI for each <Prompt> that names none')
  .option('--read-only', 'admit only what the query tool admits')
  .action(async (document, options) => (await import('./run.ts')).runCommand(document, options));

await program.parseAsync();
