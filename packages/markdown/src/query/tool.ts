// oxlint-disable-next-line triple-slash-reference -- a wildcard module cannot be declared in a module
/// <reference path="../../modules.d.ts" preserve="true" />
import { Agent, type ToolConfig, useAgent } from '@agent-bundle/runtime';
import { createElement, type ReactNode } from 'react';
import { z } from 'zod';
import { type Budgets, overBudget } from '../budgets.ts';
import { Code, Json } from '../components/code.ts';
import type { Component, Environment } from '../components/component.ts';
import { File } from '../components/file.ts';
import { Glob } from '../components/glob.ts';
import { MarkdownError } from '../errors.ts';
import { execute } from '../interpret/execute.ts';
import { textOf } from '../interpret/output.ts';
import { isConstruct } from '../names.ts';
import { parse } from '../parse/parse.ts';
import { COMPONENT_RULES, preflight } from '../preflight/preflight.ts';
import { toReact } from '../routes/elements.ts';
import { callerFiles } from '../routes/files.ts';
import { type ComponentModule, moduleComponent } from '../routes/module.ts';
import { describeQuery } from './description.ts';

const ALLOWABLE = ['read', 'write', 'File', 'Glob'] as const;

export interface QueryToolOptions extends Pick<ToolConfig, 'providers'> {
  /** `['read']` unless given. `File` or `Glob` admits that half of reading. */
  allow?: readonly (typeof ALLOWABLE)[number][];
  /** The project's components that a fragment may use, by the name that it writes. */
  components?: Readonly<Record<string, ComponentModule>>;
  budgets?: Partial<Budgets>;
}

const inputSchema = z.object({ fragment: z.string().describe('The Markdown to run.') });

export interface QueryTool {
  (props: { input: z.output<typeof inputSchema> }): Promise<ReactNode>;
  config: ToolConfig;
  inputSchema: typeof inputSchema;
}

/** What reaches the model whole on every host. Some count characters, and others bytes. */
const MAX_ANSWER = 30_000;
const MAX_ANSWER_BYTES = 45_000;

/**
 * An MCP tool that runs an agent's fragment in its own worktree, with only what is admitted here.
 *
 * @example
 * // src/mcp/repo/tools/query.ts
 * import * as Owners from '../../../components/Owners.tsx';
 * export default defineQueryTool({ allow: ['read'], components: { Owners } });
 */
export function defineQueryTool(options: QueryToolOptions = {}): QueryTool {
  const environment = admissionOf(options);
  const budgets = { output: MAX_ANSWER, ...options.budgets };
  const writes = environment.allow.includes('write');

  async function Query({ input }: Parameters<QueryTool>[0]): Promise<ReactNode> {
    try {
      const program = parse(input.fragment);
      const refusals = preflight(program, { ...environment, given: [], declarations: [] });
      if (refusals.length > 0) return explain(REFUSED, refusals);
      if (program.body.every(({ kind }) => kind === 'markup' || kind === 'heading')) return explain(NOTHING_LIVE, []);
      const vfs = callerFiles(environment.allow);
      const { pieces } = await execute(program, { ...environment, vfs, budgets, signal: useAgent().signal });
      if (budgets.output <= MAX_ANSWER && Buffer.byteLength(textOf(pieces)) > MAX_ANSWER_BYTES) {
        throw overBudget('The output', MAX_ANSWER_BYTES, 'bytes');
      }
      const nodes = toReact(pieces);
      return nodes.length > 0 ? nodes : 'The fragment ran, and rendered nothing.';
    } catch (error) {
      if (!(error instanceof MarkdownError)) throw error;
      return explain(HEADLINES[error.kind], [error]);
    }
  }

  const annotations = { readOnlyHint: !writes, openWorldHint: false };
  const config = { description: describeQuery(environment), annotations, providers: options.providers };
  return Object.assign(Query, { config, inputSchema });
}

const REFUSED = 'Refused; nothing ran.';

const NOTHING_LIVE = 'There is nothing to run. Tags are capitalized, and are only text inside backticks or a fence.';

const HEADLINES: Record<MarkdownError['kind'], string> = {
  syntax: REFUSED,
  structure: REFUSED,
  component: REFUSED,
  failure: 'The run failed. Inside <PrintErrors>, it would go on past a failure.',
  budget: 'Stopped. Ask for less at a time.',
  cancelled: 'Stopped.',
};

function explain(headline: string, errors: MarkdownError[]): ReactNode {
  return createElement(
    Agent.Error,
    {},
    [headline, ...errors.map(({ kind, message }) => `[${kind}] ${message}`)].join('\n'),
  );
}

/** The author's own mistakes are thrown here, where the build loads the tool, and never reach an agent. */
function admissionOf({ allow = ['read'], components: own = {} }: QueryToolOptions): Environment {
  const unknown = allow.find((entry) => !ALLOWABLE.includes(entry));
  if (unknown) throw new Error(`A query tool can allow ${ALLOWABLE.join(', ')}, but not "${unknown}".`);

  const components: Record<string, Component> = { File, Glob, Json, Code };
  for (const [name, module] of Object.entries(own)) {
    if (!/^[A-Z][\w.]*$/.test(name) || isConstruct(name) || name in components) {
      throw new Error(`"${name}" cannot name a component. Use a capitalized name that the language does not have.`);
    }
    components[name] = moduleComponent(module);
  }
  for (const { program, library } of Object.values(components)) {
    const [refusal] = program
      ? preflight(program, { ...COMPONENT_RULES, components: library?.() ?? components, allow })
      : [];
    if (refusal) throw refusal;
  }
  return { components, allow };
}
