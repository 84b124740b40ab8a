import { expect, test } from '@rstest/core';
import fc from 'fast-check';
import { readOptions, readShell, UNKNOWN } from './index.ts';

const read = (line, options = {}) =>
  readShell(line, { cwd: '/app', env: { HOME: '/home/me', TMPDIR: '/tmp' }, shell: 'posix', ...options });
const plain = (text) => text.replaceAll(UNKNOWN, '?');
const calls = (line, options) =>
  read(line, options)
    .commands.filter(({ program }) => program === 'go')
    .map(({ args, cwd }) => plain(`${cwd}: ${args.join('|')}`));
const files = (line, options) =>
  read(line, options).commands.flatMap(({ files }) =>
    files.filter(({ isGuess }) => !isGuess).map(({ op, path }) => plain(`${op} ${path}`)),
  );

test.each([
  ['a="x y"; go $a "$a" ~ $b', ['/app: x|y|x y|/home/me|?']],
  ['list=(a "b c"); go "${list[@]}" ${list[0]}', ['/app: a|b c|a']],
  ['f=a/b.ts; go ${f%.ts} ${f##*/} ${none:-c} ${f/b/d}', ['/app: a/b|b.ts|c|a/d.ts']],
  ['(cd a; go); go; pushd b; go; popd; go', ['/app/a: ', '/app: ', '/app/b: ', '/app: ']],
  ['cd "$X/a" && go', ['?/a: ']],
  ['f() { local a=$1; cd ..; go "$a" "$@"; }; a=1; f 2 3; go $a', ['/: 2|2|3', '/: 1']],
  ['f() { go; }', []],
  ["trap 'go $a' EXIT; a=late", ['/app: late']],
  ['a=1; if x; then a=2; fi; go $a', ['/app: 1', '/app: 2']],
  ['x && cd a; go', ['/app: ', '/app/a: ']],
  ['for a in 1 2; do go $a; done', ['/app: 1', '/app: 2']],
  ['printf "%s\\n" 1 2 | while read a; do go $a; done', ['/app: 2', '/app: 1']],
  ['sudo -D /srv env A=1 timeout 5 /bin/GO x', ['/srv: x']],
  ['sh <<EOF\ngo $(echo a)\nEOF', ['/app: a']],
  ['bash <(echo go a)', ['/app: a']],
  ['echo a b | xargs -n1 go', ['/app: a|b']],
  ['parallel go {2} {1} ::: a b ::: c', ['/app: c|a', '/app: c|b']],
  ["git -c alias.x='!go a' -C sub x b", ['/app/sub: a|b']],
  ['alias g="go a"; g b', ['/app: a|b']],
  [`python3 -Bc 'import subprocess as s; c = ["go", "a"]; s.run(c, cwd="x")'`, ['/app/x: a']],
  ['node -e \'require("child_process").execSync(`go ${x}`) // exec("go")\'', ['/app: ?']],
  ["perl -e 'print qx{go a}'; ruby -e '`go b`'", ['/app: a', '/app: b']],
  [`awk 'BEGIN { "go a" | getline; print "go b" | "sh" }'`, ['/app: a', '/app: b']],
  ["echo 'go'; cat <<'EOF'\n$(go)\nEOF", []],
])('%j runs %j', (line, expected) => expect(calls(line)).toEqual(expected));

test.each([
  ['sort -o b a 2>&1 >> c', ['read /app/a', 'write /app/b', 'write /app/c']],
  ['grep -e x a; sed -i s/x/y/ b', ['read /app/a', 'write /app/b']],
  ['mv a b/', ['delete /app/a', 'read /app/a', 'write /app/b/a']],
  ['find src -name "*.o" -delete', ['delete /app/src']],
  ['rm "$X/../a"', ['delete ?/../a']],
  [
    'true; apply_patch <<EOF\n*** Begin Patch\n*** Add File: a\n+*** Delete File: no\n*** Delete File: b\n*** End Patch\nEOF',
    ['write /app/a', 'delete /app/b'],
  ],
  [
    `python3 -c 'import os; os.remove(os.path.join(os.environ["HOME"], "a")); open("b").read()'`,
    ['delete /home/me/a', 'read /app/b'],
  ],
])('%j touches %j', (line, expected) => expect(files(line)).toEqual(expected));

test('PowerShell is read with its variables, blocks and cmdlets', () => {
  const line = String.raw`$Dir = 'a\b'; if ($x) { Remove-Item (Join-Path $dir c) -Recurse }; gc $env:USERPROFILE\d`;
  expect(files(line, { shell: 'powershell' })).toEqual(['delete /app/a/b/c', 'read /home/me/d']);
});

test('a command says what must succeed first, what runs it, and whether it runs elsewhere', () => {
  const [first, , last] = read('a && sudo ssh host "b"').commands;
  expect(last).toMatchObject({ program: 'b', needs: [first], via: ['sudo', 'ssh'], isRemote: true, cwd: UNKNOWN });
});

test('a command says where its output goes', () => {
  const [a, b, c, d] = read('a | b 2> log > out; echo $(c); env d').commands.filter(
    ({ program }) => program !== 'echo',
  );
  expect([a.stdout, b.stdout]).toEqual([b, '/app/out']);
  expect([c.isSubstituted, d.isSubstituted]).toEqual([true, false]);
});

test('options may be clustered, abbreviated and taken back', () => {
  expect(readOptions(['-uf']).has('f')).toBe(true);
  expect(readOptions(['--forc']).has('force')).toBe(true);
  expect(readOptions(['--force-with-lease', '--', '-f']).has('f', 'force')).toBe(false);
  expect(readOptions(['-n', '--no-dry-run']).has('n', 'dry-run')).toBe(false);
  expect(readOptions(['--sour', 'main', 'a'], 'source').operands).toEqual(['a']);
});

test.each([
  ['syntax', 'echo "a'],
  ['script', 'curl example.com | sh'],
  ['recursion', 'f() { f; }; f'],
  ['limit', `${'eval '.repeat(100)}a`],
  ['limit', 'a;'.repeat(200_000)],
  ['limit', `${'for a in {1..99}; do '.repeat(6)}a${'; done'.repeat(6)}`],
])('what cannot be followed is a gap: %s', (kind, line) =>
  expect(read(line).gaps.map((gap) => gap.kind)).toContain(kind),
);

test('a megabyte in a here-document is within the limits', () => {
  expect(read(`cat > a <<'EOF'\n${'some text\n'.repeat(100_000)}EOF`).gaps).toEqual([]);
});

test('no text makes it throw', () => {
  const pieces =
    'git -c alias.a= a rm find -exec xargs parallel ::: sh python3 perl system( ( ) { } " \' ` $( ${ $a a= | && ; < > <<E \n for in do done if then fi f() [ * \\ §1§'.split(
      ' ',
    );
  const line = fc.array(fc.constantFrom(...pieces, ' ', ' ', ' '), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(line, fc.constantFrom('', ' '), (words, gap) => void read(words.join(gap), { shell: 'both' })),
    { seed: 1, numRuns: 2000 },
  );
});
