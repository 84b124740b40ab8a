import { fd, parallel, xargs } from './batches.ts';
import { afterDashes, runElsewhere } from './elsewhere.ts';
import { findActions } from './find.ts';
import { oneLiner } from './languages/interpreters.ts';
import { readOptions, splitOptions } from './options.ts';
import type { Inner } from './types.ts';
import { UNKNOWN } from './unknown.ts';
import { PIPE, quote } from './words.ts';

/** What a program runs in turn. One that does nothing else is left out of the reading. */
export interface Unwrapped {
  inners: Inner[];
  isOnlyWrapper?: boolean;
}

interface Prefix {
  /** Its options that take a value. */
  valued?: string;
  /** How many operands of its own come before the command. */
  skips?: number;
  chdir?: string[];
}

const packageRunner: Prefix = { valued: 'p c package call filter dir' };

/** Programs that run their operands, some of them after a subcommand. */
const prefixes = new Map<string, Prefix>([
  ...`builtin busybox toybox command nohup setsid unbuffer chronic noglob nocorrect torsocks proxychains proxychains4
    fakeroot eatmydata valgrind winpty shx sem corepack setpriv prlimit numactl firejail`
    .split(/\s+/)
    .map((name): [string, Prefix] => [name, {}]),
  ...['bundle', 'pipenv', 'poetry', 'pdm', 'hatch', 'rye', 'rbenv', 'pyenv', 'asdf', 'pipx'].flatMap((name) =>
    ['exec', 'run'].map((verb): [string, Prefix] => [`${name} ${verb}`, {}]),
  ),
  ...['npx', 'bunx', 'pnpx', 'uvx', 'npm exec', 'pnpm exec', 'pnpm dlx', 'yarn exec', 'yarn dlx', 'bun x'].map(
    (name): [string, Prefix] => [name, packageRunner],
  ),
  ...Object.entries<Prefix>({
    arch: {},
    caffeinate: { valued: 't w' },
    chroot: { valued: 'userspec groups', skips: 1 },
    chrt: { skips: 1 },
    'conda run': { valued: 'n p name prefix' },
    'cross-env': {},
    'direnv exec': { skips: 1 },
    doas: { valued: 'u C' },
    'env-cmd': { valued: 'f e file' },
    'railway run': { valued: 'e s environment service' },
    dotenv: { valued: 'e f v' },
    env: { valued: 'u C S P a unset chdir split-string argv0', chdir: ['C', 'chdir'] },
    exec: { valued: 'a' },
    flock: { valued: 'w E timeout', skips: 1 },
    gosu: { skips: 1 },
    gtimeout: { valued: 's k signal kill-after', skips: 1 },
    ionice: { valued: 'c n class classdata' },
    ltrace: { valued: 'e o p' },
    nice: { valued: 'n adjustment' },
    nsenter: { valued: 't target' },
    pkexec: { valued: 'user' },
    run0: { valued: 'u user' },
    sshpass: { valued: 'p f' },
    stdbuf: { valued: 'i o e' },
    strace: { valued: 'e o p s u' },
    sudo: { valued: 'u g h p r t C D R T U user group host prompt chdir', chdir: ['D', 'chdir'] },
    'systemd-run': { valued: 'u p E unit property' },
    taskset: { skips: 1 },
    time: { valued: 'f o format output' },
    timeout: { valued: 's k signal kill-after', skips: 1 },
    unshare: {},
    'uv run': { valued: 'p with python project directory env-file extra group package', chdir: ['directory'] },
    wsl: { valued: 'd u distribution user cd' },
    'xvfb-run': { valued: 's n' },
  }),
]);

export const shells = /^((ba|da|z|k|mk|a|c|tc|fi|ya|rba)?sh|nu)$/;

