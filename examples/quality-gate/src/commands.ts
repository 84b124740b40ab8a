import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '@agent-bundle/runtime';

/** What `auto` means: only what the project has set up, so that any other project is left in peace. */
const detectors = {
  formatCommand: (root: string) => installed(root, 'prettier', '--write --ignore-unknown'),
  typecheckCommand: (root: string) =>
    script(root, 'typecheck') ??
    (existsSync(join(root, 'tsconfig.json')) ? installed(root, 'tsc', '--noEmit') : undefined),
  testCommand: (root: string) => script(root, 'test'),
};

/** The shell command that a setting stands for in one project, if there is one to run. */
export function commandFor(key: keyof typeof detectors, settings: Settings, root: string): string | undefined {
  const chosen = settings[key].trim();
  if (chosen === 'auto') return detectors[key](root);
  return chosen && chosen !== 'off' ? chosen : undefined;
}

function installed(root: string, program: string, flags: string): string | undefined {
  const path = join('node_modules', '.bin', program);
  return existsSync(join(root, path)) ? `${path} ${flags}` : undefined;
}

function script(root: string, name: string): string | undefined {
  const file = join(root, 'package.json');
  if (!existsSync(file)) return undefined;
  const command = `npm run --silent ${name}`;
  try {
    const { scripts } = JSON.parse(new TextDecoder().decode(readFileSync(file))) as {
      scripts?: Record<string, string>;
    };
    // `npm init` writes a test script that only fails.
    return scripts?.[name] && !scripts[name].includes('no test specified') ? command : undefined;
  } catch {
    return command; // npm then tells the agent what is wrong with the file.
  }
}
