import type { Files, Host } from '@agent-bundle/hosts';
import { type Manifest, runtimeFiles } from '@agent-bundle/runtime/host';
import type { Project } from '../project.ts';
import { hookCommand, launcherFiles, nodeCommand, serverCommand } from './launcher.ts';

/**
 * One host's code, and the files that tell the host of it. Without `code` there is no worker.
 * A plugin that is in use is updated in this order, so each file is written before those that refer to it.
 */
export function targetFiles(host: Host, project: Project, manifest: Manifest, code?: Files): Files {
  const target = host.name;
  const usesBash = project.client === 'bash';
  const declaredServers = Object.entries(project.mcpServers).flatMap(([name, server]): [string, object][] => {
    const written = host.plugin.content.server(server);
    return 'entry' in written ? [[name, written.entry]] : [];
  });
  return {
    // Bash cannot run a script that a checkout has given CRLF line ends.
    '.gitattributes': '* -text\n',
    ...code,
    [runtimeFiles.manifest]: JSON.stringify(manifest),
    ...(code && usesBash && launcherFiles(manifest, host.codec)),
    ...host.plugin.files({
      manifest,
      author: project.author,
      hooks: manifest.hooks[target] ?? [],
      declaredServers,
      hookCommand: (hook) => (usesBash ? hookCommand(hook) : nodeCommand(runtimeFiles.client, target, hook.id)),
      clientCommand: (hook) => nodeCommand(runtimeFiles.client, target, hook.id),
      serverCommand: (server) =>
        usesBash ? serverCommand(target, server) : nodeCommand(runtimeFiles.mcp, target, server),
    }),
  };
}
