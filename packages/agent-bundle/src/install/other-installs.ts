import type { Installer } from '@agent-bundle/hosts';
import type { FoundTarget } from './program.ts';

/** A sentence for each copy of the plugin that the host got in another way, and keeps whatever we install or remove. */
export async function describeOtherInstalls(target: FoundTarget, plugin: string, cwd: string): Promise<string[]> {
  const ids = (await target.installer.findOthers?.(target.program, plugin, cwd)) ?? [];
  return ids.map(
    (id) => `${target.title} has ${id}, which agent-bundle did not install. ${effectOfCopies(target.installer)}`,
  );
}

export function effectOfCopies({ runsOneCopy }: Installer): string {
  return `With two copies, ${runsOneCopy ? 'it may run that one instead' : 'each route runs twice'}.`;
}
