import { expect } from '@rstest/core';
import { createProject, events } from 'agent-bundle/test';

/** A guard that does whatever the command names, for tests of the worker. */
export const probeFiles = (version = 'one') => ({
  'src/events/tool/before.tsx': `
    import { execSync, spawn } from 'node:child_process';
    import { createHash } from 'node:crypto';
    import { readdirSync, writeFileSync, writeSync } from 'node:fs';
    import { Agent, agent } from '@agent-bundle/runtime';

    console.log('noise at import');
    export const config = { tools: ['shell'] };

    export default async function Probe({ event }) {
      const { command } = event.tool;
      if (command === 'noise') {
        console.log('noise in a route');
        writeSync(1, 'noise by raw write\\n');
        execSync('echo noise from a child', { stdio: 'inherit' });
      }
      if (command === 'flood') writeSync(1, 'x'.repeat(3e6));
      if (command === 'exit') process.exit(3);
      if (command === 'uncaught') await new Promise(() => setTimeout(() => { throw new Error('from a timer'); }));
      if (command === 'ls') return <Agent.Json value={readdirSync('.')} />;
      if (command === 'modules') return <Agent.Json value={process.moduleLoadList.filter((name) => /undici|net$/.test(name))} />;
      if (command === 'env') return <Agent.Json value={process.env} />;
      if (command === 'spin') {
        spawn('sleep', ['100'], { stdio: 'inherit' });
        writeFileSync('spinning', '');
        for (;;);
      }
      if (command.startsWith('hash')) return createHash('sha256').update(command).digest('hex');
      return <Agent.Deny>${version}</Agent.Deny>;
    }`,
  'src/events/tool/after.tsx': `
    import { Agent } from '@agent-bundle/runtime';
    export default ({ event }) => <Agent.Rewrite output={event.tool.output.toUpperCase()} />;`,
  'src/events/prompt/submit/a-slow.tsx': `
    import { writeFileSync } from 'node:fs';
    import { agent } from '@agent-bundle/runtime';
    export const config = { timeout: 2 };
    export default async function Slow({ event }) {
      const { signal } = await agent();
      signal.addEventListener('abort', () => writeFileSync('aborted', ''));
      if (event.prompt === 'spin') for (;;);
      if (event.prompt === 'wait') await new Promise(() => {});
    }`,
  'src/events/prompt/submit/b-next.tsx': `export const config = { timeout: 20 }; export default () => 'the next route';`,
  'src/events/permission/request.tsx': `export const config = { timeout: 1 }; export default () => null;`,
});

export const createProbe = (version) => createProject(probeFiles(version));

export const shell = (command) => events.toolBefore({ shell: command });

export const denied = (reason) => ({ decision: { kind: 'deny', reason: expect.stringContaining(reason) } });

/** Polls until an expectation holds. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000 });
