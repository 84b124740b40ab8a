// Programs that run a command on another machine or in a container.
import { readOptions, splitOptions } from './options.ts';
import type { Inner } from './types.ts';

const execValued = 'e u w env env-file user workdir index';
const runValued = `${execValued} v p h m l volume mount name network platform entrypoint publish label memory cpus`;

export function afterDashes(args: string[]): Inner[] {
  return args.includes('--') ? [{ argv: args.slice(args.indexOf('--') + 1) }] : [];
}

function ssh(args: string[], stdin: string = ''): Inner[] {
  const valued = 'b c D E e F I i J L l m O o p Q R S W w';
  const words = readOptions(readOptions(args, valued).rest.slice(1), valued).rest;
  return words.length > 0 ? [{ source: words.join(' ') }] : [{ source: stdin, takesStdin: true }];
}

function container(args: string[], program: string): Inner[] {
  const at = args.findIndex((arg) => arg === 'exec' || arg === 'run');
  if (at === -1) return [];
  const { own, rest } = splitOptions(args.slice(at + 1), args[at] === 'exec' ? execValued : runValued);
  // A new container with nothing mounted has nothing to lose.
  const mayReachData =
    args[at] === 'exec' || [program, ...args].some((arg) => arg.endsWith('compose')) || own.has('v', 'volume', 'mount');
  return mayReachData ? [{ argv: rest.slice(rest[1] === '--' ? 2 : 1) }] : [];
}

function inOption(args: string[], ...names: string[]): Inner[] {
  return readOptions(args, names.join(' '))
    .values(...names)
    .map((source) => ({ source }));
}

function ansible(args: string[]): Inner[] {
  const module = readOptions(args, 'm a module-name args').value('m', 'module-name') ?? 'command';
  return /(^|\.)(shell|command|raw)$/.test(module) ? inOption(args, 'a', 'args') : [];
}

function commandsOf(program: string, args: string[], stdin: string | undefined): Inner[] | undefined {
  switch (program) {
    case 'ssh':
      return ssh(args, stdin);
    case 'docker':
    case 'podman':
    case 'nerdctl':
    case 'docker-compose':
    case 'podman-compose':
      return container(args, program);
    case 'kubectl':
    case 'oc':
    case 'lxc':
    case 'incus':
    case 'multipass':
      return afterDashes(args);
    case 'gcloud':
    case 'aws':
    case 'vagrant':
    case 'fly':
    case 'flyctl':
      return args.includes('ssh') || args.includes('execute-command') ? inOption(args, 'c', 'C', 'command') : [];
    case 'heroku':
      return /^run(:detached)?$/.test(args[0] ?? '')
        ? [{ source: readOptions(args.slice(1), 'a r s app remote size').rest.join(' ') }]
        : [];
    case 'ansible':
      return ansible(args);
    default:
      return undefined;
  }
}

/** Undefined for a program that runs nothing elsewhere. */
export function runElsewhere(program: string, args: string[], stdin: string | undefined): Inner[] | undefined {
  return commandsOf(program, args, stdin)?.map((inner) => ({ ...inner, isRemote: true }));
}
