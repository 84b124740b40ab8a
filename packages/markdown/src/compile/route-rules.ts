import type { AgentEvent, EventName, Tool } from '@agent-bundle/runtime';
import { MarkdownError } from '../errors.ts';
import { isFields } from '../interpret/values.ts';
import { DECLARATIONS, isReserved } from '../names.ts';
import { namesReadBy } from '../preflight/bindings.ts';
import { declaredAllow } from '../preflight/declarations.ts';
import { preflight, type Rules } from '../preflight/preflight.ts';
import { didYouMean } from '../preflight/suggest.ts';
import type { Position, Program, Value } from '../program.ts';
import { type Library, reachedBy } from './library.ts';

export type RouteKind = { kind: 'event'; event?: EventName } | { kind: 'tool' | 'prompt' };

const EVENT_FIELDS: { [Name in EventName]?: (keyof AgentEvent<Name>)[] } = {
  'session/start': ['source'],
  'session/end': ['reason'],
  'prompt/submit': ['prompt', 'synthetic'],
  'tool/before': ['tool'],
  'tool/after': ['tool'],
  'permission/request': ['tool'],
  'agent/start': ['agentType'],
  'agent/stop': ['agentType', 'lastMessage'],
  stop: ['lastMessage'],
  'compact/before': ['source'],
  'compact/after': ['source'],
  notification: ['message'],
};

const TOOL_FIELDS: (keyof Tool)[] = ['kind', 'name', 'input', 'files', 'command'];

export function allowOf(program: Program): string[] {
  return declaredAllow(program) ?? ['read'];
}

/** Preflight for a route, and the mistakes that would leave one silently doing nothing. */
export function checkRoute(program: Program, route: RouteKind, library: Library): MarkdownError[] {
  const rules = { ...rulesOf(program, route), components: library.signatures, allow: allowOf(program) };
  const errors = preflight(program, rules);
  const refuse = (reason: string, at: Position): void => {
    errors.push(new MarkdownError('structure', reason, { ...at, file: program.file }));
  };

  const read = namesReadBy(program.body);
  for (const [key, at] of read.includes('meta') ? [] : Object.entries(program.metaAt)) {
    if (DECLARATIONS.includes(key) || isReserved(key) || read.includes(key)) continue;
    refuse(
      `Nothing uses "${key}".${didYouMean(key, rules.declarations) || ' A route\'s options go under "config".'}`,
      at,
    );
  }
  const hasEffect = [...reachedBy(program, library)].some(
    (name) => !['Glob', 'Json', 'Code'].includes(name) && (name !== 'File' || rules.allow.includes('write')),
  );
  if (route.kind === 'event' && !hasEffect && errors.length === 0) {
    refuse('This route has no effect, because its prose only explains it. Put text for the model in <Agent.Context>.', {
      line: 1,
      column: 1,
    });
  }
  return errors;
}

function rulesOf({ meta }: Program, route: RouteKind): Pick<Rules, 'given' | 'declarations' | 'fields'> {
  if (route.kind === 'event') {
    const { event } = route;
    const fields = event && {
      event: ['name', 'cwd', 'native', ...(EVENT_FIELDS[event] ?? [])],
      'event.tool': [...TOOL_FIELDS, ...(event === 'tool/after' ? ['output', 'ok'] : [])],
    };
    return { given: ['event'], declarations: ['config', 'allow'], fields };
  }
  const name = route.kind === 'tool' ? 'input' : 'args';
  const declarations = ['config', 'allow', `${name}Schema`, ...(route.kind === 'tool' ? ['returns'] : [])];
  return { given: [name], declarations, fields: fieldsOf(name, meta[`${name}Schema`]) };
}

function fieldsOf(name: string, schema: Value): Rules['fields'] {
  if (schema === undefined) return { [name]: [] };
  return isFields(schema) && isFields(schema.properties) ? { [name]: Object.keys(schema.properties) } : undefined;
}
