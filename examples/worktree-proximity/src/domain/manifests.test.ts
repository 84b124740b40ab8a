import { expect, test } from '@rstest/core';
import { findPackageClashes } from './manifests.ts';

const clashes = (path, base, ours, theirs) => findPackageClashes(path, base, [ours, theirs]);

test.each([
  [
    'apps/web/package.json',
    (a, b) => `\uFEFF{"version":"${a}","dependencies":{"lib":"${a}"},"devDependencies":{"b":"${b}"}}`,
  ],
  [
    'Cargo.toml',
    (a, b) => `[workspace.dependencies]\r\nlib = { version = "${a}" }\r\n[dev-dependencies]\r\nb = "${b}"\r\n`,
  ],
  ['pyproject.toml', (a, b) => `[project]\ndependencies = ["Lib>=${a}"]\n[dependency-groups]\ndev = ["b==${b}"]\n`],
  ['pyproject.toml', (a, b) => `[tool.poetry.dependencies]\nlib = "^${a}"\nb = "${b}"\n`],
  ['requirements-dev.txt', (a, b) => `-r base.txt\r\n# ${a}\r\nlib==${a}  # pinned\r\nb==${b}\r\n`],
  ['go.mod', (a, b) => `module m\n\ngo 1.${a}\n\nrequire b v${b}.0.0\nrequire (\n\tlib v${a}.0.0 // indirect\n)\n`],
])('%s: only a package that both sides change differently clashes', (path, write) => {
  expect(clashes(path, write(1, 1), write(2, 2), write(3, 1))).toEqual([
    { name: 'lib', wanted: [expect.stringContaining('2'), expect.stringContaining('3')] },
  ]);
  expect(clashes(path, write(1, 1), write(2, 1), write(1, 2))).toEqual([]);
  expect(clashes(path, write(1, 1), write(2, 1), write(2, 2))).toEqual([]);
});

test('a removal clashes with an upgrade, and so do two additions in different sections', () => {
  const found = clashes(
    'package.json',
    '{"dependencies":{"old":"1"}}',
    '{"dependencies":{"new":"1"}}',
    '{"dependencies":{"old":"2"},"devDependencies":{"new":"2"}}',
  );
  expect(found).toEqual([
    { name: 'new', wanted: ['1', '2'] },
    { name: 'old', wanted: [undefined, '2'] },
  ]);
});

test('a manifest that does not parse gives no verdict', () => {
  expect(clashes('package.json', '{}', '{"dependencies":', '{}')).toBeUndefined();
});
