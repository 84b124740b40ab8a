import { isAbsolute } from 'node:path';
import { programName, resolvePath } from '@agent-bundle/runtime/paths';
import { forEachChild, parse, type Command, type Redirection, type SyntaxNode } from 'unbash';
import type { Place } from '../place.ts';
import { type Selection, selectionsOf } from './find.ts';
import { predictOutput } from './output.ts';
import { toShellSource, toUnixCommand } from './powershell.ts';
import { expandText, expandWord, textOf, UNKNOWN, type Expansion, type Variables } from './words.ts';
import { unwrap } from './wrappers.ts';

/** One program that a command line would start, with wrappers peeled off and arguments expanded. */
export interface Invocation {
  program: string;
  args: string[];
  cwd: string;
  /** A pipe or a here-document feeds it. */
  fed: boolean;
  /** The files that a `find` hands it as arguments. */
  found: Selection[];
}

export interface Reading {
  invocations: Invocation[];
  /** Why some of the command could not be followed. */
  gap?: string;
  /** Why some of it could not be parsed. */
  syntaxError?: string;
}

const ALL_UNKNOWN = new RegExp(`^\\s*${UNKNOWN}[\\s${UNKNOWN}]*$`);
const TOO_LONG = 'it is too long or too deeply nested';
const MAX_DEPTH = 16;
const MAX_STEPS = 50_000;

/** An absolute path, which stays unknown if it starts with unknown text. */
export function locate(cwd: string, path: string): string {
  if (path.startsWith(UNKNOWN)) return path;
  return cwd.startsWith(UNKNOWN) && !isAbsolute(path) ? `${cwd}/${path}` : resolvePath(cwd, path);
}