function prefixed(program: string, args: string[], { valued, skips = 0, chdir = [] }: Prefix): Inner[] {
  const { own, rest } = splitOptions(args, valued);
  if (program === 'env' && own.has('S', 'split-string'))
    return [{ source: `env ${own.value('S', 'split-string')} ${quote(...rest)}` }];
  const words = rest.slice(skips);
  const script =
    valued === packageRunner.valued ? own.value('c', 'call') : /^(-c|--command)$/.test(words[0] ?? '') && words[1];
  if (script) return [{ source: script }];
  if (program === 'sudo' && own.has('s', 'i', 'shell', 'login') && words.length === 1) return [{ source: words[0]! }];
  // `env $(cat settings) program` sets variables.
  const isSetting = (word: string, at: number): boolean =>
    /^(\w+=|--?$)/.test(word) || (program === 'env' && word === UNKNOWN && /^\w/.test(words[at + 1] ?? ''));
  const start = words.findIndex((word, at) => !isSetting(word, at));
  if (start === -1) return /^(sudo|doas)$/.test(program) ? [{ argv: ['sh'] }] : [];
  const env = Object.fromEntries(words.slice(0, start).map((word) => word.split(/=(.*)/s)));
  const [name = '', ...given] = words.slice(start);
  return [{ argv: [name.replace(/(?<=\w)@[\w.^~-]+$/, ''), ...given], env, chdir: own.value(...chdir) }];
}

/** The script that a file stands for, if the line itself holds it. */
function scriptAt(path: string | undefined, stdin: string | undefined): string | undefined {
  if (path?.startsWith(PIPE)) return path.slice(PIPE.length);
  return path === undefined || /^(-|\/dev\/stdin|\/dev\/fd\/0)$/.test(path) ? stdin : undefined;
}

function shell(args: string[], stdin: string | undefined): Inner[] | undefined {
  const signed = args.map((arg) => arg.replace(/^\+(?=[a-zA-Z]+$)/, '-'));
  const { own, rest } = splitOptions(signed, 'o O rcfile init-file');
  const [first, ...parameters] = rest;
  if (own.has('n') && !args.includes('+n')) return [];
  if (own.has('c', 'command')) return [{ source: own.value('command') ?? first ?? '', parameters }];
  const source = scriptAt(own.has('s') ? undefined : first, stdin);
  return source === undefined
    ? undefined
    : [{ source, parameters: ['sh', ...(own.has('s') ? rest : parameters)], takesStdin: true }];
}

/** All that follows `-Command`, or cmd's `/c`. Git Bash needs that written as `//c`. */
function windowsShell(args: string[], stdin: string | undefined): Inner[] | undefined {
  const start = args.findIndex((arg) => /^(-c|-com\w*|\/\/?[ck])$/i.test(arg));
  const encoded = args.findIndex((arg) => /^-e(c|n\w*)?$/i.test(arg));
  let source = args.length > 0 && !/^-|\.ps1$/i.test(args[0]!) ? args.join(' ') : stdin;
  if (start !== -1 && args[start + 1] !== '-') source = args.slice(start + 1).join(' ');
  else if (encoded !== -1) {
    const text = args[encoded + 1] ?? '';
    source = /^[\w+/=]+$/.test(text) ? Buffer.from(text, 'base64').toString('utf16le') : UNKNOWN;
  }
  return source === undefined ? undefined : [{ source, isPowerShell: true, takesStdin: true }];
}

/** `pnpm prisma …` runs a package's program. These are the manager's own commands that a program is named like too. */
const ownCommands = /^(rm|install|link|ln|unlink|patch|env|test|set|find|view|diff|at|watch|script|cp|run|exec|eval)$/;

function packageProgram(args: string[]): Inner[] {
  const { own, rest } = splitOptions(args, 'C F filter dir cwd');
  const argv = rest.slice(rest[0] === 'exec' ? 1 : rest[0] === 'workspace' ? 2 : 0);
  return rest[0] !== 'exec' && ownCommands.test(argv[0] ?? '') ? [] : [{ argv, chdir: own.value('C', 'dir', 'cwd') }];
}

