import type { FoundTarget } from './program.ts';

/** A sentence for each copy of the plugin that the host got in another way, and keeps whatever we install or remove. */
export async function describeOtherInstalls(target: FoundTarget, plugin: string, cwd: string): Promise<string[]> {
  const ids = (await target.installer.findOthers?.(target.program, plugin, cwd)) ?? [];
  const effect = target.installer.runsOneCopy ? 'it may run that one instead' : 'each route runs twice';
  return ids.map((id) => `${target.title} has ${id}, which agent-bundle did not install. With two copies, ${effect}.`);
}
