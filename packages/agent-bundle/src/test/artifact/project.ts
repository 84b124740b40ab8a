import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { removeFile, removePath } from '@agent-bundle/runtime/platform';
import { type CommandResult, startCommand } from '../../command.ts';

const cliFile = join(dirname(fileURLToPath(import.meta.url)), '../../../bin/agent-bundle.js');

/** A throwaway plugin project, which can import what the current project can. */
export interface ScratchProject {
  root: string;
  /** Writes files by their path in the project; `null` removes one. */
  write(files: Record<string, string | Uint8Array | null>): void;
  /** Runs the `agent-bundle` command on it, whatever the exit code. */
  cli(...args: string[]): Promise<CommandResult>;
  /** Builds it, and rejects with the diagnostics if that fails. */
  build(): Promise<void>;
  remove(): void;
}

/**
 * Makes a project from a few files. Unless they say otherwise it is the plugin `scratch`, for Claude Code and Codex.
 *
 * @example
 * const project = createProject({ 'src/events/stop.tsx': 'export default () => null;' });
 * await project.build();
 * const plugin = sandbox.plugin('codex', project.root);
 */
export function createProject(files: Record<string, string | Uint8Array>, config: object = {}): ScratchProject {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'ab-project-')));
  const fullConfig = {
    plugin: { name: 'scratch', description: 'A plugin for one test.' },
    targets: ['claude', 'codex'],
    ...config,
  };
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');

  const write: ScratchProject['write'] = (changes) => {
    for (const [path, contents] of Object.entries(changes)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      if (contents === null) removeFile(join(root, path));
      else writeFileSync(join(root, path), contents);
    }
  };
  write({
    'package.json': JSON.stringify({ name: 'scratch', version: '1.0.0', type: 'module' }),
    'agent-bundle.config.ts': `export default ${JSON.stringify(fullConfig)};\n`,
    ...files,
  });

  const cli: ScratchProject['cli'] = (...args) =>
    startCommand([process.execPath, cliFile, ...args], { cwd: root, env: process.env, input: '', timeout: 120_000 })
      .done;

  return {
    root,
    write,
    cli,
    async build() {
      const { code, stderr } = await cli('build');
      if (code !== 0) throw new Error(`The build failed:\n${stderr}`);
    },
    remove: () => removePath(root),
  };
}
