import { type Files, type Host, jsonFile } from '@agent-bundle/hosts';
import type { Report } from '../diagnostics.ts';
import type { Project } from '../project.ts';
import { artifactFolder } from './write.ts';

/** What npm leaves out of a tarball even if `files` names it. */
const neverPacked = /(^|\/)\.npmrc$|^node_modules\/|^(package-lock\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/;

/** Makes a host's build an npm package, if the project asks for that and the host takes one. */
export function asNpmPackage(files: Files, host: Host, { npm, plugin, about }: Project, report: Report): Files {
  if (!npm || !host.installer?.takesNpm) return files;
  const paths = Object.keys(files).sort();
  for (const path of paths.filter((each) => neverPacked.test(each))) {
    const fix = 'Give it another name or place, or take "npm" out of the config.';
    report('output-refused', {
      file: `${artifactFolder}/${host.name}/${path}`,
      cause: 'npm would not publish it.',
      fix,
    });
  }
  const own = JSON.parse(new TextDecoder().decode(Buffer.from(files['package.json'] ?? '{}'))) as object;
  const fields = {
    ...plugin,
    ...about,
    ...own,
    name: `${npm}-${host.name}`,
    version: plugin.version,
    private: undefined,
    agentBundle: { plugin: plugin.name },
    // Only a file's own path outranks npm's usual omissions, and any .gitignore in a folder.
    files: ['**', ...paths],
  };
  return { ...files, 'package.json': jsonFile(fields) };
}
