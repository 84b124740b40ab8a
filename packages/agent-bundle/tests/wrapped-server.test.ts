import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createProject, createSandbox } from 'agent-bundle/test';

const project = createProject(
  {
    'src/mcp/app/tools/who.tsx': `import { useAgent } from '@agent-bundle/runtime';
      export const config = { description: 'Names its caller.' };
      export default () => useAgent().actor.value?.id ?? 'nobody';`,
    'shims/node': `#!/bin/sh\n'${process.execPath}' "$@"\nexit $?\n`,
  },
  { targets: ['claude', 'gemini'] },
);
const sandbox = createSandbox({ env: { PATH: join(project.root, 'shims') + delimiter + process.env.PATH } });
afterAll(async () => {
  await sandbox.close();
  project.remove();
});

test('a tool knows its caller behind a node shim that does not exec', async () => {
  chmodSync(join(project.root, 'shims/node'), 0o755);
  await project.build();
  for (const host of ['claude', 'gemini'] as const) {
    const plugin = sandbox.plugin(host, project.root);
    // Before any worker has recorded the Node behind the shim.
    await plugin.server('app');
  }
  for (const host of ['claude', 'gemini'] as const) {
    expect((await sandbox.plugin(host, project.root).call('app/who', {}, { session: 's' })).text).toBe(`${host}:s`);
  }
});
