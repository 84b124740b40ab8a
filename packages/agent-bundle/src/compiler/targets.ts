import { defineHost, type Host, type HostDefinition, hostNames, withBuiltIn } from '@agent-bundle/hosts';
import { type EventName, eventNames, takesDecision, toolKinds, whyUnsupported } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { kebabProblem } from './check/kebab-case.ts';
import { checkFields, ifSound } from './check/values.ts';
import { type Refuse, suggest } from './diagnostics.ts';

const seeManual = 'See docs/new-host.md for what a host must have.';
const text = z.string('Give a string.').min(1);
const flag = z.boolean('Use true or false.');
const method = z.custom((value) => typeof value === 'function', 'Give a function.');

/** An object with these methods and fields. It may have more. */
function part(methods: string[], fields: z.ZodRawShape = {}): z.ZodType {
  return z.looseObject({ ...Object.fromEntries(methods.map((name) => [name, method])), ...fields }, seeManual);
}

/** It becomes a word of the launcher's script. */
const nativeName = z.string('Use only letters, digits, "_", "." and "-".').regex(/^\w[\w.-]*$/);

const eventSupport = part([], {
  native: z.array(nativeName, "List the host's names for it.").min(1),
  context: flag,
  decisions: z.array(z.enum(['deny', 'ask', 'allow', 'continue']), 'List the decisions that the host obeys.'),
});

const hostShape = {
  name: text,
  title: text,
  neverRun: text.optional(),
  capabilities: part([], {
    events: z.record(z.string(), eventSupport, seeManual),
    mcp: part([], {
      limits: part([], { message: z.number('Give bytes.') }),
      structuredHidesText: flag,
      joinsThroughHook: flag,
    }),
  }),
  tools: part([], {
    mcpName: z.string('Give a regular expression, as a string.'),
    tools: z.record(z.string(), part([], { kind: z.enum(toolKinds) }), seeManual),
  }),
  codec: part(['decode', 'readTool', 'encode', 'identifyCaller', 'disableHint']),
  ask: method.optional(),
  transcript: method.optional(),
  wake: method.optional(),
  runtime: z.string('Name the module that exports the codec and the capabilities.').min(1),
  module: z.string('Name the module that the host loads.').min(1).optional(),
  plugin: part(['files', 'mcpToolName'], {
    content: part(['skill', 'command', 'agent', 'server']),
    maxMcpToolNameLength: z.number('Give a number of characters.'),
  }),
  simulator: part(['raise', 'hooks', 'readAnswer', 'server', 'callMeta']),
  installer: part(['find', 'findSwitches', 'sources', 'install', 'uninstall'], {
    program: text,
    otherPrograms: z.array(text).optional(),
    testedVersion: text.optional(),
    upgrade: text,
    reload: text,
    project: part(['settings', 'next'], {}).optional(),
  }).optional(),
  driver: part([], {
    cli: part(['settings', 'env', 'session', 'shown'], { package: text, entry: text }),
    model: part(['read', 'write', 'use', 'delegate'], { endpoint: z.instanceof(RegExp, { error: seeManual }) }),
  }).optional(),
  refusedEvents: z.record(z.string(), text, seeManual).optional(),
};

/** Checks the config's `targets`, and gives the hosts of those that are sound. */
export function readTargets(targets: unknown[], refuse: Refuse): Host[] {
  const found = new Map<string, Host>();
  // A target may be listed twice.
  for (const target of new Set(targets)) {
    const label = `config.targets.${targets.indexOf(target)}`;
    const host =
      withBuiltIn().find((builtIn) => builtIn === target || builtIn.name === target) ??
      ifSound(refuse, (refuse) => checkHost(target, label, [...hostNames, ...found.keys()], refuse));
    if (host) found.set(host.name, host);
  }
  return [...found.values()];
}

function checkHost(target: unknown, label: string, takenNames: string[], refuse: Refuse): Host | undefined {
  if (typeof target === 'string') return refuse(`${label} is "${target}".`, suggest(target, hostNames));
  if (!ifSound(refuse, (refuse) => checkFields(hostShape, target, label, refuse))) return undefined;
  const host = defineHost(target as HostDefinition);
  const rename = takenNames.includes(host.name)
    ? 'Another host has that name. Rename this one.'
    : kebabProblem('host', host.name, '')?.fix;
  if (rename) return refuse(`${label}.name is "${host.name}".`, rename);
  checkCapabilities(host, (cause, fix) => refuse(`${label}.capabilities.${cause}.`, fix));
  return host;
}

function checkCapabilities({ name, wake, module, capabilities }: Host, refuse: Refuse): void {
  const { events, mcp } = capabilities;
  if (!whyUnsupported(capabilities, 'wake') && !(events.stop && (wake || module))) {
    refuse(
      'features has "wake"',
      'A host that declares features.wake needs the event stop, and a "wake" or a "module".',
    );
  }
  const taken = new Set<string>();
  for (const event of Object.keys(events) as EventName[]) {
    const { native, decisions, except = {} } = events[event]!;
    if (!eventNames.some((common) => common === event) && !event.startsWith(`native/${name}/`)) {
      refuse(`events has "${event}"`, `${suggest(event, eventNames)} Its own events are "native/${name}/<Event>".`);
    }
    if (takesDecision(event) && !decisions.includes('deny')) {
      const cause = `events.${event}.decisions lacks "deny", so a guard there would stop nothing`;
      refuse(cause, 'Add it, or leave the event out.');
    }
    // A hook is known by its native event.
    for (const each of native.filter((candidate) => !(candidate in except))) {
      if (taken.has(each)) refuse(`events.${event}.native has "${each}" again`, 'Give it to one event.');
      taken.add(each);
    }
  }
  if ((mcp.joinsThroughHook || mcp.resourceTool) && !events['tool/before'])
    refuse('mcp needs a hook before each call', 'Add the event tool/before.');
}
