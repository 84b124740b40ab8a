import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';
import { openSession, until } from './open-session.ts';
import { homeWith } from './subject.ts';

/** Each stop leaves a file. With `RALLY` it also wakes the others in the worktree, and with `LATE` a job wakes its own agent. */
export const wakingPlugin = {
  'src/events/stop.tsx': `import { agent } from '@agent-bundle/runtime';
    import { appendFileSync } from 'node:fs';
    export default async function Stop() {
      const { notices, defer, host, workspace } = await agent();
      const worktree = workspace.value.root;
      if (process.env.RALLY) await notices.publish({ recipient: { worktree }, content: 'Your turn, says ' + host, wake: true });
      if (process.env.LATE) defer(() => 'The check failed.', { wake: true });
      appendFileSync(worktree + '/stops', host + '\\n');
    }`,
  'src/events/prompt/submit.tsx': `export default ({ event }) => (event.synthetic ? 'A synthetic prompt.' : null);`,
  'src/mcp/office/tools/tell.tsx': `import { agent } from '@agent-bundle/runtime';
    import { z } from 'zod';
    export const config = { description: 'Tells the others.' };
    export const inputSchema = z.object({ content: z.string(), wake: z.boolean() });
    export default async function Tell({ input: { content, wake } }) {
      const { notices, workspace } = await agent();
      await notices.publish({ recipient: { worktree: workspace.value.root }, content, wake });
    }`,
};

export const stopsIn = (cwd) => (existsSync(join(cwd, 'stops')) ? readFileSync(join(cwd, 'stops'), 'utf8') : '');

/** An idle session of the real host starts a turn for a notice from an agent of Codex. */
export function testWake(host) {
  const name = host.name ?? host;
  test(`an idle ${name} session starts a turn for a notice that wakes, and a headless run still ends`, async () => {
    const [project, sandbox] = [
      createProject(wakingPlugin, { notices: true, targets: [name, 'codex'] }),
      createSandbox(),
    ];
    const home = await homeWith(host);
    onTestFinished(() => Promise.all([home.close(), sandbox.close()]).then(project.remove));
    await project.build();
    await home.install(host, join(project.root, 'artifact', name));
    const session = await openSession(home, host, { cwd: sandbox.repo });
    await until(() => stopsIn(sandbox.repo));

    await sandbox.plugin('codex', project.root).call('office/tell', { content: 'Main is broken.', wake: true });
    await until(
      () => /From "codex:session-1":\n(>|&gt;) Main is broken/.test(session.transcript().received),
      () =>
        session
          .transcript()
          .requests.map(({ text }) => text.slice(0, 700))
          .join('\n'),
    );
    expect(session.transcript().received).toContain('A synthetic prompt.');
    session.abort(new Error('It is over.'));

    const { requests } = await runHost(host, { home, cwd: sandbox.repo, steps: [], env: { LATE: '1' } });
    expect(requests).toHaveLength(1);
  }, 180_000);
}
