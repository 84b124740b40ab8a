import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { validate } from '../dist/compiler/build.js';
import { importedProject } from '../dist/import/project.js';

const go = { command: 'gopls', args: ['serve'], extensionToLanguage: { '.go': 'go' } };

function projectOf(files, config) {
  const project = createProject(files, config);
  onTestFinished(project.remove);
  return project;
}

test('the build names each mistake in a language server', async () => {
  const lspServers = { a: { ...go, command: 'gopls serve' }, b: { ...go, extensionToLanguage: { go: 'go' } }, c: {} };
  const { diagnostics } = await validate(projectOf({}, { lspServers }).root);
  const places = diagnostics.map(({ cause }) => /lspServers\.(\w\.\w+)/.exec(cause)[1]);
  expect(places).toEqual(['a.command', 'b.extensionToLanguage', 'c.command', 'c.extensionToLanguage']);
});

test('import moves them to the config, Claude Code gets them whole, and the build says who cannot', async () => {
  const servers = { go: { ...go, startupTimeout: 5000 }, own: { ...go, args: ['${HOME}/x'] } };
  const source = projectOf({
    'plugin/.lsp.json': JSON.stringify({ go: servers.go }),
    'plugin/.claude-plugin/plugin.json': JSON.stringify({ name: 'go', lspServers: { own: servers.own } }),
  });
  const located = { folder: join(source.root, 'plugin'), bounds: source.root, fallbackName: 'go', entry: {} };
  const project = projectOf(importedProject(located, ['claude', 'codex', 'copilot']).files);
  const { stdout } = await project.cli('build');
  const built = (path) => JSON.parse(readFileSync(join(project.root, 'artifact', path), 'utf8'));
  expect(built('claude/.lsp.json')).toEqual(servers);
  expect(Object.keys(built('copilot/.github/plugin/plugin.json').lspServers)).toEqual(['go']);
  expect(stdout).toContain('lspServers.go: A plugin cannot add a language server there.');
  expect(stdout).toContain('lspServers.own: It does not fill in ${HOME}');
});
