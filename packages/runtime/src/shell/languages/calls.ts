import type { Inner, ShellFile } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { type Code, type Inputs, itemsOf, type Language, readCode } from './code.ts';

type Effect = 'run' | 'evaluate' | 'delete' | 'deleteTree' | 'read' | 'write' | 'open' | 'move' | 'copy' | 'enter';

/** The functions of the usual languages, by their last name. */
const functions = new Map(
  Object.entries({
    run: `system system2 popen popen2 popen3 Popen run call check_call check_output getoutput getstatusoutput exec execSync
      execFile execFileSync spawn spawnSync execv execvp execl execlp shell_exec passthru proc_open execute capture2 capture3
      Command execa script`,
    evaluate: 'eval',
    enter: 'chdir',
    delete: 'remove unlink unlinkSync rm rmSync rmdir rmdirSync delete rm_f',
    deleteTree:
      'rmtree remove_tree rm_rf rm_r remove_dir remove_entry remove_entry_secure rimraf rimrafSync removeSync emptyDir emptyDirSync',
    read: 'readFile readFileSync readTextFile readTextFileSync createReadStream read readlines read_text read_bytes file_get_contents readfile',
    write:
      'writeFile writeFileSync writeTextFile createWriteStream write write_text write_bytes file_put_contents truncate truncateSync',
    open: 'open fopen openSync',
    move: 'rename renameSync replace move moveSync mv',
    copy: 'copy copy2 copyfile copyFile copyFileSync cp cpSync',
  }).flatMap(([effect, names]) => names.split(/\s+/).map((name) => [name, effect as Effect])),
);

/** Lists, sets and streams have methods of these names too, so they count only on what is known to be about files. */
const commonNames =
  /^(remove|delete|read|write|readlines|truncate|rename|replace|copy|move|run|call|exec|execute|script)$/;
