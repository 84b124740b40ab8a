import { expect, test } from '@rstest/core';
import { codexCodec } from './codec.ts';

test('a path whose ".." has a tab in it is refused, and not taken for another', () => {
  const command = '*** Begin Patch\n*** Add File: a/b/.\t./../.env\n+x\n*** End Patch';
  expect(() => codexCodec.readTool('apply_patch', { command }, '/repo')).toThrow('too many ways');
});