/** Programs that do more than run a command. */
function carried(program: string, args: string[], stdin: string | undefined): Inner[] | undefined {
  switch (program) {
    case 'find':
    case 'gfind':
      return findActions(args);
    case 'fd':
    case 'fdfind':
      return fd(args);
    case 'pnpm':
    case 'yarn':
      return packageProgram(args);
    case 'bun': {
      const inners = oneLiner(program, args, stdin)!;
      return args[0]?.startsWith('-') ? inners : [...inners, ...packageProgram(args)];
    }
    case 'minikube':
    case 'microk8s':
    case 'k3s':
    case 'k0s':
      return /^(kubectl|helm)$/.test(args[0] ?? '') ? [{ argv: args.filter((arg, at) => at > 1 || arg !== '--') }] : [];
    // As in `$SUDO rm`.
    case UNKNOWN:
      return /^(rm|git|find|dd|mv|chmod|chown|sh|bash|docker|kubectl)$/.test(args[0] ?? '') ? [{ argv: args }] : [];
    case 'nodemon':
      return readOptions(args, 'x exec')
        .values('x', 'exec')
        .map((source) => ({ source }));
    case 'hub':
      return [{ argv: ['git', ...args] }];
    case 'sqlite3':
    case 'psql':
      return args
        .flatMap((arg) => /^(?:\.shell|\.system|\\!) (.+)/s.exec(arg)?.[1] ?? [])
        .map((source) => ({ source }));
    case 'vi':
    case 'vim':
    case 'nvim':
    case 'ex':
      return args.flatMap((arg) => /^\+?:?(?:silent )?!(.+)/s.exec(arg)?.[1] ?? []).map((source) => ({ source }));
    case 'mise':
    case 'op':
    case 'doppler':
    case 'aws-vault':
    case 'dotenvx':
    case 'infisical':
    case 'watchexec':
      return afterDashes(args);
    case 'tmux':
      return /^(new|split|send|run)/.test(args[0] ?? '')
        ? [
            {
              source: readOptions(args.slice(1), 's t n c')
                .rest.join(' ')
                .replace(/ (Enter|C-m)$/, ''),
            },
          ]
        : [];
    case 'screen':
      return [{ argv: readOptions(args, 'S c').rest }];
    default:
      return runElsewhere(program, args, stdin) ?? oneLiner(program, args, stdin);
  }
}

function wrapped(program: string, args: string[], stdin: string | undefined): Inner[] | undefined {
  if (program === 'command' && /^-\w*v/i.test(args[0] ?? '')) return undefined;
  const [prefix, withVerb] = [prefixes.get(program), prefixes.get(`${program} ${args[0]}`)];
  if (prefix ?? withVerb) {
    const inners = prefix ? prefixed(program, args, prefix) : prefixed(program, args.slice(1), withVerb!);
    return inners.length > 0 ? inners : undefined;
  }
  if (shells.test(program)) return shell(args, stdin);
  switch (program) {
    case 'pwsh':
    case 'powershell':
    case 'cmd':
      return windowsShell(args, stdin);
    case 'invoke-expression':
      return [{ source: args.join(' ') || (stdin ?? ''), isPowerShell: true, takesStdin: true }];
    case 'eval':
      return [{ source: args.join(' ').replace(/^-- /, '') }];
    case '.':
    case 'source': {
      const source = scriptAt(args[0] ?? '', stdin);
      return source === undefined ? undefined : [{ source, takesStdin: true }];
    }
    case 'watch': {
      const { own, rest } = splitOptions(args, 'n q interval equexit');
      // It joins its words for a shell, so `sh -c 'a b'` loses its quotes. What was meant counts too.
      const meant = rest.some((word) => /\s/.test(word)) && rest.length > 1 ? [{ argv: rest }] : [];
      return own.has('x', 'exec') ? [{ argv: rest }] : [{ source: rest.join(' ') }, ...meant];
    }
    case 'su':
    case 'runuser':
    case 'sg':
    case 'script':
    case 'nix-shell': {
      const { value, rest } = readOptions(args, 'c u s command run shell');
      const source = value('c', 'command', 'run') ?? (program === 'su' ? stdin : undefined);
      if (source !== undefined) return [{ source }];
      return program === 'runuser' ? [{ argv: rest }] : undefined;
    }
    case 'entr': {
      const { own, rest } = splitOptions(args);
      return [own.has('s') ? { source: rest.join(' ') } : { argv: rest }];
    }
    case 'at':
    case 'batch':
      return stdin === undefined ? undefined : [{ source: stdin, takesStdin: true }];
    case 'concurrently':
    case 'hyperfine':
      return readOptions(args, 'n c r w names runs warmup').operands.map((source) => ({ source }));
    case 'xargs':
    case 'gxargs':
      return xargs(args, stdin);
    case 'parallel':
      return parallel(args, stdin);
    default:
      return undefined;
  }
}

export function unwrap(program: string, args: string[], stdin: string | undefined): Unwrapped {
  const inners = wrapped(program, args, stdin);
  return inners ? { inners, isOnlyWrapper: true } : { inners: carried(program, args, stdin) ?? [] };
}
