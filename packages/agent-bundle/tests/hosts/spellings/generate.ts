import fc from 'fast-check';
import { call, endings, folderGlobs, globs, oddPaths, often, patchSections, pick, spelled } from './paths.ts';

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
  const { file, folder, target } = oddPaths(place);
  const section = patchSections(place);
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
