import { expect, test } from '@rstest/core';
import { before, rewrite, say, shell, toyPlugin } from './stand-ins.ts';

const rewriter = (change) => ({ rewrites: true, render: ({ tool }) => rewrite({ command: change(tool.command) }) });

test('a guard judges the rewritten call, though it is listed first', async () => {
  const outcome = await before({ guard: ({ tool }) => say('context', tool.command), wrap: rewriter(() => 'pwd') });
  expect(outcome).toEqual({ context: 'pwd', input: { command: 'pwd' } });
});

test('a rewrite keeps the fields that it does not name', async () => {
  const { input } = await before({ a: rewriter(() => 'pwd') }, { tool: 'shell', input: { command: 'ls', limit: 5 } });
  expect(input).toEqual({ command: 'pwd', limit: 5 });
});

test('each route rewrites once, so a prefix is not doubled', async () => {
  const { input } = await before({ a: rewriter((line) => `nice ${line}`), b: rewriter((line) => `time ${line}`) });
  expect(input.command).toBe('time nice ls');
});

test('an earlier rewriter can deny what a later one made, and the answer then holds no rewrite', async () => {
  const render = ({ tool }) => (tool.command.startsWith('sudo') ? say('deny', 'No sudo.') : null);
  const outcome = await before({ a: { rewrites: true, render }, b: rewriter((line) => `sudo ${line}`) });
  expect(outcome).toEqual({ decision: { kind: 'deny', reason: 'No sudo.' } });
});

test('an allow does not outlive the call that it was given for, but a question does', async () => {
  const onLs = (kind) => ({ rewrites: true, render: ({ tool }) => (tool.command === 'ls' ? say(kind, 'Hm.') : null) });
  const b = rewriter(() => 'pwd');
  expect(await before({ a: onLs('allow'), b })).toEqual({ input: { command: 'pwd' } });
  expect((await before({ a: onLs('ask'), b })).decision).toEqual({ kind: 'ask', reason: 'Hm.' });
});

test('the allow of a rewriter stands for its own call, and not for what a later one makes of it', async () => {
  const render = ({ tool }) => (tool.command === 'ls' ? [rewrite({ command: 'ls -l' }), say('allow')] : null);
  const a = { rewrites: true, render };
  expect((await before({ a })).decision.kind).toBe('allow');
  expect(await before({ a, b: rewriter(() => 'pwd') })).toEqual({ input: { command: 'pwd' } });
});

test('a route whose rewrite is undone fails', async () => {
  const { decision } = await before({ a: rewriter(() => 'ls --safe'), b: rewriter(() => 'ls') });
  expect(decision).toEqual({ kind: 'deny', reason: expect.stringContaining('undid its rewrite') });
});

test('a route that has not declared `rewrites` cannot change the call', async () => {
  const { decision, input } = await before({ a: () => rewrite({ command: 'pwd' }) });
  expect(decision.reason).toContain('rewrites: true');
  expect(input).toBeUndefined();
});

test('after a tool, each route gets the output as the last one left it', async () => {
  const plugin = toyPlugin({
    a: { event: 'tool/after', render: () => rewrite({ output: 'hidden' }) },
    b: { event: 'tool/after', render: ({ tool }) => rewrite({ output: `[${tool.output}]` }) },
  });
  expect(await plugin.fire('tool/after', shell('ls'))).toEqual({ output: '[hidden]' });
});

test('a host that cannot rewrite denies the call with the new command, and gets a new output as context', async () => {
  const call = shell('ls', { support: { rewrite: false } });
  expect(await before({ a: rewriter(() => 'pwd') }, call)).toEqual({
    decision: { kind: 'deny', reason: expect.stringContaining('Run this instead: pwd') },
  });
  const slower = { rewrites: true, render: () => rewrite({ input: { timeout: 600 } }) };
  expect((await before({ a: slower }, call)).decision.reason).toContain('{"command":"ls","timeout":600}');
  const plugin = toyPlugin({ a: { event: 'tool/after', render: () => rewrite({ output: 'hidden' }) } });
  expect(await plugin.fire('tool/after', call)).toEqual({
    context: 'hidden',
    message: expect.stringContaining('the model saw it'),
  });
});
