import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { listOf } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';
import { buildIn, type ProjectScope, type ProjectSetting } from '../project-scope.ts';

/** Version 1 adds this to a file that lacks it, which would change a new one in every clone. */
const schema = 'https://opencode.ai/config.json';

/** As npm spells it, which has no short form for ssh. */
function gitPackage(url: string, branch?: string): string {
  return `git+${url.includes('://') ? '' : 'ssh://'}${url}#${branch}`;
}

export const opencodeProject: ProjectScope = {
  settings({ root, source }) {
    const file = existsSync(join(root, 'opencode.jsonc')) ? 'opencode.jsonc' : 'opencode.json';
    const entry = 'path' in source ? buildIn(source, 'opencode') : gitPackage(source.url, source.branch);
    const plugin: ProjectSetting = {
      file,
      path: ['plugin'],
      entries: [entry],
      withoutOptions: (each) => listOf(each)[0],
    };
    const isOwnFile = !existsSync(join(root, file)) || readLayer(join(root, file)).settings.$schema === schema;
    return isOwnFile
      ? [{ file, path: ['$schema'], value: schema, isNeeded: (all) => Object.keys(all).length > 1 }, plugin]
      : [plugin];
  },
  next: () => 'It loads with no prompt.',
};
