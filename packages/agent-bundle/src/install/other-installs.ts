import type { FoundTarget } from './program.ts';

/** A sentence for each copy of the plugin that the host got in another way, and runs whatever we install or remove. */
export async function describeOtherInstalls(target: FoundTarget, plugin: string, cwd: string): Promise<string[]> {
  const ids = (await target.installer.findOthers?.(target.program, plugin, cwd)) ?? [];
  return ids.map(
    (id) => `${target.title} runs ${id}, which agent-bundle did not install. With two copies, each route runs twice.`,
  );
}
