import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fieldsOf, listOf } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';
import type { HostProgram } from '../installer.ts';
import { qwenFolder } from './settings.ts';

/** Notes where the person has switched an extension off or on, which an uninstall forgets. The result sets that again. */
export function saveActivation(qwen: HostProgram, plugin: string): () => Promise<void> {
  const { extensions } = readLayer(join(qwenFolder(qwen.env), 'extension-store/state.json')).settings;
  const { defaultActivation, legacyPathRules, workspaceOverrides } =
    Object.values(fieldsOf(extensions))
      .map(fieldsOf)
      .find(({ name }) => name === plugin) ?? {};
  // Its `disable` command writes a rule for all below the home folder.
  const isOff = defaultActivation === 'disabled' || listOf(legacyPathRules).includes(`!${qwen.env.HOME}/*`);
  return async () => {
    if (isOff) await qwen.run(['extensions', 'disable', plugin]);
    for (const [cwd, activation] of Object.entries(fieldsOf(workspaceOverrides))) {
      const command = activation === 'disabled' ? 'disable' : 'enable';
      if (existsSync(cwd)) await qwen.run(['extensions', command, plugin, '--scope=workspace'], { cwd });
    }
  };
}
