// The files that well-known programs touch. Paths are as the command writes them.
import { basename } from 'node:path';
import { readOptions } from './options.ts';
import type { ShellFile } from './types.ts';
import { isKnown } from './unknown.ts';

type FileReader = (args: string[], stdin?: string) => ShellFile[];

const read = (paths: string[], more?: Partial<ShellFile>): ShellFile[] =>
  paths.map((path) => ({ path, op: 'read', ...more }));
const written = (paths: string[], change: ShellFile['change'], more?: Partial<ShellFile>): ShellFile[] =>
  paths.map((path) => ({ path, op: 'write', change, ...more }));
const deleted = (paths: string[], more?: Partial<ShellFile>): ShellFile[] =>
  paths.map((path) => ({ path, op: 'delete', ...more }));

/** A path also hides in `--file=.env`, `@.env` and `HEAD:.env`. */
function guessed(args: string[]): ShellFile[] {
  const words = args
    .filter((arg) => arg.length < 1024 && !arg.includes('\n'))
    .flatMap((arg) => [arg, ...arg.split(/[=@:<]/).slice(1)]);
  return read(
    [...new Set(words)].filter((word) => word !== '' && !word.startsWith('-')),
    { isGuess: true },
  );
}

function reader(valued = '', output: string[] = []): FileReader {
  return (args) => {
    const { operands, values } = readOptions(args, valued);
    return [...read(operands), ...written(values(...output), 'replace')];
  };
}

/** The first operand of these is a pattern or a program, unless an option gives it. */
function filter(valued: string, given: string[], inPlace: string[] = []): FileReader {
  return (args) => {
    const { operands, has, values } = readOptions(args, valued);
    const edits = has(...inPlace);
    // BSD's sed takes an empty suffix as a word of its own.
    const paths = operands.filter(Boolean).slice(has(...given) ? 0 : 1);
    return [...read(values('f', 'file')), ...(edits ? written(paths, 'edit') : read(paths))];
  };
}

/** `sed -i d` and `sed -ni s/a/b/` leave nothing of a file. */
const sed: FileReader = (args) => {
  const valued = 'e f expression file';
  const { operands, has, values } = readOptions(args, valued);
  const script = has('e', 'expression') ? values('e', 'expression').join(';') : (operands.find(Boolean) ?? '');
  const keepsCopy = args.some((arg) => /^(-[a-zA-Z]*i|--in-place=)\W/.test(arg));
  const empties = has('n', 'quiet', 'silent')
    ? !/[pP]/.test(script)
    : /^(1,\$|\/(\.\*?|\^)\/)?\s*d$|^s\/\^?\.\*\$?\/\/g?$/.test(script);
  return filter(valued, valued.split(' '), ['i', 'in-place'])(args).map((file) =>
    file.change && empties && !keepsCopy && !has('f', 'file') ? { ...file, change: 'replace' } : file,
  );
};

function transfer(kind: 'copy' | 'move' | 'link', valued = 't S target-directory suffix'): FileReader {
  return (args) => {
    const { operands, has, value } = readOptions(args, valued);
    const folder = value('t', 'target-directory');
    const [sources, target] = folder ? [operands, folder] : [operands.slice(0, -1), operands.at(-1) ?? ''];
    const spares = has('n', 'no-clobber', 'b', 'backup', 'i', 'interactive') || (kind === 'link' && !has('f', 'force'));
    const change = spares ? 'none' : 'replace';
    const isFolder = folder !== undefined || sources.length > 1 || /(^|\/)\.{0,2}$/.test(target);
    const inside = sources.map((source) => `${target}/${basename(source)}`);
    if (sources.length === 0) return [];
    return [
      ...(kind === 'move' ? deleted(sources, { isRecursive: true, movedTo: target }) : []),
      ...(kind === 'link'
        ? []
        : read(sources, { isRecursive: kind === 'move' || has('r', 'R', 'a', 'recursive', 'archive') })),
      ...(isFolder
        ? written(inside, change)
        : [...written([target], change), ...written(inside, change, { isGuess: true })]),
    ];
  };
}

const remove: FileReader = (args) => {
  const { operands, has } = readOptions(args);
  if (args.includes('--help') || args.includes('--version')) return [];
  // An unknown word before the last may well be the options.
  const mayRecurse =
    operands.length > 1 && !isKnown(operands[0]!) && operands[0]!.length === 1 && isKnown(operands.at(-1)!);
  return deleted(operands, { isRecursive: has('r', 'R', 'recursive') || mayRecurse });
};

