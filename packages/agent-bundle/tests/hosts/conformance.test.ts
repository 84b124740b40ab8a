import { hostNames } from '@agent-bundle/hosts';
import { afterAll, describe, expect, test } from '@rstest/core';
import { testHost } from 'agent-bundle/test/conformance';
import { createToyProject, loadToy, toyFiles } from './toy.ts';

describe.each(hostNames)('%s', (host) => testHost({ test, host }));

const manual = createToyProject();
const toy = await loadToy(manual);
const toyModule = await loadToy(manual, 'toy-module');
afterAll(manual.remove);

describe("the manual's toy host", () => testHost({ test, host: toy }));
describe("the manual's toy host with a module", () => testHost({ test, host: toyModule }));

test.each([
  [
    'misnames an event',
    'each event reaches',
    "name: 'tool/after', cwd",
    "name: 'tool/after', cwd: '/'",
    /did not reach/,
  ],
  ['drops a deny', 'each declared decision', 'veto: decision?.reason, ', '', /Deny> on tool\/before gives undefined/],
  ['claims to ask', 'each declared decision', "['deny']", "['deny', 'ask']", /gives deny, not ask/],
  ['drops context', 'context arrives', 'note: context, ', '', /The context after the call is undefined/],
  ['claims to rewrite', 'a rewrite arrives', "['deny']", "['deny'], rewrite: true", /echo new/],
  ['forgets the file of an edit', 'a tool call has', 'filesOf(readingsOf(textOf(file), cwd)', 'filesOf([]', /a\.txt/],
  [
    'passes over a bad payload',
    'a guard that fails',
    'decode(name, native) {',
    "$& if (!native.dir) return { skip: '' };",
    /'\{\}' let the call go/,
  ],
  ['starts a bare shell', 'a payload is never', "['sh', '-c', textOf(run)]", "['sh']", /A shell ran the payload/],
  [
    'answers in UTF-8',
    'an answer is ASCII',
    /jsonAnswer\((\{.*\})\)/,
    "({ code: 0, stderr: '', stdout: JSON.stringify($1) })",
    /ASCII/,
  ],
  ['invents a caller', 'an MCP call', 'textOf(meta.chat)', "'someone'", /someone/],
])('a host that %s fails the suite', async (_fault, check, from, to, message) => {
  const project = createToyProject(
    Object.fromEntries(Object.entries(toyFiles).map(([path, code]) => [path, code.replace(from, to)])),
  );
  try {
    const checks = [];
    testHost({ test: (name, run) => name.startsWith(check) && checks.push(run), host: await loadToy(project) });
    await expect(checks[0]()).rejects.toThrow(message);
  } finally {
    project.remove();
  }
});
