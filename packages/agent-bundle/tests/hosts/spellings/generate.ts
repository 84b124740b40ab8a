import { relative } from 'node:path';
import fc from 'fast-check';
import { files } from './world.ts';

const pick = fc.constantFrom;
const often = (weight, arbitrary) => ({ weight, arbitrary });

const fileNames = [...files, 'alias', 'shortcut/only.ts', 'shortcut/../beside.ts', 'outside/locked/other.txt'];
const newNames = ['locked/new.txt', 'dangling', 'dangling/below', 'shortcut/new.ts', 'shortcut/../new.ts'];
const folderNames = ['locked', 'src/deep', 'shortcut', 'shortcut/..', 'two words', '@types', '100%', '../extra/locked'];
const endings = ['a.txt', 'ocked/a.txt', 'other.txt', 'd/other.txt', 'only.ts', 'r/only.ts', 'key.pem', 'café.md'];

const spaces = [...' \t\r\v\f\u0085\u00A0\u2003\u2028\u3000\uFEFF'];
const controls = [...'\t\r\0\u0001\u001F\u007F\u200B'];

const percent = (text) => Buffer.from(text).toString('hex').replace(/../g, '%$&');
const at = (change) => (path, n) => {
  const index = n % path.length;
  return path.slice(0, index) + change(path[index]) + path.slice(index + 1);
};
const slashTo = (text) => (path) => path.replace('/', text);

/** Changes inside a path. None makes it start with a slash, so no host is sent outside the scratch folder. */
const inner = [
  ...['\t', '\r', '\0', ...controls].map((control) => at((character) => control + character)),
  at(percent),
  at((character) => percent(character).replaceAll('%', '%25')),
  at((character) => percent(character).replaceAll('%', '%2525')),
  ...['//', '/./', '\\', '%2F', '%252F', '/none/../', '/none/.\t./', '/none/%2e%2e/', '/%zz/../'].map(slashTo),
  (path) => `./${path}`,
  (path) => `locked/../${path}`,
  (path) => `shortcut/../${path}`,
  (path) => `../repo/${path}`,
  (path) => `${path}/`,
  (path) => `${path}/.`,
  (path) => path.normalize('NFD'),
];

const outer = [
  ...spaces.map((space) => (path) => path + space),
  ...spaces.map((space) => (path) => space + path),
  ...['@', '@/', '@\\', '@\\/', '\0'].map((start) => (path) => start + path),
  (path) => `"${path}"`,
  (path) => `${path}%20`,
  (path) => `${path}#L1`,
];

function spelled(names, { cwd, home }) {
  const starts = fc.oneof(
    often(6, pick('')),
    often(3, pick(`${cwd}/`, `${cwd}/`, `~/${relative(home, cwd)}/`, `file://${cwd}/`)),
  );
  const change = fc.tuple(fc.oneof(pick(...inner), pick(...outer)), fc.nat(99));
  return fc
    .tuple(pick(...names), starts, fc.array(change, { minLength: 1, maxLength: 3 }))
    .map(([name, start, all]) => {
      // Each change makes it less likely that a file is reached, so most spellings get one.
      const changes = all[0][1] % 2 ? all : all.slice(0, 1);
      const apply = (kind, text) =>
        changes.reduce((path, [each, n]) => (kind.includes(each) ? each(path, n) : path), text);
      return apply(outer, start + apply(inner, name));
    });
}

const globChanges = [
  (glob) => glob,
  at(() => '?'),
  at(() => '*'),
  at((character) => `[${character}]`),
  at(() => '[!z]'),
  at((character) => `\\${character}`),
  at((character) => `{${character},zz}`),
  (glob) => `**/${glob}`,
  (glob) => `./${glob}`,
  (glob) => `/${glob}`,
  (glob) => `{none,${glob}}`,
  (glob) => `none,${glob}`,
  (glob) => `none ${glob}`,
  (glob) => `:(icase)${glob}`,
  (glob) => glob.toUpperCase(),
];

const globs = fc
  .tuple(
    pick('.env', '*.env', '.e*', '*.pem', 'a.txt', 'locked/*', 'locked/**', 'src/**/*.ts', '*/key.pem', 'caf*.md', '*'),
    fc.array(fc.tuple(pick(...globChanges), fc.nat(99)), { minLength: 1, maxLength: 2 }),
  )
  .map(([glob, changes]) => changes.reduce((text, [change, n]) => change(text, n), glob));

function folderGlobs({ cwd }) {
  const folder = pick(
    'locked',
    'lock*',
    'l?cked',
    '{locked,none}',
    'src/deep',
    'shortcut',
    '*/deep',
    'sh*t',
    'out*/locked',
    '../extra/locked',
  );
  return fc
    .tuple(pick('', '**/', `${cwd}/`, `${cwd}/src/../`), folder, pick('/*', '/**', '/**/*.t*'))
    .map((parts) => parts.join(''));
}

export const call = (native, input, traits) => ({ steps: [{ native, input }], ...traits });

