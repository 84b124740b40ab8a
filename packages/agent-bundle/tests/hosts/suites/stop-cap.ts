import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';
import { openSession, until } from './open-session.ts';
import { homeWith } from './subject.ts';
import { stopsIn } from './wake.ts';

const tries = 12;
const stop = `import { Agent } from '@agent-bundle/runtime';
  import { appendFileSync, statSync } from 'node:fs';
  export default function Stop() {
    appendFileSync('stops', '.');
    const { size } = statSync('stops');
    return size <= ${tries} && <Agent.Continue max={Infinity}>Round {size}.</Agent.Continue>;
  }`;

/** `staysOpen` is for a host whose headless run ends before a hook can keep it going. */
export function testStopCap(host, { staysOpen = false } = {}) {
  const { name, capabilities } = toHost(host);
  const rounds = Math.min(capabilities.features.stopCap, tries);
  test(`${name} goes on as often as its stopCap says${staysOpen ? ', in its terminal' : ''}`, async () => {
    const [project, sandbox] = [createProject({ 'src/events/stop.tsx': stop }, { targets: [name] }), createSandbox()];
    const [home] = await Promise.all([homeWith(host), project.build()]);
    onTestFinished(() => Promise.all([home.close(), sandbox.close()]).then(project.remove));
    await home.install(host, join(project.root, 'artifact', name));
    const cwd = sandbox.repo;
    const steps = Array.from({ length: tries + 1 }, (_, round) => ({ say: `Done ${round}.` }));
    async function inTerminal() {
      const session = await openSession(home, host, { cwd, steps });
      await until(() => stopsIn(cwd).length > rounds);
      return session.transcript();
    }
    const { requests } = await (staysOpen ? inTerminal() : runHost(host, { home, cwd, steps }));
    expect(requests.length - 1).toBe(rounds);
  }, 120_000);
}
