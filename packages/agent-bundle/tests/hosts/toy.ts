import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createProject } from 'agent-bundle/test';

const page = readFileSync(join(import.meta.dirname, '../../../../docs/new-host.md'), 'utf8');

/** The files that the manual shows, by their path. */
export const toyFiles = Object.fromEntries(
  [...page.matchAll(/^```[jt]s\n(\/\/ (\S+)\n[^]*?)^```$/gm)].map(([, code, path]) => [path, code]),
);

export const guard = `import { Agent } from '@agent-bundle/runtime';
  export default ({ event }) => (event.tool.command === 'rm -rf /' ? <Agent.Deny>Not that.</Agent.Deny> : null);`;

export function createToyProject(files = {}) {
  return createProject({ ...toyFiles, 'src/events/tool/before.tsx': guard, ...files });
}

/** The definition that a project's files give, for a test that runs outside that project. */
export async function loadToy({ root }, folder = 'toy') {
  const { createJiti } = createRequire(import.meta.url)('jiti');
  const { toy } = await createJiti(root).import(join(root, folder, 'index.ts'));
  return { ...toy, runtime: join(root, toy.runtime), module: toy.module && join(root, toy.module) };
}
