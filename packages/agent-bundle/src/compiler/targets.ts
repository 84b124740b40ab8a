import { defineHost, type Host, type HostDefinition, hostNames, withBuiltIn } from '@agent-bundle/hosts';
import {
  type Capabilities,
  type EventName,
  eventNames,
  type EventSupport,
  takesDecision,
  toolKinds,
} from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { kebabProblem } from './check/kebab-case.ts';
import { checkFields } from './check/values.ts';
import { type Problem, suggest } from './diagnostics.ts';

type Mistake = Pick<Problem, 'cause' | 'fix'>;

const seeManual = 'See docs/new-host.md for what a host must have.';
const text = z.string('Give a string.').min(1);
const flag = z.boolean('Use true or false.');
const method = z.custom((value) => typeof value === 'function', 'Give a function.');

/** An object with these methods and fields. It may have more. */
function part(methods: string[], fields: z.ZodRawShape = {}): z.ZodType {
  return z.looseObject({ ...Object.fromEntries(methods.map((name) => [name, method])), ...fields }, seeManual);
}

const eventSupport = part([], {
  // It becomes a word of the launcher's script.
  native: z
    .array(
      z.string('Use only letters, digits, "_", "." and "-".').regex(/^\w[\w.-]*$/),
      "List the host's names for it.",
    )
    .min(1),
  context: flag,
  decisions: z.array(z.enum(['deny', 'ask', 'allow', 'continue']), 'List the decisions that the host obeys.'),
});

const hostShape = {
  name: text,
  title: text,
  hooks: z.enum(['command']).optional(),
  capabilities: part([], {
    events: z.record(z.string(), eventSupport, seeManual),
    mcp: part([], {
      limits: part([], { message: z.number('Give bytes.') }),
      structuredHidesText: flag,
      joinsThroughHook: flag,
    }),
  }),
  tools: part([], {
    mcpPrefix: z.string('Give a string.'),
    tools: z.record(z.string(), part([], { kind: z.enum(toolKinds) }), seeManual),
  }),
  codec: part(['decode', 'readTool', 'encode', 'identifyCaller', 'disableHint']),
  ask: method.optional(),
  runtime: z.string('Name the module that exports the codec and the capabilities.').min(1),
  plugin: part(['files', 'mcpToolName'], {
    content: part(['skill', 'command', 'agent', 'server']),
    maxMcpToolNameLength: z.number('Give a number of characters.'),
  }),
  simulator: part(['raise', 'hooks', 'readAnswer', 'server', 'callMeta']),
  installer: part(['find', 'findSwitches', 'sources', 'install', 'uninstall'], {
    program: text,
    testedVersion: text,
    upgrade: text,
    reload: text,
  }).optional(),
  driver: part([], {
    cli: part(['settings', 'env', 'session', 'shown'], { package: text, entry: text }),
    model: part(['read', 'write', 'use', 'delegate'], { endpoint: z.instanceof(RegExp, { error: seeManual }) }),
  }).optional(),
  refusedEvents: z.record(z.string(), text, seeManual).optional(),
};

/** Checks the config's `targets`, and gives the hosts of those that are sound. */
export function readTargets(targets: unknown[], refuse: (mistake: Mistake) => void): Host[] {
  const found = new Map<string, Host>();
  for (const [index, target] of targets.entries()) {
    // A target may be listed twice.
    if (targets.indexOf(target) < index) continue;
    const builtIn = withBuiltIn().find((host) => host === target || host.name === target);
    const mistakes = builtIn ? [] : mistakesIn(target, `config.targets.${index}`, [...hostNames, ...found.keys()]);
    mistakes.forEach(refuse);
    const host = mistakes.length === 0 && (builtIn ?? defineHost(target as HostDefinition));
    if (host) found.set(host.name, host);
  }
  return [...found.values()];
}

function mistakesIn(target: unknown, label: string, takenNames: string[]): Mistake[] {
  if (typeof target === 'string') return [{ cause: `${label} is "${target}".`, fix: suggest(target, hostNames) }];
  const { problems } = checkFields(hostShape, target, label);
  if (problems.length > 0) return problems;
  const { name, capabilities } = target as HostDefinition;
  const rename = takenNames.includes(name)
    ? 'Another host has that name. Rename this one.'
    : kebabProblem('host', name, '')?.fix;
  if (rename) return [{ cause: `${label}.name is "${name}".`, fix: rename }];
  return capabilityMistakes(name, capabilities, `${label}.capabilities`);
}

function capabilityMistakes(name: string, { events, mcp }: Capabilities, label: string): Mistake[] {
  const problems: Mistake[] = [];
  const refuse = (field: string, cause: string, fix: string): void =>
    void problems.push({ cause: `${label}.${field} ${cause}.`, fix });
  const taken = new Set<string>();
  for (const [event, { native, decisions, except = {} }] of Object.entries(events) as [EventName, EventSupport][]) {
    if (!eventNames.some((common) => common === event) && !event.startsWith(`native/${name}/`)) {
      refuse('events', `has "${event}"`, `${suggest(event, eventNames)} Its own events are "native/${name}/<Event>".`);
    }
    if (takesDecision(event) && !decisions.includes('deny')) {
      refuse(
        `events.${event}.decisions`,
        'lacks "deny", so a guard there would stop nothing',
        'Add it, or leave the event out.',
      );
    }
    // A hook is known by its native event.
    for (const each of native.filter((candidate) => !(candidate in except))) {
      if (taken.has(each)) refuse(`events.${event}.native`, `has "${each}" again`, 'Give it to one event.');
      taken.add(each);
    }
  }
  if ((mcp.joinsThroughHook || mcp.resourceTool) && !events['tool/before'])
    refuse('mcp', 'needs a hook before each call', 'Add the event tool/before.');
  return problems;
}
