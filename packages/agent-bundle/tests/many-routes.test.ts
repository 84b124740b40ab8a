import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, createSandbox, events } from 'agent-bundle/test';

// A renderer goes on to the next route unasked. Nothing that a person can see may depend on that.
const numbers = Array.from({ length: 20 }, (_, index) => index + 10);
const [tolerant, narrow, reader] = [20, 22, 24];
const configs = { [tolerant]: { onError: 'continue' }, [narrow]: { commands: ['git'] }, [reader]: { tools: ['read'] } };
const route = (number) => `import { act } from '../../../act.tsx';
  export const config = ${JSON.stringify({ timeout: 2, ...configs[number] })};
  export default ({ event }) => act(${number}, event.tool.command);`;

const project = createProject(
  {
    'src/act.tsx': `import { appendFileSync } from 'node:fs';
      import { Agent } from '@agent-bundle/runtime';
      const deeds = {
        deny: () => <Agent.Deny>No.</Agent.Deny>,
        pose: () => 'deny',
        throw() { throw new Error('Thrown.'); },
        exit: () => process.exit(1),
        dawdle: () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2200),
        spin() { for (;;); },
        uncaught: () => new Promise(() => setImmediate(deeds.throw)),
      };
      export function act(number, command) {
        const [file, deed, at] = command.split(' ');
        appendFileSync(file, number + ' ');
        if (deed === 'tell') return <Agent.Context>{number}</Agent.Context>;
        return Number(at) === number ? deeds[deed]() : null;
      }`,
    ...Object.fromEntries(numbers.map((number) => [`src/events/tool/before/r${number}.ts`, route(number)])),
  },
  { targets: ['claude'] },
);
const sandbox = createSandbox();
beforeAll(project.build);
afterAll(() => sandbox.close().finally(project.remove));

const selected = numbers.filter((number) => number !== narrow && number !== reader);

async function fire(deed, at) {
  const file = `${deed}-${at}`;
  const answer = await sandbox
    .plugin('claude', project.root)
    .fire(events.toolBefore({ shell: `${file} ${deed} ${at}` }));
  await sandbox.settle();
  return { ...answer, ran: readFileSync(join(sandbox.repo, file), 'utf8').trim().split(' ').map(Number) };
}

test('the selected routes run once each, and their context keeps its order', async () => {
  const { ran, context, decision } = await fire('tell', 0);
  expect([ran, context.split(/\s+/).map(Number), decision]).toEqual([selected, selected, undefined]);
});

test.each([
  ['deny', /^No\.$/],
  ['pose', /r19\.ts.*reads like a decision/s],
  ['throw', /r19\.ts.*Thrown/s],
  ['exit', /r19\.ts.*exited/s],
  ['spin', /r19\.ts.*timed out/s],
  ['uncaught', /r19\.ts.*Thrown/s],
])('a route in the middle blocks the call by %s, and none runs after it', async (deed, reason) => {
  const { ran, decision } = await fire(deed, 19);
  expect(decision).toEqual({ kind: 'deny', reason: expect.stringMatching(reason) });
  expect(ran).toEqual(selected.filter((number) => number <= 19));
});

test.each(['exit', 'uncaught', 'dawdle'])(
  'after a tolerated %s the others still run, and none runs twice',
  async (deed) => {
    const { ran, decision, message } = await fire(deed, tolerant);
    expect([ran, decision, message]).toEqual([selected, undefined, expect.stringContaining(`r${tolerant}.ts`)]);
  },
);
