import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createScratch } from '../scratch.ts';
import { decidesOnly } from './decides-only.ts';

const scratch = createScratch();
afterAll(scratch.remove);

function judge(code, imports = "import { Agent } from '@agent-bundle/runtime';") {
  writeFileSync(join(scratch.path, 'route.tsx'), `${imports}\n${code}`);
  return decidesOnly(join(scratch.path, 'route.tsx'));
}

test.each([
  'export default () => null;',
  'export default ({ event }) => (event.bad ? <Agent.Deny>No: {event.why}.</Agent.Deny> : undefined);',
  'export default async function Guard(): Promise<unknown> { if (await ok()) return; return <Agent.Ask>Sure?</Agent.Ask>; }',
  'export default () => <Agent.Rewrite command="ls" />;',
  'export default function () { const names = all.map((one) => { return one.name; }); return <Agent.Deny>{names}</Agent.Deny>; }',
])('only decides: %s', (code) => expect(judge(code)).toEqual({ askMayHoldContext: false }));

test.each([
  ['<Agent.Ask />', false],
  ['<Agent.Ask>Run {`${command}`}?</Agent.Ask>', false],
  ['<Agent.Ask>Run {command}?</Agent.Ask>', true],
  ['<Agent.Ask><Agent.Context>Hi.</Agent.Context></Agent.Ask>', true],
  ['<Agent.Ask {...props} />', true],
  ['odd ? <Agent.Ask>{why}</Agent.Ask> : <Agent.Ask>Sure?</Agent.Ask>', true],
])('%s may hold context: %s', (element, askMayHoldContext) => {
  expect(judge(`export default () => ${element};`)).toEqual({ askMayHoldContext });
});

test.each([
  'export default () => <Agent.Context>Hi.</Agent.Context>;',
  'export default () => "Loose text is context.";',
  'export default () => count && <Agent.Deny>A count of 0 is text.</Agent.Deny>;',
  'export default () => <><Agent.Rewrite command="ls" /><Agent.Warning>Changed.</Agent.Warning></>;',
  'export default () => <Agent.Rewrite command="ls"><Agent.Context>Hi.</Agent.Context></Agent.Rewrite>;',
  'export default () => <Agent.Rewrite {...props} />;',
  'export default () => <Agent.Allow><Agent.Context>Hi.</Agent.Context></Agent.Allow>;',
  'export default () => <Verdict />;',
  'export default () => judge();',
  'export default function () { try { return null; } finally { for (;;) switch (x) { case 1: return note; } } }',
  'export default async function* () { yield <Agent.Context>Hi.</Agent.Context>; }',
  'export default function Guard() { return null; } Guard = () => "Hi.";',
  'export default ({ Agent }) => <Agent.Deny>Not ours.</Agent.Deny>;',
  'export default (undefined = "Hi.") => undefined;',
  'export { default } from "./other.tsx";',
  'export default (',
])('may give context: %s', (code) => expect(judge(code)).toBe(false));

test('an element counts by where it is imported from, and not by its name', () => {
  const route = 'export default () => <A.Deny>No.</A.Deny>;';
  expect(judge(route, "import { Agent as A } from '@agent-bundle/runtime';")).toBeTruthy();
  expect(judge(route, "import { Agent as A } from './mine.tsx';")).toBe(false);
});
