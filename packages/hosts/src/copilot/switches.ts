import { join } from 'node:path';
import { findWorkspace } from '@agent-bundle/runtime/host';
import { managedFolder } from '@agent-bundle/runtime/platform';
import { listOf } from '../common/fields.ts';
import { offInFile, readCommentedLayer, valueAt } from '../common/switches.ts';
import { ancestorsOf } from '../common/walk.ts';
import { type HostProgram, localMarketplace, type SwitchedOff } from '../installer.ts';
import { copilotFolder } from './folders.ts';

const managedFile = join(
  managedFolder({ linux: 'github-copilot', mac: 'GitHubCopilot', windows: 'Program Files/GitHubCopilot' }),
  'managed-settings.json',
);

/** It also obeys Claude Code's. In the user's own settings, `disableAllHooks` leaves the hooks of plugins on. */
const projectFiles = ['.github/copilot', '.claude'].flatMap((folder) => [
  `${folder}/settings.json`,
  `${folder}/settings.local.json`,
]);

export function findCopilotSwitches({ env }: HostProgram, plugin: string, cwd: string): SwitchedOff[] {
  const { id } = localMarketplace(plugin);
  const managed = readCommentedLayer(managedFile);
  const isBarred = managed.settings.allowManagedHooksOnly === true && valueAt(managed, 'enabledPlugins', id) !== true;

  const workspace = findWorkspace(cwd);
  const trusted = listOf(readCommentedLayer(join(copilotFolder(env), 'config.json')).settings.trustedFolders);
  const inProject = [...new Set([workspace.available ? workspace.value.root : cwd, cwd])].flatMap((folder) => {
    const isTrusted = env.COPILOT_ALLOW_ALL === 'true' || ancestorsOf(folder).some((each) => trusted.includes(each));
    const found = switchesIn(folder, id);
    return isTrusted ? found : found.map((each) => ({ ...each, when: 'once this folder is trusted' }));
  });
  return [...(isBarred ? [offInFile('"allowManagedHooksOnly": true', managedFile)] : []), ...inProject];
}

function switchesIn(folder: string, id: string): SwitchedOff[] {
  return projectFiles
    .map((file) => readCommentedLayer(join(folder, file)))
    .flatMap((layer) => [
      ...(layer.settings.disableAllHooks === true ? [offInFile('"disableAllHooks": true', layer.file)] : []),
      ...(valueAt(layer, 'enabledPlugins', id) === false ? [offInFile(`"${id}": false`, layer.file)] : []),
    ]);
}