const attributes: FileReader = (args) => {
  const { operands, has } = readOptions(
    args.map((arg) => arg.replace(/^-(?=[rwxXst]+$)/, 'a-')),
    'reference',
  );
  return written(operands.slice(has('reference') ? 0 : 1), 'attributes', { isRecursive: has('R', 'recursive') });
};

const rsync: FileReader = (args) => {
  const { operands, has } = readOptions(args, 'e f exclude include filter rsh exclude-from files-from');
  const [sources, target = ''] = [operands.slice(0, -1), operands.at(-1)];
  const isLocal = (path: string): boolean => !/^[^/]{2,}:/.test(path);
  if (has('n', 'dry-run', 'list-only') || sources.length === 0) return [];
  const targets = isLocal(target)
    ? sources.map((source) => (/(^\.|\/\.?)$/.test(source) ? `${target}/` : `${target}/${basename(source)}`))
    : [];
  return [
    ...read(sources.filter(isLocal), { isRecursive: true }),
    ...(has('remove-source-files') ? deleted(sources.filter(isLocal), { isRecursive: true, movedTo: target }) : []),
    ...(args.some((arg) => /^--del(ete.*)?$/.test(arg))
      ? deleted(targets, { isRecursive: true })
      : written([...targets, ...[target].filter(isLocal)], 'replace', { isGuess: true })),
  ];
};

const tar: FileReader = ([first = '', ...rest]) => {
  const { operands, has, values } = readOptions(
    [first.startsWith('-') ? first : `-${first}`, ...rest],
    'f C T X file directory exclude',
  );
  const archives = values('f', 'file');
  if (!has('c', 'r', 'u', 'create', 'append', 'update')) return read(archives);
  return [
    ...read(operands, { isRecursive: true }),
    ...written(archives, has('c', 'create') ? 'replace' : 'append'),
    ...(has('remove-files') ? deleted(operands, { isRecursive: true, movedTo: archives[0] }) : []),
  ];
};

const zip: FileReader = (args) => {
  const end = args.findIndex((arg) => /^(-[xi]|--(ex|in)clude)$/.test(arg));
  const [archive = '', ...paths] = readOptions(end === -1 ? args : args.slice(0, end)).operands;
  return [...written([archive], 'edit'), ...read(paths, { isRecursive: true })];
};

/** Git also reads from history, where a file may be that is no longer on disk. */
const git: FileReader = ([subcommand = '', ...args]) => {
  if (/^(show|cat-file)$/.test(subcommand)) {
    const paths = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
    return read([...paths, ...args.flatMap((arg) => /^(?!-)(?::\d|[^:]*):(.+)/.exec(arg)?.[1] ?? [])]);
  }
  if (subcommand === 'mv') return transfer('move', '')(readOptions(args).has('f', 'force') ? args : ['-n', ...args]);
  if (subcommand === 'rm') return readOptions(args).has('cached', 'n', 'dry-run') ? [] : remove(args);
  if (subcommand === 'restore' || subcommand === 'checkout')
    return written(readOptions(args, 's b B source').operands, 'edit', { isGuess: true });
  // Without a patch, these show only that a file has changed.
  if (subcommand === 'log' && !args.some((arg) => /^-([a-z]*[puLU]|-patch|-cc|-\w+-diff)/.test(arg))) return [];
  if (
    subcommand === 'diff' &&
    args.some((arg) => /^--(stat|quiet|name-only|name-status)$/.test(arg)) &&
    !args.includes('-p')
  )
    return [];
  return /^(diff|log|blame|grep|annotate|apply|hash-object|config)$/.test(subcommand) ? guessed(args) : [];
};

/** Codex puts this program on the shell's `PATH`. */
const applyPatch: FileReader = (args, stdin = '') => {
  const headers = [
    ...`${args.join('\n')}\n${stdin}`.matchAll(/^[^\S\n]*\*\*\* (Add File|Update File|Delete File|Move to): (.+)/gm),
  ];
  return headers.flatMap(([, action, text], index) => {
    const paths = [text!.trim().replaceAll('\t', '')];
    const next = headers[index + 1];
    if (next?.[1] === 'Move to') return deleted(paths, { movedTo: next[2]!.trim() });
    return action === 'Delete File' ? deleted(paths) : written(paths, action === 'Update File' ? 'edit' : 'replace');
  });
};

