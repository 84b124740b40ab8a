import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hosts } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { createHostHome, createProject } from 'agent-bundle/test';

const about = {
  homepage: 'https://shop.example',
  repository: 'https://git.example/shop.git',
  license: 'MIT',
  keywords: ['shop'],
};

test("every host's manifest says what package.json does, and Claude Code accepts it", async () => {
  const repository = { type: 'git', url: `git+${about.repository}` };
  const files = {
    'package.json': JSON.stringify({ version: '1.0.0', ...about, repository }),
    'src/skills/tidy/SKILL.md': '---\nname: tidy\ndescription: Tidies up.\n---\n\nTidy up.\n',
  };
  const project = createProject(files, { targets: Object.keys(hosts) });
  const home = await createHostHome({ hosts: ['claude'] });
  onTestFinished(() => home.close().finally(project.remove));
  await project.build();

  const manifestOf = ({ name, plugin }) => join(project.root, 'artifact', name, plugin.manifestFile ?? 'package.json');
  for (const host of Object.values(hosts)) {
    const manifest = JSON.parse(readFileSync(manifestOf(host), 'utf8'));
    expect(manifest, host.name).toMatchObject({ ...about, keywords: expect.arrayContaining(about.keywords) });
  }
  const { code, stdout } = await home.run(['claude', 'plugin', 'validate', '--strict', manifestOf(hosts.claude)]);
  expect(code, stdout).toBe(0);
});
