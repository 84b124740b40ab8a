import { readOptions } from './options.ts';
import { assign, changeDirectory, cwdOf, type Scope, valueOf } from './scope.ts';
import { UNKNOWN } from './unknown.ts';

export const declarations = /^(export|local|declare|typeset|readonly)$/;

function pairsIn(args: string[]): [name: string, value: string][] {
  return args.flatMap((arg) => {
    const [, name, value] = /^([\w.-]+)=(.*)/s.exec(arg) ?? [];
    return name ? [[name, value!]] : [];
  });
}

function read(args: string[], scope: Scope, stdin = UNKNOWN): void {
  const names = readOptions(args, 'd n N p t u').operands;
  const [first = UNKNOWN, ...others] = names.length === 1 ? stdin.split('\n').filter(Boolean) : [];
  for (const name of names) assign(scope, name, first, others);
}

/** Does to the scope what one of the shell's own commands would. Any other program leaves it alone. */
export function runBuiltin(program: string, args: string[], scope: Scope, stdin: string | undefined): void {
  if (declarations.test(program)) for (const [name, value] of pairsIn(args)) assign(scope, name, value);
  switch (program) {
    case 'cd':
    case 'pushd': {
      const path = args.findLast((arg) => !/^-./.test(arg)) ?? valueOf(scope, 'HOME') ?? UNKNOWN;
      if (program === 'pushd') scope.folders.push(cwdOf(scope));
      return changeDirectory(scope, path === '-' ? (valueOf(scope, 'OLDPWD') ?? UNKNOWN) : path);
    }
    case 'popd':
      return changeDirectory(scope, scope.folders.pop() ?? UNKNOWN);
    case 'read':
      return read(args, scope, stdin);
    case 'mapfile':
    case 'readarray':
      return void scope.variables.set(args.at(-1) ?? '', { items: (stdin ?? UNKNOWN).split('\n') });
    case 'printf':
      return void (args[0] === '-v' && scope.variables.delete(args[1] ?? ''));
    case 'unset':
      for (const name of args) {
        scope.functions.delete(name);
        if (name !== 'PWD') assign(scope, name, '');
      }
      return;
    case 'set':
      if (args.includes('--')) scope.variables.set('@', { items: args.slice(args.indexOf('--') + 1) });
      else if (/^[-+]\w*e/.test(args[0] ?? '')) scope.stopsOnError = args[0]!.startsWith('-');
      return;
    case 'shift': {
      const items = scope.variables.get('@')?.items.slice(Number(args[0] ?? 1));
      return void (items && scope.variables.set('@', { items }));
    }
    case 'alias':
      for (const [name, value] of pairsIn(args)) scope.aliases.set(name, value);
      return;
    case 'trap': {
      const [action, signal] = readOptions(args).operands;
      if (action && signal && action !== '-') scope.traps.push(action);
    }
  }
}
