// Goes through a script's syntax as a shell would, but into every branch.
import {
  type AndOr,
  type Assignment,
  type Command,
  forEachChild,
  parse,
  type Pipeline,
  type Redirection,
  type SyntaxNode,
} from 'unbash';
import { declarations } from './builtins.ts';
import { missingIf } from './file-test.ts';
import { toShellSource } from './powershell.ts';
import { placeFile, record, run, type Walker } from './run.ts';
import { assign, childOf, cwdOf, keepEarlier, type Scope, valueOf } from './scope.ts';
import { charactersPerStep, type Context, maxDepth, PastLimit } from './session.ts';
import type { ShellCommand, ShellFile } from './types.ts';
import { UNKNOWN } from './unknown.ts';
import { type Expansion, expandText, expandWord, PIPE, quote, textOf } from './words.ts';

const walker: Walker = { inline: walkSource, shell: walkShell };
const maxNeeds = 50;

function walkSource(source: string, context: Context): string {
  context.session.spend(1 + source.length / charactersPerStep);
  return visit(parse(context.isPowerShell ? toShellSource(source) : source), context);
}

/** Reads the whole life of one shell, which ends with its traps. */
export function walkShell(source: string, context: Context): string {
  return withTraps(walkSource(source, context), context);
}

function withTraps(output: string, context: Context): string {
  for (const trap of context.scope.traps.splice(0))
    walkSource(trap, { ...context, via: [...context.via, 'trap'], isSubstituted: false });
  return output;
}

function inChild(context: Context): Context {
  const { variables, functions, aliases } = context.scope;
  context.session.spend((variables.size + functions.size + aliases.size) / 8);
  return { ...context, scope: childOf(context.scope) };
}

function visitSubshell(node: SyntaxNode, context: Context): string {
  const child = inChild(context);
  return withTraps(visit(node, child), child);
}

/** Visits a part that may not run. */
function visitBranch(node: SyntaxNode, context: Context): string {
  const earlier = inChild(context).scope.variables;
  const output = visit(node, context);
  keepEarlier(context.scope, earlier);
  return output;
}

/** Visits the substitutions in a word, each once, and keeps what they print. */
function expansionOf(node: SyntaxNode, context: Context): Expansion {
  const outputs = new Map<SyntaxNode | undefined, string>();
  (function substitute(child: SyntaxNode): void {
    context.session.spend(child.type === 'ParameterExpansion' && child.operation ? 20 : 0.25);
    if (child.type === 'Script') outputs.set(child, visitSubshell(child, context));
    else forEachChild(child, substitute);
  })(node);
  return { scope: context.scope, outputOf: (script) => outputs.get(script)?.trimEnd() ?? UNKNOWN };
}

interface Redirected {
  stdin: string | undefined;
  stdout?: string;
  files: ShellFile[];
}

function redirect(nodes: readonly Redirection[], context: Context): Redirected {
  const redirected: Redirected = { stdin: context.stdin, files: [] };
  for (const node of nodes) {
    const expansion = expansionOf(node, context);
    if (node.type === 'HereDoc') {
      redirected.stdin = node.body.parts ? textOf(node.body.parts, expansion) : node.body.text;
      continue;
    }
    const path = node.target ? expandText(node.target, expansion) : '';
    const isOutput = !node.descriptor || ('value' in node.descriptor && node.descriptor.value === 1);
    if (isOutput && node.type === 'Redirect' && node.operator.includes('>')) redirected.stdout = undefined;
    if (node.type === 'HereString') redirected.stdin = path;
    else if (path.startsWith(PIPE))
      redirected.stdin = node.operator === '<' ? path.slice(PIPE.length) : redirected.stdin;
    else if (path && !(node.operator.endsWith('&') && /^(\d+-?|-)$/.test(path))) {
      const change = node.operator.endsWith('>>') ? 'append' : 'replace';
      const file = placeFile(
        node.operator.startsWith('<') ? { path, op: 'read' } : { path, op: 'write', change },
        cwdOf(context.scope),
        context,
      );
      if (file.op === 'read') redirected.stdin = context.session.written.get(file.path);
      else if (isOutput) redirected.stdout = file.path;
      redirected.files.push(file);
    }
  }
  return redirected;
}