const owners =
  /^(os|shutil|subprocess|sp|File|FileUtils|IO|Kernel|Process|Deno|Bun|fs|fsp|promises|cp|child_process|file|require\(.*)$/;
/** In Python and Ruby these are methods of a path. */
const pathMethods = /^(unlink|rmtree|read_text|read_bytes|write_text|write_bytes)$/;

const maxCalls = 2000;

function inFolder(folder: string | undefined, path: string): string {
  return folder === undefined || /^([/~]|\w:)/.test(path) ? path : `${folder}/${path}`;
}

function commandOf(args: string[], { valueOf }: Code): Inner[] {
  const given = args.map((arg) => arg.replace(/^args\s*[=:]\s*|^\{\s*args:\s*(\[.*\]).*/s, '$1'));
  const positional = given.filter((arg) => !/^(\w+\s*[=:]|\{|function\b)|=>/.test(arg));
  const folder = args.map((arg) => /\b(?:cwd|chdir)\s*[=:]\s*([^,}]+)/.exec(arg)?.[1]).find(Boolean);
  const place = { chdir: folder && valueOf(folder) };
  const words = positional.flatMap((arg) => (/^[[(]/.test(arg) ? itemsOf(arg) : [arg])).map((word) => valueOf(word));
  const [first = UNKNOWN] = words;
  if (first === UNKNOWN) return words.length === 1 ? [{ isHidden: true }] : [];
  return [words.length > 1 && !/\s/.test(first) ? { ...place, argv: words } : { ...place, source: first }];
}

function opened([first = '', second = '', third]: string[], { valueOf }: Code): Inner[] {
  // Perl gives a handle first, and the mode before the path.
  const isPerl = /^(my )?\$\w+$|^[A-Z]+$/.test(first) && /^[<>|-]|\|$/.test(valueOf(second));
  const text = isPerl ? valueOf(second) + (third ? valueOf(third) : '') : valueOf(first);
  if (/^-?\||\|$/.test(text)) return [{ source: text.replace(/^-?\|-?|\|$/g, '') }];
  const mode = isPerl ? /^[<>]*/.exec(text)![0] : second && valueOf(second.replace(/^mode\s*=/, ''));
  const path = isPerl ? text.slice(mode.length).trim() : text;
  if (/^(w|>$)/.test(mode)) return [{ file: { path, op: 'write', change: 'replace' } }];
  return [{ file: /^(a|x|>>)/.test(mode) ? { path, op: 'write', change: 'append' } : { path, op: 'read' } }];
}

/** What a piece of code runs, reads, writes and deletes, as far as its calls spell that out. */
export function effectsOf(source: string, language: Language, inputs: Inputs, depth: number = 0): Inner[] {
  const code = readCode(source, language, inputs);
  const { bare, valueOf, valuesOf, argumentsAt } = code;
  const inners: Inner[] = code.commands.map((command) => ({ source: command }));
  // As in `import rmtree as wipe` and `const { rmSync: wipe }`.
  const renamings = bare.matchAll(/\b(\w+)(?: as |: ?)(\w+)(?=\s*(?:[,;}\n]|$))/g);
  const renamed = new Map([...renamings].flatMap(([, name, alias]) => (functions.has(name!) ? [[alias!, name!]] : [])));
  const calls = [...bare.matchAll(/\b\w+(?=\s*\(| +[§$[@\w]|§)|\b(rmtree|unlink)\b(?=\s*(?:$|[;}]| for| if))/g)].filter(
    ([word]) => functions.has(word) || renamed.has(word),
  );
  if (calls.length > maxCalls) return [{ isHidden: true }];

  let folder: string | undefined;
  for (const { 0: word, index } of calls) {
    const name = functions.has(word) ? word : renamed.get(word)!;
    const before = bare.slice(Math.max(0, index - 200), index);
    const owner =
      /((?:\w+\.)*\w+\([^()]*(?:\([^()]*\))?[^()]*\)(?:\.\w+\(\))?|\((?:[^()]|\([^()]*\))*\)|\w+|[\])§])\.$/.exec(
        before,
      )?.[1];
    const isAliased =
      owner !== undefined &&
      new RegExp(
        `(as ${owner.replace(/\W/g, '')}\\b|\\b${owner.replace(/\W/g, '')}\\s?=\\s?(require|await import))`,
      ).test(bare);
    if (owner && commonNames.test(name) && !owners.test(owner) && !isAliased && !owner.startsWith('__import__'))
      continue;
    // A chain that is too deep to have a known owner.
    if (!owner && before.endsWith('.') && /^(replace|copy)$/.test(name)) continue;
    if (/\b(def|function|sub|import|as) $/.test(before)) continue;
    const isMethod =
      (language === 'python' || language === 'ruby') &&
      pathMethods.test(name) &&
      owner !== undefined &&
      !owners.test(owner) &&
      !owner.startsWith('__import__') &&
      !isAliased;
    const args = isMethod ? [owner.replace(/^\((.*)\)$/s, '$1')] : argumentsAt(index + word.length);
    if (language === 'perl' && name === 'unlink' && args.length === 0) args.push('$_');
    // Perl's `delete` is about hashes.
    if (language === 'perl' && name === 'delete') continue;
    if (args.length === 0) continue;
    const takesMany = /^(perl|ruby)$/.test(language) && functions.get(name)!.startsWith('delete');
    const paths = (
      args[0]!.startsWith('[')
        ? itemsOf(args[0]!)
        : takesMany
          ? args.filter((arg) => !/^(\{|\w+:)/.test(arg))
          : [args[0]!]
    ).flatMap((arg) => valuesOf(arg));
    const touch = (file: Omit<ShellFile, 'path'>): number =>
      inners.push(...paths.map((path) => ({ file: { ...file, path } })));
    const effect = name === 'exec' && language === 'python' ? 'evaluate' : functions.get(name)!;
    const isRecursive = effect === 'deleteTree' || args.some((arg) => /recursive\s*[:=]\s*(true|!0|1)/i.test(arg));

    const start = inners.length;
    if (effect === 'enter') folder = inFolder(folder, paths[0] ?? UNKNOWN);
    else if (effect === 'run') inners.push(...commandOf(/^exec[lv]/.test(name) ? args.slice(1) : args, code));
    else if (effect === 'open') inners.push(...opened(args, code));
    else if (effect === 'read') touch({ op: 'read' });
    else if (effect === 'write') touch({ op: 'write', change: 'replace' });
    else if (effect === 'move' || effect === 'copy')
      inners.push({ argv: [effect === 'move' ? 'mv' : 'cp', ...paths, valueOf(args[1] ?? '')] });
    else if (effect === 'evaluate')
      inners.push(...(depth < 2 ? effectsOf(paths[0] ?? '', language, inputs, depth + 1) : []));
    else if (isRecursive || !name.startsWith('rmdir')) touch({ op: 'delete', isRecursive });
    for (const inner of folder ? inners.slice(start) : []) {
      if ('file' in inner) inner.file.path = inFolder(folder, inner.file.path);
      else inner.chdir = inFolder(folder, inner.chdir ?? '.');
    }
  }
  if (language === 'awk') inners.push(...awkPipes(code));
  return withEdits(inners);
}

/** Code that reads a file and writes it back edits it. */
function withEdits(inners: Inner[]): Inner[] {
  const read = new Set(inners.flatMap((inner) => ('file' in inner && inner.file.op === 'read' ? inner.file.path : [])));
  return inners.map((inner) =>
    'file' in inner && inner.file.change === 'replace' && read.has(inner.file.path)
      ? { file: { ...inner.file, change: 'edit' } }
      : inner,
  );
}

/** `"command" | getline`, `print text | "command"` and `print > "file"`. */
function awkPipes({ bare, valueOf }: Code): Inner[] {
  return [
    ...Array.from(bare.matchAll(/(§\d+§|\b\w+)\s*\|&?\s*getline/g), ([, command]): Inner => ({
      source: valueOf(command!),
    })),
    ...Array.from(bare.matchAll(/\bprintf?\b([^;|{}\n]{0,500})\|\s*(§\d+§)/g), ([, text, command]): Inner => ({
      source: /^(ba|z|da)?sh$/.test(valueOf(command!)) ? valueOf(text!.trim() || '$0') : valueOf(command!),
    })),
    ...Array.from(bare.matchAll(/\bprintf?\b[^;>{}\n]{0,500}>\s*(§\d+§)(?!\s*[)?&|])/g), ([, path]): Inner => ({
      file: { path: valueOf(path!), op: 'write', change: 'replace' },
    })),
  ];
}