/** Lists everything that a command line could run, in every branch, without running any of it. */
export function readCommand(source: string, { cwd, home, temporary }: Place, isPowerShell: boolean = false): Reading {
  const reading: Reading = { invocations: [] };
  const selections = new Map<string, Selection>();
  let depth = 0;
  let steps = 0;
  let inPowerShell = false;

  const cwdOf = (variables: Variables): string => variables.get('PWD') ?? UNKNOWN;

  /** Visits the substitutions in a word, each once, and keeps what they print. */
  function expansionOf(node: SyntaxNode, variables: Variables): Expansion {
    const outputs = new Map<SyntaxNode | undefined, string>();
    (function substitute(child: SyntaxNode): void {
      if (child.type === 'Script') outputs.set(child, visit(child, new Map(variables)));
      else forEachChild(child, substitute);
    })(node);
    return { variables, outputOf: (script) => outputs.get(script)?.trimEnd() ?? UNKNOWN };
  }

  function changeDirectory(variables: Variables, path: string): Variables {
    return variables.set('PWD', locate(cwdOf(variables), path === '-' ? UNKNOWN : path));
  }

  function run(argv: string[], variables: Variables, stdin?: string): void {
    const [name = '', ...given] = argv;
    // A cmdlet's full name means the same wherever it stands, but `type` and `rm` do not.
    const [path, ...args] = ((inPowerShell || name.includes('-')) && toUnixCommand(name, given)) || argv;
    if (path === undefined) return;
    if (depth > MAX_DEPTH || ++steps > MAX_STEPS) return void (reading.gap = TOO_LONG);
    const program = programName(path);
    if (program === 'cd' || program === 'pushd')
      changeDirectory(variables, args.findLast((arg) => !/^-./.test(arg)) ?? home);
    if (program === 'popd') changeDirectory(variables, UNKNOWN);
    if (program === 'read' || program === 'unset') for (const name of args) variables.delete(name);
    if (program === 'find') for (const entry of selectionsOf(args)) selections.set(...entry);
    const inners = unwrap(program, args, stdin);
    if (!inners) {
      const found = args.flatMap((arg) => selections.get(arg) ?? []);
      reading.invocations.push({ program, args, cwd: cwdOf(variables), fed: stdin !== undefined, found });
      return;
    }
    depth += 1;
    for (const inner of inners) {
      if ('argv' in inner) {
        run(inner.argv, inner.chdir ? changeDirectory(new Map(variables), inner.chdir) : variables, stdin);
        continue;
      }
      // `eval "$(tool init)"` is everyday set-up; `curl … | sh` is not.
      if (ALL_UNKNOWN.test(inner.source) && program !== 'eval')
        reading.gap = `${program} runs a script that is not in the command`;
      const scope = program === 'eval' ? variables : new Map(variables);
      inner.parameters?.forEach((value, index) => scope.set(String(index), value));
      visitSource(inner.source, scope, inner.isPowerShell);
    }
    depth -= 1;
  }

  function visitSource(text: string, variables: Variables, asPowerShell = false): void {
    const outer = inPowerShell;
    inPowerShell = asPowerShell;
    visit(parse(asPowerShell ? toShellSource(text) : text), variables);
    inPowerShell = outer;
  }

  /** Records a redirection as the program `<` or `>`, and returns the text that it feeds in. */
  function redirect(node: Redirection, variables: Variables): string | undefined {
    const expansion = expansionOf(node, variables);
    if (node.type === 'HereDoc') return node.body.parts ? textOf(node.body.parts, expansion) : node.body.text;
    const target = node.target ? expandText(node.target, expansion) : '';
    if (node.type === 'HereString') return target;
    run([node.operator.startsWith('<') ? '<' : '>', target], variables);
    return undefined;
  }

  function command(node: Command, variables: Variables, piped?: string): string {
    const stdin =
      node.redirects.map((each) => redirect(each, variables)).findLast((text) => text !== undefined) ?? piped;
    const words = [node.name, ...node.args].filter((word) => word?.type === 'Word');
    const argv = words.flatMap((word) => expandWord(word, expansionOf(word, variables)));
    // `A=1 program` sets A for that program alone.
    const scope = node.name && node.prefix.length > 0 ? new Map(variables) : variables;
    for (const assignment of [...node.prefix, ...node.args].filter((each) => each.type === 'Assignment')) {
      const { name, value, append } = assignment;
      const expansion = expansionOf(assignment, variables);
      scope.set(name, value.type === 'Word' && !append ? expandText(value, expansion) : UNKNOWN);
    }
    run(argv, scope, stdin);
    variables.set('PWD', cwdOf(scope));
    return predictOutput(argv, variables, stdin);
  }

  /** Returns what the node prints, as far as that is known. */
  function visit(node: SyntaxNode, variables: Variables, stdin?: string): string {
    if (++steps > MAX_STEPS) {
      reading.gap = TOO_LONG;
      return UNKNOWN;
    }
    if (node.type === 'Script' && node.errors?.[0]) reading.syntaxError = node.errors[0].message;
    if (node.type === 'Command') return command(node, variables, stdin);
    if (node.type === 'Redirect') return redirect(node, variables) ?? UNKNOWN;
    if (node.type === 'Pipeline' && node.commands.length > 1) {
      return (
        node.commands.reduce<string | undefined>((text, each) => visit(each, new Map(variables), text), stdin) ?? ''
      );
    }
    if (node.type === 'For') {
      const values = node.wordlist?.flatMap((word) => expandWord(word, expansionOf(word, variables))) ?? [UNKNOWN];
      for (const value of values) visit(node.body, variables.set(node.name.value, value));
      return UNKNOWN;
    }
    const scope = node.type === 'Subshell' || node.type === 'Function' ? new Map(variables) : variables;
    const outputs: string[] = [];
    forEachChild(node, (child) => void outputs.push(visit(child, scope, stdin)));
    return outputs.join('\n');
  }

  const [scratch = UNKNOWN] = temporary;
  const known = { HOME: home, PWD: cwd, TMPDIR: scratch, ...(isPowerShell && { USERPROFILE: home, TEMP: scratch }) };
  visitSource(source, new Map(Object.entries(known)), isPowerShell);
  return reading;
}
