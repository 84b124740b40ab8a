import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { usesDefer } from './defer.ts';

const folder = mkdtempSync(join(tmpdir(), 'defer-'));
afterAll(() => rmSync(folder, { recursive: true }));

const route = (body, top = '') => `import { agent, useAgent } from '@agent-bundle/runtime'; ${top}
  export default async function Route({ event }) { ${body} }`;
const handOver = route('help(await agent());', `import { help } from './helper';`);

function defers(modules) {
  const files = Object.entries(modules).map(([name, source]) => {
    writeFileSync(join(folder, `${name}.tsx`), source);
    return join(folder, `${name}.tsx`);
  });
  return usesDefer(files, 'provider' in modules);
}

test.each([
  { route: route('const { defer } = await agent(); defer(job);') },
  { route: route('const { defer: later, host } = useAgent(); later(job);') },
  { route: route('const context = await agent(); context.defer(job);') },
  { route: route('let context; context = await agent(); context?.defer?.(job);') },
  { route: route(`(await agent())['defer'](job);`) },
  { route: route('let defer; ({ defer } = await agent()); defer(job);') },
  { route: route('const { host, ...rest } = await agent(); rest.defer(job);') },
  { route: route('const copy = { ...useAgent() }; copy.defer(job);') },
  { route: route('await agent().then(({ defer }) => defer(job));') },
  { route: route('const { defer } = await agent(); return <Later {...{ defer }} />;') },
  { route: route('const later = useAgent().defer as Defer; jobs.forEach(later);') },
  {
    route: route(
      'new Jobs(useAgent()).go();',
      'class Jobs { constructor(c) { this.c = c } go() { this.c.defer(job) } }',
    ),
  },
  { route: `import * as runtime from '@agent-bundle/runtime'; export default () => runtime.useAgent().defer(job);` },
  { route: `import { useAgent as use } from '@agent-bundle/runtime'; export default () => use().defer(job);` },
  { route: `export default async () => (await import('@agent-bundle/runtime')).useAgent().defer(job);` },
  {
    route: `import { use } from './helper'; use().defer(job);`,
    helper: `export { useAgent as use } from '@agent-bundle/runtime';`,
  },
  { route: handOver, helper: 'export const help = (context: AgentContext) => context.defer(job);' },
  { route: handOver, helper: 'export function help({ defer = none }) { defer(job); }' },
  { helper: 'export const { defer } = useAgent();' },
  { helper: 'const later = useAgent().defer; export { later };' },
  { route: handOver, helper: `import { context } from './other'; const same = context; same.defer(job);` },
  { provider: 'export default ({ defer }) => defer(job);' },
  { provider: 'export default function (context) { context.defer(job); }' },
  { provider: 'const provide = (context) => context.defer(job); export default provide;' },
  { provider: 'export default ({ defer }) => ({ later: defer });' },
])('this can call defer: %j', (modules) => expect(defers(modules)).toBe(true));

test.each([
  'const options = { defer: true }; return String(options.defer);',
  `/* defer(job) */ return 'context.defer(job)' + \`{ defer }\` + /defer(x)/.source;`,
  'return <p defer>Call defer(job).</p>;',
  'function defer(job) { setTimeout(job); } defer(job); return { defer };',
  'const queue = { defer(job) {} }; queue.defer(job); const { defer } = queue; defer(job);',
  'class Queue { defer() {} add() { this.defer(); } } new Queue().defer(); const queue = new Queue(); queue.defer();',
  'defer(job); lodash.defer(job); rx.defer(job);',
  'const load = ({ defer }) => (defer ? 1 : 2); load({ defer: true });',
  'if (event.native.defer === true || !event.native.defer) event.native.defer = false;',
  'var a = b, b = a; a.defer(job); var flag = event.defer, copy = flag; var flag = copy;',
  'type Later = { defer(job: Job): void }; defer: for (;;) break defer;',
])('this cannot, although the handle is passed around: %s', (body) => {
  const top = `import { defer } from 'rxjs'; import * as rx from 'rxjs'; import lodash from 'lodash';`;
  expect(defers({ route: route(`log(await agent()); { ${body} }`, top) })).toBe(false);
});

test("any object's defer is another's while no code has a handle", () => {
  const source = `import { Agent } from '@agent-bundle/runtime'; export default () => makeQueue().defer(job);`;
  expect(defers({ route: source })).toBe(false);
});
