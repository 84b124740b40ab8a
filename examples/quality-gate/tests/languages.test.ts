import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from '@agent-bundle/runtime/paths';
import { expect, test } from '@rstest/core';
import { events } from 'agent-bundle/test';
import { setUp } from './set-up.ts';

// Routes run in a scratch home, where rustup would find no toolchain and Go no cache.
process.env.RUSTUP_HOME ??= join(homedir(), '.rustup');
process.env.GOCACHE ??= join(tmpdir(), 'quality-gate-go-cache');

const languages = [
  {
    name: 'Go',
    needs: ['go', 'gofmt'],
    files: { 'api/go.mod': 'module api\n\ngo 1.19\n' },
    source: 'api/count.go',
    wrong: 'package api\nfunc Count() int {   return "one" }\n',
    error: 'cannot use "one"',
    right: 'package api\n\nfunc Count() int { return 1 }\n',
    test: [
      'api/count_test.go',
      'package api\n\nimport "testing"\n\nfunc TestCount(t *testing.T) {\n\tif Count() != WANTED {\n\t\tt.Fail()\n\t}\n}\n',
    ],
  },
  {
    name: 'Rust',
    needs: ['cargo', 'rustfmt'],
    files: {
      'api/Cargo.toml': '[package]\nname = "api"\nversion = "0.1.0"\nedition = "2021"\n[lib]\ndoctest = false\n',
      'api/src/untidy.rs': 'pub   struct Untidy;',
    },
    source: 'api/src/lib.rs',
    wrong: 'pub mod untidy;\npub async fn count() -> u8 {   "one" }\n',
    error: 'mismatched types',
    right: 'pub fn count() -> u8 {\n    1\n}\n',
    test: ['api/tests/count.rs', '#[test]\nfn test_count() {\n    assert_eq!(api::count(), WANTED);\n}\n'],
  },
  {
    name: 'Python',
    needs: ['black', 'mypy', 'python3'],
    files: { 'api/pyproject.toml': '[tool.black]\n[tool.mypy]\n' },
    source: 'api/count.py',
    wrong: 'def count() -> int:\n  return   "one"\n',
    error: 'Incompatible return value',
    right: 'def count() -> int:\n    return 1\n',
    test: [
      'api/test_count.py',
      'import unittest\nfrom count import count\n\n\nclass Count(unittest.TestCase):\n    def test_count(self):\n        assert count() == WANTED\n',
    ],
  },
];

for (const {
  name,
  needs,
  files,
  source,
  wrong,
  error,
  right,
  test: [testFile, testText],
} of languages) {
  // `.ci/run` installs them.
  const canRun = Boolean(process.env.CI) || needs.every((program) => findProgram(program));
  test.runIf(canRun)(
    `a ${name} project in a folder gets all three steps, and having no tests is not passing them`,
    async () => {
      const plugin = await setUp({}, files);
      expect((await plugin.edit(source, wrong)).context).toContain(`The formatter changed ${source}.`);
      for (const [path, text] of Object.entries(files)) expect(plugin.read(path)).toBe(text);
      expect(await plugin.heard()).toContain(error);
      plugin.write(source, right);
      expect(await plugin.fire(events.stop())).toMatchObject({
        decision: undefined,
        message: expect.stringMatching(/no tests ran in api.*found none/),
      });
      plugin.write(testFile!, testText!.replace('WANTED', '22'));
      expect((await plugin.fire(events.stop())).decision?.reason).toMatch(/test_?count/i);
      plugin.write(testFile!, testText!.replace('WANTED', '1'));
      expect(await plugin.fire(events.stop(), { session: 'other' })).toMatchObject({
        decision: undefined,
        message: undefined,
        errors: [],
      });
    },
  );
}

test("Python's tools come from the project's environment, and only those that it uses run", async () => {
  const plugin = await setUp(
    {},
    { 'ruff.toml': 'line-length = 90', '.venv/bin/ruff': '#!/bin/sh\necho "own $1"; false' },
  );
  const { context, message } = await plugin.edit('a.py', '');
  expect(context).toContain('own format');
  expect(message).toBe('quality-gate: no types are checked in repo, because it uses neither mypy nor pyright.');
});

test('a virtual environment without pytest runs the tests itself, whatever is on the PATH', async () => {
  const plugin = await setUp({}, { '.venv/bin/python3': '#!/bin/sh\necho "own $2"; false', 'a.py': '' });
  expect((await plugin.fire(events.stop())).decision?.reason).toContain('own unittest');
});

test.runIf(findProgram('python3'))('unittest finds the tests in a folder that is no package', async () => {
  const plugin = await setUp(
    {},
    {
      '.venv/bin/python3': '#!/bin/sh\nexec python3 "$@"',
      'count.py': 'one = 1',
      'tests/test_count.py':
        'import unittest, count\nclass Count(unittest.TestCase):\n  def test_count(self): self.assertEqual(count.one, 2)',
    },
  );
  expect((await plugin.fire(events.stop())).decision?.reason).toContain('1 != 2');
});

test('code in a language that the gate does not know does not pass in silence', async () => {
  const plugin = await setUp({});
  expect((await plugin.edit('Cart.java', 'class Cart {')).message).toMatch(/no types are checked.*typecheckCommand/);
  expect((await plugin.fire(events.stop())).message).toMatch(/no tests ran.*testCommand/);
});

test("a package's test script also covers its code in another language", async () => {
  const plugin = await setUp({}, { 'addon/package.json': '{ "scripts": { "test": "echo broken && false" } }' });
  await plugin.edit('addon/src/cart.cc', 'int main(');
  expect((await plugin.fire(events.stop())).decision?.reason).toContain('broken');
});
