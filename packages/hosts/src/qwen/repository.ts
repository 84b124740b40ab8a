import { fieldsOf, textOf } from '../common/fields.ts';
import type { RepositoryManifest } from '../installer.ts';
import { manifestFile } from './plugin.ts';

/** Without this at a repository's root, Qwen Code would take the build for Claude Code from its marketplace. */
export const qwenRepositoryManifest: RepositoryManifest = {
  file: manifestFile,

  fields(files, folder) {
    const moved = String(files[manifestFile]).replaceAll('${extensionPath}', `$&/${folder}`);
    const manifest = fieldsOf(JSON.parse(moved));
    // It looks for these only at the root.
    const losesParts = Object.keys(files).some((path) => /^(skills|agents)\//.test(path));
    const note = losesParts ? ` Its skills and agents come only with an install from ${folder}.` : '';
    return {
      ...manifest,
      description: textOf(manifest.description) + note,
      commands: `${folder}/commands`,
      // The repository's own QWEN.md is for those who work on it.
      contextFileName: `${folder}/QWEN.md`,
    };
  },
};
