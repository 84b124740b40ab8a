import type { Command, Files, Host, PluginPlan } from '@agent-bundle/hosts';
import { type Hook, type Manifest, runtimeFiles } from '@agent-bundle/runtime/host';
import { placeLanguageServer } from '../content/language-servers.ts';
import { placeServers } from '../content/servers.ts';
import type { Project } from '../project.ts';
import { cliFiles } from './cli.ts';
import { launcherFiles, nodeLauncherFile, serverLauncherFile } from './launcher.ts';

/** `-p` keeps bash from running BASH_ENV, whose output would spoil the answer. No script needs a run bit. */
const bash = (file: string, ...args: string[]): Command => ({ program: 'bash', flags: ['-p'], file, args });
const node = (file: string, ...args: string[]): Command => ({ program: 'node', flags: [], file, args });

interface TargetSource {
  project: Project;
  manifest: Manifest;
  hostModules: Record<string, string>;
}

/**
 * One host's code, and the files that tell the host of it. Without `code` there is no worker.
 * A plugin that is in use is updated in this order, so each file is written before those that refer to it.
 */
export function targetFiles(host: Host, { project, manifest, hostModules }: TargetSource, code?: Files): Files {
  const target = host.name;
  const usesBash = project.client === 'bash';
  const clientCommand = ({ id, wakes }: Hook): Command =>
    wakes ? node(runtimeFiles.waiter, target) : node(runtimeFiles.client, target, id);
  const launcherCommand = ({ id, wakes }: Hook): Command =>
    wakes ? bash('launcher/node.sh', runtimeFiles.waiter, target) : bash('launcher/hook.sh', id);
  const moduleOf = (bundled: string): PluginPlan['module'] => {
    const disableHint = host.codec.disableHint(manifest.plugin.name);
    const connectWithoutBash = node(runtimeFiles.connect);
    const connect = usesBash ? bash('launcher/node.sh', runtimeFiles.connect) : connectWithoutBash;
    return { code: bundled, data: { host: target, connect, connectWithoutBash, disableHint } };
  };
  const declaredServers = placeServers(project, host).flatMap(({ as, entry }): [string, object][] =>
    entry ? [[as!, entry]] : [],
  );
  const languageServers = Object.entries(project.lspServers).flatMap(
    ([name, written]): PluginPlan['languageServers'] => {
      const { server } = placeLanguageServer(name, written, host);
      return server ? [[name, server]] : [];
    },
  );
  const files: Files = {
    // Bash cannot run a script that a checkout has given CRLF line ends.
    '.gitattributes': '* -text\n',
    ...code,
    [runtimeFiles.manifest]: JSON.stringify(manifest),
    ...(code && usesBash && (host.module ? nodeLauncherFile() : launcherFiles(manifest, host.codec))),
    ...(code && usesBash && manifest.servers.length > 0 && serverLauncherFile()),
    ...(manifest.cli && cliFiles(manifest.plugin.name, target, usesBash)),
    ...host.plugin.files({
      manifest,
      author: project.author,
      about: project.about,
      hooks: manifest.hooks[target] ?? [],
      declaredServers,
      languageServers,
      hookCommand: usesBash ? launcherCommand : clientCommand,
      clientCommand,
      serverCommand: (server) => node(usesBash ? runtimeFiles.mcpLauncher : runtimeFiles.mcp, target, server),
      module: host.module ? moduleOf(hostModules[target]!) : undefined,
    }),
  };
  const odd = Object.keys(files).find((path) => typeof files[path] !== 'string' && !ArrayBuffer.isView(files[path]));
  if (odd) throw new Error(`${odd} is neither text nor bytes.`);
  return files;
}
