import { defineHost, type Host, type HostDefinition, hostNames, hosts, isBuiltIn } from '@agent-bundle/hosts';
import { type EventName, eventNames, takesDecision, toolKinds } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { kebabProblem } from './check/kebab-case.ts';
import { checkFields } from './check/values.ts';
import { type Problem, suggest } from './diagnostics.ts';

type Mistake = Pick<Problem, 'cause' | 'fix'>;

const fix = 'See docs/new-host.md for what a host must have.';
const text = z.string('Give a string.').min(1);
const flag = z.boolean('Use true or false.');
const method = z.custom((value) => typeof value === 'function', 'Give a function.');

/** An object with these methods and fields. It may have more. */
function part(methods: string[], fields: z.ZodRawShape = {}): z.ZodType {
  return z.looseObject({ ...Object.fromEntries(methods.map((name) => [name, method])), ...fields }, fix);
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
    events: z.record(z.string(), eventSupport, fix),
    mcp: part([], {
      limits: part([], { message: z.number('Give bytes.') }),
      structuredHidesText: flag,
      joinsThroughHook: flag,
    }),
  }),
  tools: part([], {
    mcpPrefix: z.string('Give a string.'),
    tools: z.record(z.string(), part([], { kind: z.enum(toolKinds) }), fix),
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
    model: part(['read', 'write', 'use', 'delegate'], { endpoint: z.instanceof(RegExp, { error: fix }) }),
  }).optional(),
  refusedEvents: z.record(z.string(), text, fix).optional(),
};

/** Checks the config's `targets`, and gives the hosts of those that are sound. */
export function readTargets(targets: unknown[], refuse: (mistake: Mistake) => void): Host[] {
  const found = new Map<string, { target: unknown; host: Host }>();
  for (const [index, target] of targets.entries()) {
    const builtIn = Object.values(hosts).find((host) => host === target || host.name === target);
    const mistakes = builtIn ? [] : mistakesIn(target, `config.targets.${index}`);
    mistakes.forEach(refuse);
    if (mistakes.length > 0) continue;
    const host = builtIn ?? defineHost(target as HostDefinition);
    if (builtIn || !(isBuiltIn(host.name) || (found.get(host.name)?.target ?? target) !== target))
      found.set(host.name, { target, host });
    else
      refuse({
        cause: `config.targets.${index}.name is "${host.name}", and so is another host's.`,
        fix: 'Rename this one.',
      });
  }
  return [...found.values()].map(({ host }) => host);
}

function mistakesIn(target: unknown, label: string): Mistake[] {
  if (typeof target === 'string') return [{ cause: `${label} is "${target}".`, fix: suggest(target, hostNames) }];
  const { problems } = checkFields(hostShape, target, label);
  if (problems.length > 0) return problems;
  const {
    name,
    capabilities: { events, mcp },
  } = target as HostDefinition;
  const misnamed = kebabProblem('host', name, '');
  if (misnamed) return [{ cause: `${label}.name is "${name}".`, fix: misnamed.fix }];

  const refuse = (field: string, cause: string, fix: string): void =>
    void problems.push({ cause: `${label}.capabilities.${field} ${cause}.`, fix });
  const taken = new Set<string>();
  for (const [event, { native, decisions, except = {} } = { native: [], decisions: [] }] of Object.entries(events)) {
    if (!eventNames.some((common) => common === event) && !event.startsWith(`native/${name}/`)) {
      refuse('events', `has "${event}"`, `${suggest(event, eventNames)} Its own events are "native/${name}/<Event>".`);
    }
    if (takesDecision(event as EventName) && !decisions.some((kind) => kind === 'deny')) {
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
