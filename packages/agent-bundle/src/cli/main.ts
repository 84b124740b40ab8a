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

await program.parseAsync();
