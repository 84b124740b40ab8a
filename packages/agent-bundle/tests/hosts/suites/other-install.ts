import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createPerson } from '../../cli/person.ts';

/** For a host that can have a plugin from its repository beside the local one. */
export function testOtherInstall(host) {
  test('install, doctor and uninstall name a copy from the repository', { timeout: 120_000 }, async () => {
    const person = await createPerson([host]);
    onTestFinished(person.home.close);
    await person.init();
    await person.succeed('build');
    const [plugin, id] = ['it-s-my-plugin', 'it-s-my-plugin@it-s-my-plugin'];
    const clone = join(person.home.path, 'clones', plugin);
    cpSync(person.project, clone, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
    await person.home.run([host, 'plugin', 'marketplace', 'add', clone]);
    await person.home.run([host, 'plugin', host === 'codex' ? 'add' : 'install', id]);
    for (const command of ['install', 'doctor', 'uninstall']) {
      // In Codex, doctor also finds that the hooks are not trusted yet, and fails.
      expect((await person.run(command)).stdout).toContain(`has ${id}, which agent-bundle did not install`);
    }
  });
}