function downloader(valued: string, output: string[]): FileReader {
  return (args) => {
    const targets = readOptions(args, valued).values(...output);
    return [...written(targets, 'replace'), ...guessed(args.filter((arg) => !targets.includes(arg)))];
  };
}

/** A copy from another machine, a container or a bucket. Their many options are not known, so each path is a guess. */
const remoteCopy: FileReader = (args) => {
  const { operands } = readOptions(args);
  const targets = operands.flatMap((source, at) => {
    const [, path] = /^[^/]{2,}?:(.+)/.exec(source) ?? [];
    const target = operands[at + 1];
    return path && target && !/^[^/]{2,}:/.test(target) ? [target, `${target}/${basename(path)}`] : [];
  });
  return [...guessed(args), ...written(targets, 'replace', { isGuess: true })];
};

const grepValued = 'e f A B C m g regexp file glob iglob include exclude exclude-dir max-count context';

const table: Record<string, FileReader> = {
  'cat tac bat batcat less more nl strings xxd od hexdump rev paste comm diff cmp wc zcat view column fold expand md5sum sha1sum sha256sum sha512sum shasum cksum':
    reader(),
  'head tail': reader('n c lines bytes'),
  cut: reader('d f c b'),
  'base64 base32': reader('w o', ['o']),
  sort: reader('k t o S T key output', ['o', 'output']),
  '. source': (args) => read(args.slice(0, 1)),
  'grep egrep fgrep zgrep ag ack': filter(grepValued, ['e', 'f', 'regexp', 'file']),
  rg: filter(`${grepValued} t T r type type-not replace`, ['e', 'f', 'regexp', 'file', 'files']),
  'sed gsed': sed,
  'awk gawk mawk nawk': filter('f F v e file', ['f', 'e', 'file']),
  'jq yq': filter('f', ['f'], ['i', 'inplace']),
  'rm grm srm unlink': remove,
  rmdir: (args) => written(readOptions(args).operands, 'none'),
  'rimraf del-cli trash trash-put': (args) => deleted(readOptions(args).operands, { isRecursive: true }),
  'shred wipe': (args) => deleted(readOptions(args, 'n s iterations size').operands),
  'cp gcp': transfer('copy'),
  install: (args) => (args.includes('-d') ? [] : transfer('copy', 'm o g t mode owner group target-directory')(args)),
  'mv gmv': transfer('move'),
  ln: transfer('link'),
  'tee sponge': (args) =>
    written(readOptions(args).operands, readOptions(args).has('a', 'append') ? 'append' : 'replace'),
  truncate: (args) => {
    const { operands, value } = readOptions(args, 's r size reference');
    return written(operands, /^[+>]/.test(value('s', 'size') ?? '') ? 'append' : 'replace');
  },
  dd: (args) => {
    const named = (key: string): string[] => args.flatMap((arg) => (arg.startsWith(key) ? arg.slice(key.length) : []));
    return [...read(named('if=')), ...written(named('of='), args.includes('oflag=append') ? 'append' : 'replace')];
  },
  'touch mkdir': (args) => written(readOptions(args, 'm d t r').operands, 'none'),
  'chmod chown chgrp': attributes,
  // Its other words are for the far end.
  ssh: (args) => guessed(readOptions(args, 'i F').values('i', 'F')),
  rsync,
  scp: remoteCopy,
  'docker podman kubectl aws gsutil gcloud': (args) => (args.slice(0, 2).includes('cp') ? remoteCopy : guessed)(args),
  'ssh-keygen': (args) => {
    const { has, values } = readOptions(args, 'a b C f N P t');
    return has(...'ceFilLpRsyY') ? read(values('f')) : written(values('f'), 'replace');
  },
  'tar gtar bsdtar': tar,
  zip,
  git,
  'apply_patch applypatch': applyPatch,
  curl: downloader('o H d X u F T A e b c w x output', ['o', 'output']),
  wget: downloader('O o P output-document', ['O', 'output-document']),
  // These can name a file without opening it.
  [`[ [[ test echo printf ls stat du df file tree cd pushd popd basename dirname realpath readlink find which type command
    export local declare readonly unset set read trap alias : true false exit return sleep expr mktemp get-childitem join-path`]:
    () => [],
};

const readers = new Map(
  Object.entries(table).flatMap(([names, files]) => names.split(/\s+/).map((name) => [name, files])),
);

export function filesOf(program: string, args: string[], stdin: string | undefined): ShellFile[] {
  return (readers.get(program) ?? guessed)(args, stdin).filter(({ path }) => path !== '' && path !== '-');
}