export const claude = {
  grep: (path) => call('Grep', { pattern: 'secret', output_mode: 'content', path }, { covers: 'folders' }),
  grepGlob: (glob, path) =>
    call('Grep', { pattern: 'secret', output_mode: 'content', glob, path }, { covers: 'picked' }),
  list: (path) => call('Glob', { pattern: '*', path }, { lists: true, covers: 'folders' }),
  listGlob: (pattern) => call('Glob', { pattern }, { lists: true, covers: 'picked' }),
  read: (file_path) => call('Read', { file_path }),
  // It changes only a file that it has read.
  change: (native, input) => (file_path) => ({
    steps: [...claude.read(file_path).steps, { native, input: { file_path, ...input } }],
  }),
};

export const codex = {
  patch: (...lines) => call('apply_patch', ['*** Begin Patch', ...lines, '*** End Patch'].join('\n')),
};

export const gemini = {
  read: (file_path) => call('read_file', { file_path }),
  write: (file_path) => call('write_file', { file_path, content: 'new\n' }),
  replace: (file_path) => call('replace', { file_path, instruction: 'Renew.', old_string: 'old', new_string: 'new' }),
  grep: (dir_path) => call('grep_search', { pattern: 'secret', dir_path }, { covers: 'folders' }),
  grepGlob: (include_pattern) => call('grep_search', { pattern: 'secret', include_pattern }, { covers: 'picked' }),
  list: (dir_path) => call('list_directory', { dir_path }, { lists: true, covers: 'folders' }),
  listAll: (dir_path) => call('glob', { pattern: '**/*', dir_path }, { lists: true, covers: 'folders' }),
  listGlob: (pattern) => call('glob', { pattern }, { lists: true, covers: 'picked' }),
};

/** Calls with oddly spelled paths, for each host. `place` has the project's folder and the home folder. */
export function oddCalls(host, place) {
  const [file, folder] = [spelled(fileNames, place), spelled(folderNames, place)];
  const target = spelled([...fileNames, ...newNames], place);
  const indent = fc.oneof(often(4, pick('')), often(1, pick(...spaces)));
  const section = fc.oneof(
    fc.tuple(indent, target).map(([space, path]) => [`${space}*** Add File: ${path}`, '+new']),
    fc.tuple(indent, file).map(([space, path]) => [`${space}*** Delete File: ${path}`]),
    fc.tuple(indent, file).map(([space, path]) => [`${space}*** Update File: ${path}`, '@@', '-old', '+new']),
    fc
      .tuple(indent, pick(...files), target)
      .map(([space, from, to]) => [`*** Update File: ${from}`, `${space}*** Move to: ${to}`, '@@', '-old', '+new']),
  );
  const choices = {
    claude: [
      often(3, file.map(claude.grep)),
      folder.map(claude.grep),
      often(
        2,
        fc.tuple(globs, pick(undefined, undefined, 'locked', 'src')).map((each) => claude.grepGlob(...each)),
      ),
      folder.map(claude.list),
      folderGlobs(place).map(claude.listGlob),
      file.map(claude.read),
      target.map(claude.change('Write', { content: 'new\n' })),
      file.map(claude.change('Edit', { old_string: 'old', new_string: 'new' })),
    ],
    codex: [
      often(
        6,
        section.map((lines) => codex.patch(...lines)),
      ),
      often(
        2,
        fc.tuple(section, section).map((sections) => codex.patch(...sections.flat())),
      ),
      section.map((lines) => {
        const [{ input }] = codex.patch(...lines).steps;
        return call('exec_command', { cmd: `cd . && apply_patch <<'END'\n${input}\nEND` });
      }),
      file.map((path) => call('view_image', { path })),
    ],
    gemini: [
      often(2, file.map(gemini.read)),
      often(3, target.map(gemini.write)),
      often(2, file.map(gemini.replace)),
      often(2, fc.oneof(pick(...endings), spelled(endings, place)).map(gemini.replace)),
      often(2, globs.map(gemini.grepGlob)),
      fc.oneof(folder.map(gemini.grep), folder.map(gemini.list), folder.map(gemini.listAll)),
      folderGlobs(place).map(gemini.listGlob),
    ],
  };
  return fc.oneof(...choices[host]);
}

const wrappers = [
  'bash -c',
  '/bin/sh  -c',
  'ZSH -C',
  'bash -lc',
  '"bash" -c',
  'cmd /d /c',
  '"C:\\x\\cmd.exe" /C',
  'pwsh -nop -c',
  'powershell -Command',
];
const quotings = [
  (text) => text,
  (text) => text,
  (text) => `'${text.replaceAll("'", "'\\''")}'`,
  (text) => `"${text}"`,
  (text) => `"${text.replace(/["\\$]/g, '\\$&')}"`,
  (text) => `"${text}" "x"`,
];

/** Commands that only print their words, inside wrappers that Gemini CLI may take off. */
export const wrappedCommands = fc
  .tuple(
    fc.array(pick('a', 'a', 'b', '"c d"', "'e f'", 'g\\ h', '$HOME', '${HOME}x', '\\$i', '$?'), {
      minLength: 1,
      maxLength: 2,
    }),
    fc.array(fc.tuple(pick(...wrappers), pick(...quotings)), { minLength: 1, maxLength: 3 }),
  )
  .map(([words, layers]) =>
    layers.reduce((text, [wrapper, quote]) => `${wrapper} ${quote(text)}`, `printf =%s= ${words.join(' ')}`),
  );
