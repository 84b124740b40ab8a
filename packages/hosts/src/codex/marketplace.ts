import { jsonFile } from '../common/files.ts';
import type { Files } from '../content.ts';
import { localMarketplace } from '../installer.ts';

/** Codex installs only from a marketplace, so a plugin's folder is also one that lists itself. */
export function codexMarketplace(plugin: string): Files {
  return {
    '.agents/plugins/marketplace.json': jsonFile({
      name: localMarketplace(plugin).name,
      plugins: [{ name: plugin, source: { source: 'local', path: './' } }],
    }),
  };
}
