import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Host, ToolUse } from '@agent-bundle/hosts';
import {
  type Hook,
  nestedDeadlines,
  readManifest,
  routesOf,
  runtimeFiles,
  takesDecision,
} from '@agent-bundle/runtime/host';
import { drillField } from '@agent-bundle/runtime/pipeline';
import { messageOf } from '@agent-bundle/runtime/platform';
import { plural } from '../cli/output.ts';
import { type CommandResult, startCommand } from '../command.ts';
import { forwardedTo } from '../dev/shim.ts';
import { sceneOf } from '../simulate/scene.ts';
import { ok, problem, type Verdict, warning } from './finding.ts';

/** An installed plugin, and where its host starts hooks. */
interface Drill {
  host: Host;
  plugin: string;
  folder: string;
  cwd: string;
}

/** A call of each kind that every host has, to show that the hook's matcher lets it through. None is ever made. */
const samples: Record<string, ToolUse> = { shell: { shell: 'true' }, edit: { write: 'drill', content: '' } };

/** Sends a drill through each command that the installed hooks file has for a guard. Undefined if there is no guard. */
export async function checkGuards(host: Host, folder: string, cwd: string): Promise<Verdict | undefined> {
  const code = forwardedTo(folder) ?? folder;
  const manifest = readManifest(code);
  const hooks = (manifest.hooks[host.name] ?? []).filter(
    ({ event, routes }) => takesDecision(event) && routes.length > 0,
  );
  if (hooks.length === 0) return undefined;
  const install = `Run "agent-bundle install --host ${host.name}".`;

  try {
    // An older build knows no drills, and would run its routes on this one.
    if (!readFileSync(join(code, runtimeFiles.dispatcher), 'utf8').includes(drillField)) {
      return warning('Not tried: an older agent-bundle built them.', install);
    }
    const plugin = manifest.plugin.name;
    for (const hook of hooks) for (const use of usesOf(hook)) await drill({ host, plugin, folder, cwd }, hook, use);
  } catch (error) {
    return problem(messageOf(error), `Mend what it names. If the install is damaged: ${install}`);
  }
  const files = new Set(hooks.flatMap((hook) => routesOf(manifest, hook)));
  return ok(`${plural(files.size, 'route')} loaded, and a deny came back through each hook's command.`);
}

/** With no tool, every handler of the event is started. */
function usesOf({ event, tools }: Hook): (ToolUse | undefined)[] {
  const kinds = event === 'prompt/submit' ? [] : (tools ?? ['shell']).filter((kind) => Object.hasOwn(samples, kind));
  return kinds.length > 0 ? kinds.map((kind) => samples[kind]) : [undefined];
}

/** A broken hook denies too. So the drill sends a random word, and only a deny that repeats it counts. */
async function drill({ host, plugin, folder, cwd }: Drill, hook: Hook, tool: ToolUse | undefined): Promise<void> {
  const { simulator, installer } = host;
  const { event, nativeEvent } = hook;
  const word = randomUUID();
  const scene = sceneOf(plugin, { cwd, transcripts: cwd }, {});
  const raised = tool && simulator.raise({ name: event, tool }, scene, host.capabilities.events[event]!.native[0]!);
  const call = raised?.nativeEvent === nativeEvent ? raised.payload : {};
  const payload = { ...call, [drillField]: word };

  const launches = simulator.hooks(folder, nativeEvent, payload).map((each) => installer?.shell?.adopt(each) ?? each);
  if (launches.length === 0) throw new Error(`The installed hooks file starts nothing for a call on ${nativeEvent}.`);
  const [input, timeout] = [JSON.stringify(payload), nestedDeadlines(hook.timeout).host * 1000];
  const runs = launches.map((launch) => {
    // A private worker loads the routes afresh, and does not stay.
    const env = { ...process.env, ...launch.env, AGENT_BUNDLE_WORKER: 'off' };
    return startCommand(launch.argv, { cwd: launch.cwd ?? cwd, env, input, timeout }).done;
  });
  const heard = (await Promise.all(runs)).map((result) => hear(host, hook, result));
  if (heard.some(({ denies, text }) => denies && text.includes(word))) return;
  const effect = heard.some(({ denies }) => denies) ? 'blocks every call' : 'gives no deny';
  const said = heard.flatMap(({ text }) => text.trim() || []).join('\n');
  throw new Error(`The ${nativeEvent} hook reaches no guard, and ${effect}. ${said || 'It gave no answer.'}`);
}

function hear(host: Host, hook: Hook, { code, stdout, stderr }: CommandResult): { denies: boolean; text: string } {
  try {
    const { decision, message } = host.simulator.readAnswer({ code: code ?? 128, stdout, stderr }, hook.event);
    return { denies: decision?.kind === 'deny', text: decision?.reason ?? message ?? stderr };
  } catch {
    return { denies: false, text: `Its answer is unreadable: ${stdout}` };
  }
}