function assignAll(assignments: Assignment[], scope: Scope, context: Context): void {
  for (const assignment of assignments) {
    const { name, value, append, index } = assignment;
    const expansion = { ...expansionOf(assignment, context), scope };
    const earlier = append || index ? (scope.variables.get(name)?.items ?? []) : [];
    let items =
      value.type === 'Word'
        ? [expandText(value, expansion)]
        : value.elements.flatMap((word) => expandWord(word, expansion));
    items = value.type === 'Word' && !index ? [(earlier[0] ?? '') + items[0]] : [...earlier, ...items];
    context.session.spend(items.reduce((sum, item) => sum + 1 + item.length / charactersPerStep, 0));
    scope.variables.set(name, { items });
  }
}

function callFunction(name: string, args: string[], context: Context): string {
  const { scope, session, calls } = context;
  if (calls.length > maxDepth) throw new PastLimit();
  if (calls.includes(name)) {
    session.gaps.push({ kind: 'recursion', reason: `the function ${name} calls itself` });
    return UNKNOWN;
  }
  const outer = scope.hidden;
  const hidden = (scope.hidden = new Map([['@', scope.variables.get('@')]]));
  scope.variables.set('@', { items: args });
  const output = visit(scope.functions.get(name)!, { ...context, calls: [...calls, name] });
  for (const [each, variable] of hidden) {
    if (variable) scope.variables.set(each, variable);
    else scope.variables.delete(each);
  }
  scope.hidden = outer;
  return output;
}

function visitCommand(node: Command, outer: Context): string {
  const { session, scope } = outer;
  const { stdin, stdout, files } = redirect(node.redirects, outer);
  const holder = { ...outer, via: [...outer.via, node.name?.value ?? '='], isSubstituted: true };
  const isAlias = node.name?.value === 'alias';
  const argv = [node.name, ...node.args].flatMap((word) => {
    if (word?.type === 'Assignment' && isAlias && word.value.type === 'Word')
      return `${word.name}=${expandText(word.value, expansionOf(word, holder))}`;
    if (word?.type !== 'Word') return [];
    const texts = expandWord(word, expansionOf(word, holder));
    session.spend(texts.reduce((sum, text) => sum + 0.25 + text.length / charactersPerStep / 4, 0));
    return texts;
  });
  const [name = '', ...args] = argv;
  const declared = isAlias ? [] : node.args.filter((each) => each.type === 'Assignment');
  if (declarations.test(name) && name !== 'export' && scope.hidden) {
    for (const each of [...args, ...declared.map((one) => one.name)])
      if (!scope.hidden.has(each)) scope.hidden.set(each, scope.variables.get(each));
  }
  const prefix = node.prefix.filter((each) => each.type === 'Assignment');
  const shadowed = node.name ? prefix.map((each) => [each.name, scope.variables.get(each.name)] as const) : [];
  assignAll([...prefix, ...declared], scope, holder);

  const context = { ...outer, stdin };
  const start = session.commands.length;
  const alias = outer.calls.includes(name) ? undefined : scope.aliases.get(name);
  let output: string;
  if (alias !== undefined)
    output = walkSource(`${alias} ${quote(...args)}`, { ...context, calls: [...outer.calls, name] });
  else output = scope.functions.has(name) ? callFunction(name, args, context) : run(argv, context, walker);
  // `A=1 program` sets A for that program alone.
  for (const [each, variable] of shadowed) {
    if (variable) scope.variables.set(each, variable);
    else scope.variables.delete(each);
  }
  if (files.length === 0) return output;

  const owner =
    session.commands.slice(start).find(({ isRemote }) => isRemote === outer.isRemote) ?? record('', [], context);
  owner.files.push(...files);
  owner.stdout ??= stdout;
  for (const { path, change } of files) {
    if (!change || path === '/dev/null') continue;
    if (output === UNKNOWN) session.written.delete(path);
    else session.written.set(path, change === 'append' ? `${session.written.get(path) ?? ''}\n${output}` : output);
  }
  return argv.length === 0 ? UNKNOWN : output;
}

/** Reads a command again for each other value that its directory, or a variable that it names, may have. */
function visitEveryWay(node: Command, context: Context): string {
  const { scope, session } = context;
  session.spend(scope.variables.size / 32);
  const doubtful = [...scope.variables].filter(([, { others }]) => others);
  const text =
    doubtful.length > 0
      ? [node.name, ...node.prefix, ...node.suffix]
          .map((part) => (part && 'target' in part ? part.target?.text : part && 'text' in part ? part.text : ''))
          .join(' ')
      : '';
  const results = doubtful
    .filter(([name]) => name === 'PWD' || text.includes(`$${name}`) || text.includes(`\${${name}`))
    .flatMap(([name, { others }]) =>
      others!.map((other) => {
        const child = inChild(context);
        for (const [each] of doubtful) assign(child.scope, each, each === name ? other : valueOf(scope, each)!);
        visitCommand(node, child);
        return child.scope;
      }),
    );
  const output = visitCommand(node, context);
  // `b=$a` has as many values as `a`.
  for (const { name } of node.name ? [] : node.prefix.filter((each) => each.type === 'Assignment'))
    if (results.length > 0)
      assign(
        scope,
        name,
        valueOf(scope, name) ?? '',
        results.map((each) => valueOf(each, name) ?? ''),
      );
  return output;
}

