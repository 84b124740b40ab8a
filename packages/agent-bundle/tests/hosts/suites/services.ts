import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';
import { writeFiles } from '../../../src/write-files.ts';
import { counting } from '../../services/plugin.ts';
import { homeWith } from './subject.ts';

const files = {
  'src/services/counter.ts': counting['src/services/counter.ts'],
  'src/count.ts': `import { agent } from '@agent-bundle/runtime';
    import { openDatabase } from '@agent-bundle/runtime/database';
    export async function count() {
      const { services, settings } = await agent();
      await services.counter.store();
      const database = await openDatabase('counts', { migrations: ['CREATE TABLE counts (n)'] });
      const { rows } = database.prepare('SELECT count(*) AS rows FROM counts').get();
      return 'call ' + (await services.counter.next()) + ', row ' + rows + ', ' + settings.tone;
    }`,
  'src/events/tool/after.ts': `export const config = { tools: ['shell'] };
    import { count } from '../../count.ts';
    export default () => count();`,
  'src/mcp/office/tools/count.ts': `export const config = { description: 'Counts.' };
    import { count } from '../../../count.ts';
    export default () => count();`,
};
const settings = { tone: { type: 'string', default: 'mild', description: 'How to speak.', project: true } };

export function testServices(host, title = toHost(host).name) {
  const { name } = toHost(host);
  test(`in ${title} a hook and a tool share one service, its database and the project's settings`, async () => {
    const [project, sandbox] = [createProject(files, { targets: [name], settings }), createSandbox()];
    const [home] = await Promise.all([homeWith(host), project.build()]);
    onTestFinished(() => Promise.all([home.close(), sandbox.close()]).then(project.remove));
    writeFiles(sandbox.repo, { '.agent-bundle/scratch.json': '{ "tone": "stern" }' });
    const { steps } = await runHost(host, {
      home,
      plugin: join(project.root, 'artifact', name),
      cwd: sandbox.repo,
      steps: [{ shell: 'true' }, { mcp: 'office/count' }],
      timeout: 110_000,
    });
    expect(steps[0].received).toContain('call 1, row 1, stern');
    expect(steps[1].result).toContain('call 2, row 2, stern');
    expect(readFileSync(join(sandbox.repo, 'starts'), 'utf8')).toMatch(/^\d+\n$/);
  }, 180_000);
}
