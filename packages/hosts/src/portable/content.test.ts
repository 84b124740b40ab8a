import { expect, test } from '@rstest/core';
import { portableContent } from './content.ts';

test.each([
  ...['/bin/true', 'bin/x', '../x', './../x', './a/../..', './', '..', 'C:x', '.\\x'].map((command) => ({ command })),
  ...['PLUGIN_ROOT', 'PLUGIN_DATA'].map((name) => ({ command: 'x', env: { [name]: '' } })),
  ...['http://wiki.example/mcp', 'http://127.0.0.1.example/', 'http://0.0.0.0/'].map((url) => ({ url })),
  ...['u:p@a.example/', '@a.example/', 'a.example/#a', 'a.example/#'].map((rest) => ({ url: `https://${rest}` })),
  { url: 'https://a.example/', headers: { Team: 'a', team: 'b' } },
])('a server that the standard forbids is left out: %j', (server) => {
  expect(portableContent.server(server)).toEqual({ leftOut: expect.stringContaining('The format') });
});

test.each([
  ...['node', 'x.sh', './bin/x'].map((command) => ({ command })),
  ...['https://a.example/@b?c=@', 'http://localhost:1/', 'http://127.0.0.2/', 'http://[::1]/'].map((url) => ({ url })),
])('a server that it allows is kept: %j', (server) => {
  expect(portableContent.server(server)).toMatchObject({ entry: server });
});

test('a skill that Codex would cut, by its bytes, says so to the model and to its author', () => {
  const place = (body) => portableContent.skill({ name: 'a', fields: { description: 'A.' }, body, files: {} }, 'p');
  expect(place('e'.repeat(5000)).leftOut).toEqual([]);
  const { files, leftOut } = place('é'.repeat(5000));
  expect(files['skills/a/SKILL.md']).toMatch(/---\nThis file is long.*\n\né{5000}$/);
  expect(leftOut).toEqual([expect.stringContaining('8,000 bytes')]);
});
