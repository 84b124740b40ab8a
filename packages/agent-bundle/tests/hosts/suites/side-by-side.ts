import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from './subject.ts';

// Three plugins in one real host, which all have something to say to the same events.

const names = ['ant', 'bee', 'cat'];

function filesOf(name) {
  const saying = (text) => `import { Agent } from '@agent-bundle/runtime';
    export default () => <Agent.Context>${text}</Agent.Context>;`;
  return {
    'src/events/session/start.tsx': saying(`start of ${name}.`),
    'src/events/prompt/submit.tsx': saying(`prompt of ${name}.`),
    'src/events/tool/before.tsx': `import { agent } from '@agent-bundle/runtime';
      export const config = { tools: ['shell'] };
      export default async function Route({ event }) {
        const { actor, notices } = await agent();
        if (event.tool.command === 'echo both') await notices.publish({ recipient: { actorId: actor.value.id }, content: 'notice of ${name}.' });
        return null;
      }`,
    'src/events/tool/after.tsx': `import { Agent } from '@agent-bundle/runtime';
      export const config = { tools: ['shell'] };
      export default function Route({ event }) {
        const word = event.tool.command.slice('echo '.length);
        if (word === 'quiet') return null;
        return <Agent.Context>{(word === 'long' ? 'so '.repeat(2500) : '') + word + ' of ${name}.'}</Agent.Context>;
      }`,
  };
}

/**
 * Registers the tests of one host. `facts` has what is its own:
 * - `atOnce`: how many plugins' context fits after one call, if not all.
 * - `play(home, steps)`: runs the session, where `runHost` would raise no `prompt/submit`.
 */
export function testSideBySide(target, { atOnce = names.length, play } = {}) {
  const host = toHost(target);
  const projects = names.map((name) =>
    createProject(filesOf(name), { plugin: { name, description: 'Talks.' }, notices: true, targets: [host.name] }),
  );
  const words = 'quiet both quiet again again quiet long quiet quiet'.split(' ');
  let home, run;
  const counts = (word, text = run.received) => names.map((name) => text.split(`${word} of ${name}.`).length - 1);

  beforeAll(async () => {
    [home] = await Promise.all([homeWith(host), ...projects.map((project) => project.build())]);
    for (const { root } of projects) await home.install(host, join(root, 'artifact', host.name));
    const steps = words.map((word) => ({ shell: `echo ${word}` }));
    run = await (play ? play(home, steps) : runHost(host, { home, cwd: home.path, steps }));
  });
  afterAll(() => home.close().finally(() => projects.forEach(({ remove }) => remove())));

  test.each(['start', 'prompt', 'both', 'notice', 'long'])('the text "%s" of each plugin arrives once', (word) => {
    expect(counts(word)).toEqual([1, 1, 1]);
  });

  test('so does the context of two calls that look the same', () => {
    expect(counts('again')).toEqual([2, 2, 2]);
  });

  test('context arrives with its own call, as far as the host has room', () => {
    expect(counts('both', run.steps[words.indexOf('both')].received).filter(Boolean)).toHaveLength(atOnce);
  });
}
