import { homedir, tmpdir } from 'node:os';
import type { ProviderContext } from '@agent-bundle/runtime';
import type { Place } from '../domain/place.ts';
import { openPlace } from '../machine.ts';

export default function place({ event, workspace }: ProviderContext): Place {
  return openPlace({
    cwd: event?.cwd ?? process.cwd(),
    project: workspace.available ? workspace.value.root : process.cwd(),
    home: homedir(),
    temporary: [...new Set([tmpdir(), '/tmp', '/var/tmp'])],
    hasPowerShell:
      process.platform === 'win32' || (event?.name === 'tool/before' && /^powershell$/i.test(event.tool.name)),
  });
}
