import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findWorkspace } from '@agent-bundle/runtime/host';
import { managedFolder } from '@agent-bundle/runtime/platform';
import { deciding, type Layer, offInFile, readCommentedLayer } from '../common/switches.ts';
import type { HostProgram, SwitchedOff } from '../installer.ts';

const managedFile = join(
  managedFolder({ linux: 'factory', mac: 'Factory', windows: 'Program Files/Factory' }),
  'settings.json',
);

export function droidFolder({ env }: HostProgram): string {
  return join(env.FACTORY_HOME_OVERRIDE || env.HOME, '.factory');
}

/** A folder's hooks are a field of its settings, and then a file of their own. */
function layersIn(folder: string): Layer[] {
  const own = ['hooks.json', 'hooks/hooks.json'].map((name) => join(folder, name)).find(existsSync);
  const hooks = own ? [{ file: own, settings: { hooks: readCommentedLayer(own).settings } }] : [];
  return [readCommentedLayer(join(folder, 'settings.json')), ...hooks];
}

export function findDroidSwitches(droid: HostProgram, _plugin: string, cwd: string): SwitchedOff[] {
  const workspace = findWorkspace(cwd);
  const project = workspace.available ? workspace.value.root : cwd;
  const managed = readCommentedLayer(managedFile);
  const layers = [...layersIn(droidFolder(droid)), ...layersIn(join(project, '.factory')), managed];
  const flags = {
    hooksDisabled: deciding(layers, 'hooks', 'hooksDisabled'),
    allowManagedHooksOnly: deciding([managed], 'allowManagedHooksOnly'),
  };
  return Object.entries(flags).flatMap(([name, set]) =>
    set?.value === true ? offInFile(`"${name}": true`, set.file) : [],
  );
}