function visitChain({ commands, operators }: AndOr, context: Context): string {
  const { session, scope } = context;
  let { needs, missing } = context;
  let earlier: Scope['variables'] | undefined;
  const outputs = commands.map((node, index) => {
    const start = session.commands.length;
    const isFallback = operators[index - 1] === '||';
    if (isFallback || operators[index - 2] === '||') ({ missing } = context);
    // After `a && test || b` or `a || test && b`, the test may not have run.
    if (index === 1 || operators[index - 2] === operators[index - 1])
      missing = [...missing, ...missingIf(commands[index - 1], !isFallback, scope)];
    const output = isFallback
      ? visitBranch(node, { ...context, missing })
      : visit(node, { ...context, needs, missing });
    const last = session.commands.length > start && node.type === 'Command' ? session.commands.slice(-1) : [];
    needs = isFallback ? context.needs : [...needs.slice(-maxNeeds), ...last];
    earlier ??= inChild(context).scope.variables;
    return output;
  });
  // `cd app || exit` leaves no doubt.
  if (operators.includes('||')) scope.stayed = undefined;
  else keepEarlier(scope, earlier!);
  return outputs.filter(Boolean).join('\n');
}

function visitPipeline({ commands: stages }: Pipeline, context: Context): string {
  const { commands } = context.session;
  let { stdin } = context;
  let source: ShellCommand | undefined;
  for (const stage of stages) {
    const start = commands.length;
    stdin = visitSubshell(stage, { ...context, stdin });
    const only = commands.length === start + 1 ? commands[start] : undefined;
    if (source) source.stdout ??= only;
    source = only;
  }
  return stdin ?? '';
}

/** Returns what the node prints, as far as that is known. */
function visit(node: SyntaxNode, context: Context): string {
  const { session, scope } = context;
  session.spend(1);
  switch (node.type) {
    case 'Command':
      return visitEveryWay(node, context);
    case 'AndOr':
      return visitChain(node, context);
    case 'Statement': {
      const output = (node.background ? visitSubshell : visit)(node.command, context);
      if (scope.stayed && !scope.stopsOnError) assign(scope, 'PWD', cwdOf(scope), [scope.stayed]);
      scope.stayed = undefined;
      return output;
    }
    case 'Pipeline':
      if (node.commands.length === 1) return visit(node.commands[0]!, context);
      return visitPipeline(node, context);
    case 'Subshell':
      return visitSubshell(node.body, context);
    case 'Function':
      scope.functions.set(node.name.value, node.body);
      return '';
    case 'Redirected': {
      const { stdin, files } = redirect(node.redirects, context);
      if (files.length > 0) record('', [], context, { files });
      return visit(node.command, { ...context, stdin });
    }
    case 'For':
    case 'Select': {
      const holder = { ...context, via: [...context.via, 'for'], isSubstituted: true };
      const listed = node.wordlist?.flatMap((word) => expandWord(word, expansionOf(word, holder)));
      const outputs = (listed ?? scope.variables.get('@')?.items ?? [UNKNOWN]).map((value) => {
        assign(scope, node.name.value, value);
        return visit(node.body, context);
      });
      return outputs.join('\n');
    }
    case 'If':
    case 'Elif':
    case 'While':
    case 'CaseItem': {
      const outputs: string[] = [];
      forEachChild(node, (child) => {
        const isClause = 'clause' in node && child === node.clause;
        const found = 'then' in node && !isClause ? missingIf(node.clause, child === node.then, scope) : [];
        outputs.push((isClause ? visit : visitBranch)(child, { ...context, missing: [...context.missing, ...found] }));
      });
      return outputs.filter(Boolean).join('\n');
    }
    case 'Word':
      expansionOf(node, context);
      return '';
    default: {
      if (node.type === 'Script' && node.errors?.[0])
        session.gaps.push({ kind: 'syntax', reason: node.errors[0].message });
      const outputs: string[] = [];
      forEachChild(node, (child) => void outputs.push(visit(child, context)));
      return outputs.filter(Boolean).join('\n');
    }
  }
}
