import { type Files, type HostName, hosts } from '@agent-bundle/hosts';
import { type Manifest, runtimeFiles } from '@agent-bundle/runtime/host';
import type { Project } from '../project.ts';
import { hookCommand, launcherFiles, serverCommand } from './launcher.ts';

/** One host's complete plugin. A live plugin is updated in this order, so each file comes before those that name it. */
export function targetFiles(target: HostName, project: Project, manifest: Manifest, code: Files): Files {
  const host = hosts[target];
  return {
    // Bash cannot run a script that a checkout has given CRLF line ends.
    '.gitattributes': '* -text\n',
    ...code,
    [runtimeFiles.manifest]: JSON.stringify(manifest),
    ...launcherFiles(manifest, host.codec),
    ...host.files({
      manifest,
      author: project.author,
      hooks: manifest.hooks[target] ?? [],
      hookCommand,
      serverCommand: (server) => serverCommand(target, server),
    }),
  };
}
