import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';
import { homeWith } from './subject.ts';

const tries = 12;
const stop = `import { Agent } from '@agent-bundle/runtime';
  import { appendFileSync, statSync } from 'node:fs';
  export default function Stop() {
    appendFileSync('stops', '.');
    const { size } = statSync('stops');
    return size <= ${tries} && <Agent.Continue max={Infinity}>Round {size}.</Agent.Continue>;
  }`;

export function testStopCap(host) {
  const { name, capabilities } = toHost(host);
  test(`${name} goes on as often as its stopCap says`, async () => {
    const [project, sandbox] = [createProject({ 'src/events/stop.tsx': stop }, { targets: [name] }), createSandbox()];
    const [home] = await Promise.all([homeWith(host), project.build()]);
    onTestFinished(() => Promise.all([home.close(), sandbox.close()]).then(project.remove));
    const steps = Array.from({ length: tries + 1 }, (_, round) => ({ say: `Done ${round}.` }));
    const { requests } = await runHost(host, {
      home,
      plugin: join(project.root, 'artifact', name),
      cwd: sandbox.repo,
      steps,
    });
    expect(requests.length - 1).toBe(Math.min(capabilities.features.stopCap, tries));
  }, 120_000);
}
