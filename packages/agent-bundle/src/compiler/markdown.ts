import { join } from 'node:path';
import type { Host } from '@agent-bundle/hosts';
import { type MarkdownError, preflight, type Program } from '@agent-bundle/markdown';
import {
  checkRoute,
  COMPONENT_RULES,
  componentModule,
  EFFECTS,
  reachedBy,
  readLibrary,
  readProgram,
  type RouteKind,
  routeModule,
} from '@agent-bundle/markdown/compile';
import { askFile, askModule } from './bundle/host-modules.ts';
import type { Problem, Report } from './diagnostics.ts';
import type { Sources } from './discover.ts';

export const componentsFolder = 'src/components';

export interface CompiledMarkdown {
  /** The code that stands in for each `.md` file in the bundle, and that through which they ask a model. */
  modules: Record<string, string>;
  /** Whether a route's mistakes are reported already, so that loading it could only add noise. */
  isRefused(file: string): boolean;
  /** Whether a route holds no element but those that refuse or rewrite a call. */
  decidesOnly(file: string): boolean;
  mayRefuse(file: string): boolean;
  /** Reports as given, but points a mistake in a Markdown route's config at its frontmatter. */
  report: Report;
}

/** Parses and checks every Markdown route and component, so that the artifact needs only the interpreter. */
export function compileMarkdown(root: string, sources: Sources, hosts: Host[], report: Report): CompiledMarkdown {
  const reported = new Set<string>();
  function onError(error: MarkdownError): void {
    // A component's mistake turns up again in each document that uses it.
    if (!reported.has(error.message)) report('markdown-invalid', toProblem(error));
    reported.add(error.message);
  }

  const library = readLibrary(root, [join(root, componentsFolder)], onError);
  const modules: Record<string, string> = { [askFile]: askModule(hosts) };
  for (const [name, file] of library.files) {
    const { program } = library.signatures[name]!;
    const errors =
      program && preflight(program, { ...COMPONENT_RULES, components: library.signatures, allow: EFFECTS });
    errors?.forEach(onError);
    if (file.endsWith('.md')) modules[file] = errors?.length === 0 ? componentModule(program!, library) : standIn;
  }

  const programs = new Map<string, Program>();
  for (const { file, ...route } of routesOf(sources).filter(({ file }) => file.endsWith('.md'))) {
    const program = readProgram(root, file, onError);
    const errors = program && 'kind' in route ? checkRoute(program, route, library) : undefined;
    errors?.forEach(onError);
    if (program && errors?.length === 0) programs.set(file, program);
    modules[file] = programs.has(file) ? routeModule(program!, library, join(root, askFile)) : standIn;
  }

  return {
    modules,
    isRefused: (file) => file in modules && !programs.has(file),
    decidesOnly: (file) =>
      programs.has(file) && [...reachedBy(programs.get(file)!, library)].every((name) => decisions.includes(name)),
    mayRefuse: (file) =>
      !programs.has(file) ||
      [...reachedBy(programs.get(file)!, library)].some((name) => /^Agent\.(Deny|Ask)$/.test(name)),
    report: (kind, problem) => report(kind, { ...programs.get(problem.file)?.metaAt.config, ...problem }),
  };
}

const decisions = ['Agent.Deny', 'Agent.Ask', 'Agent.Rewrite'];
const standIn = 'export default () => null;';

function routesOf({ events, tools, prompts, strays }: Sources): ({ file: string } | ({ file: string } & RouteKind))[] {
  return [
    ...events.map(({ file, event }) => ({ file, kind: 'event' as const, event })),
    ...tools.map(({ file }) => ({ file, kind: 'tool' as const })),
    ...prompts.map(({ file }) => ({ file, kind: 'prompt' as const })),
    ...strays,
  ];
}

/** A reason is its cause, then its remedy or an example. */
function toProblem({ file = componentsFolder, line, column, reason }: MarkdownError): Problem {
  const [, cause, fix] = /^(.*?(?:\.|:(?= <))) (.*)$/s.exec(reason) ?? [reason, reason, 'Correct the document.'];
  return { file, line, column, cause: cause!, fix: fix! };
}
