import { expect, onTestFinished, test } from '@rstest/core';
import { createSandbox, events } from 'agent-bundle/test';
import { createRepository, put } from './repository.ts';

test('one query lists what other agents are changing, and reads the caller’s own copies', async () => {
  const sandbox = createSandbox();
  onTestFinished(sandbox.close);
  const plugin = sandbox.plugin('claude');
  const { left, right } = createRepository(sandbox.path, { 'shared.txt': 'as committed\n' });
  const [me, other] = [
    { session: 'me', cwd: left },
    { session: 'other', cwd: right },
  ];
  for (const [caller, path] of [
    [me, 'mine.txt'],
    [other, 'shared.txt'],
    [other, 'server.key'],
  ]) {
    const write = { write: path, content: 'changed\n' };
    await plugin.fire(events.toolBefore(write), caller);
    put(caller.cwd, { [path]: write.content });
    await plugin.fire(events.toolAfter(write), caller);
    await sandbox.settle();
  }

  const fragment = `<Changing as="changes" />
<Each in={changes} let="change">{change.agent} has {change.path}; mine is <File path={change.path} /></Each>`;
  expect((await plugin.call('coordinator/query', { fragment }, me)).text).toBe(
    'claude:other has shared.txt; mine is as committed',
  );
});
