import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';

const project = createProject({ 'src/events/stop.tsx': 'export default () => null;' }, { targets: ['claude', 'qwen'] });
afterAll(project.remove);

test("a manifest at the root leads to the host's build, unless it is the author's or would hide other plugins", async () => {
  const [file, marketplace] = ['qwen-extension.json', '.claude-plugin/marketplace.json'].map((name) =>
    join(project.root, name),
  );
  await project.build();
  expect(readFileSync(file, 'utf8')).toContain('${extensionPath}/artifact/qwen');
  expect((await project.cli('build', '--check')).code).toBe(0);
  rmSync(file);
  expect((await project.cli('build', '--check')).stderr).toContain('qwen-extension.json');
  await project.build();

  const listed = JSON.parse(readFileSync(marketplace, 'utf8'));
  listed.plugins.push({ name: 'other', source: './other' });
  writeFileSync(marketplace, JSON.stringify(listed));
  await project.build();
  expect(existsSync(file)).toBe(false);

  writeFileSync(file, '{"name":"mine"}');
  await project.build();
  expect(readFileSync(file, 'utf8')).toBe('{"name":"mine"}');
});
