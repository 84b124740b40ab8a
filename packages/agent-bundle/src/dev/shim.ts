import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files, Host } from '@agent-bundle/hosts';
import {
  defaultOnError,
  developmentVariable,
  type EventName,
  type EventRoute,
  runtimeFiles,
  silenceVariable,
} from '@agent-bundle/runtime/host';
import { removeFile, removePath } from '@agent-bundle/runtime/platform';
import { checkStateVariable } from '@agent-bundle/runtime/store';
import { targetFolder } from '../built.ts';
import type { Compilation } from '../compiler/compile.ts';
import { filesOf } from '../compiler/content/place.ts';
import { launcherProgram, launcherScript } from '../compiler/emit/launcher.ts';
import { overlay } from '../compiler/emit/overlay.ts';
import { targetFiles } from '../compiler/emit/target.ts';
import { hasContents } from '../compiler/emit/write.ts';
import { planHooks } from '../compiler/hooks.ts';
import { writeFiles } from '../write-files.ts';

/** Marks a development install, and holds the path of the artifact that it forwards to. */
const markerFile = '.development';
const longestSeconds = 600;

export function shimFolder(root: string, target: string): string {
  return join(root, '.agent-bundle/dev', target);
}

/** The artifact that an installed folder forwards to, if it is a development install. */
export function forwardedTo(folder: string): string | undefined {
  const file = join(folder, markerFile);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

/** Leaves the scripts in place: an open session may still run them, and would block each call if they were gone. */
export function retireShim(root: string, target: string): void {
  removeFile(join(shimFolder(root, target), markerFile));
}

export function writeShim(compilation: Compilation, host: Host): string {
  const folder = shimFolder(compilation.project.root, host.name);
  removePath(folder);
  writeFiles(folder, shimFiles(compilation, host));
  return folder;
}

/** A change that the host itself must read, such as a skill or a new server, cannot be forwarded. */
export function isShimStale(compilation: Compilation, host: Host): boolean {
  const folder = shimFolder(compilation.project.root, host.name);
  if (!forwardedTo(folder)) return false;
  return Object.entries(shimFiles(compilation, host)).some(
    ([path, contents]) => !hasContents(join(folder, path), contents),
  );
}

/**
 * A plugin with no code of its own, which hooks every event and forwards it to the project's artifact.
 * No edit of a route changes it: hosts read hooks once, and Codex withdraws its trust if any file changes.
 */
function shimFiles({ project, manifest, parts, copies, hostModules }: Compilation, host: Host): Files {
  const target = host.name;
  const events = everyRoute(host, manifest);
  const hooks = {
    [target]: planHooks(host.capabilities, {
      routes: events,
      notices: true,
      wakes: manifest.wakes,
      servers: manifest.servers,
    }),
  };
  const source = {
    project: { ...project, client: 'bash' as const },
    manifest: { ...manifest, events, hooks },
    hostModules,
  };
  const { [runtimeFiles.manifest]: _forwarded, ...own } = targetFiles(host, source);
  // The build has already reported what is wrong with the copies.
  const { files } = overlay(host, { ...filesOf(parts, target), ...own }, copies, () => {});
  const folder = targetFolder(project.root, target);
  const unbuilt = `${project.plugin.name} is not built, so it did nothing. Run "agent-bundle dev" in ${project.root}.`;
  return { ...files, ...forwarderFiles(target, folder, unbuilt), [markerFile]: folder };
}

/** The scripts that hand over to those in `folder`, or else say `unbuilt`. */
export function forwarderFiles(host: string, folder: string, unbuilt: string): Files {
  const switches = [`${checkStateVariable}=1`, `${developmentVariable}=1`];
  const data = { ab_to: folder, ab_host: host, ab_client: runtimeFiles.client, ab_unbuilt: unbuilt };
  const script = (name: string): string =>
    launcherScript('forward.sh', { ...data, ab_script: name, ab_switches: switches });
  const program = (file: string): string =>
    launcherProgram('forward.cjs', {
      folder,
      file,
      isHook: file === runtimeFiles.client,
      switches,
      unbuilt,
      silenceVariable,
    });
  return {
    'launcher/hook.sh': script('hook.sh'),
    'launcher/node.sh': script('node.sh'),
    [runtimeFiles.mcpLauncher]: program(runtimeFiles.mcp),
    [runtimeFiles.client]: program(runtimeFiles.client),
    [runtimeFiles.cli]: program(runtimeFiles.cli),
    [runtimeFiles.waiter]: program(runtimeFiles.waiter),
    [runtimeFiles.connect]: program(runtimeFiles.connect),
  };
}

/** A route for every event and tool. The artifact ignores the hooks of those that it lacks. */
function everyRoute({ name: target, capabilities }: Host, { events }: Compilation['manifest']): EventRoute[] {
  // Some of a host's own events fire for each chunk of a reply, so those are hooked only once they have a route.
  const isWanted = (name: EventName): boolean =>
    !name.startsWith('native/') || events.some(({ event }) => event === name);
  return (Object.keys(capabilities.events) as EventName[]).filter(isWanted).map((event): EventRoute => ({
    file: event,
    event,
    targets: [target],
    timeout: longestSeconds,
    onError: defaultOnError(event),
    rewrites: false,
  }));
}
