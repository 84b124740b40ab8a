import { execFile } from 'node:child_process';
import type { ProviderContext } from '@agent-bundle/runtime';
import { programPath } from '@agent-bundle/runtime/paths';

/** Runs before the route, which gets the result as `providers.branch`. It is empty when no branch is checked out. */
export default function branch({ signal }: ProviderContext): Promise<string> {
  return new Promise((resolve) => {
    execFile(programPath('git'), ['branch', '--show-current'], { signal, windowsHide: true }, (_error, stdout) =>
      resolve(stdout.trim()),
    );
  });
}
