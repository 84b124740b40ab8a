import { type Fields, fieldsOf, type Files, type Host, jsonFile } from '@agent-bundle/hosts';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import type { Report } from '../diagnostics.ts';
import type { Project } from '../project.ts';
import { artifactFolder } from './write.ts';

/** What npm leaves out of a tarball whatever it is told. */
const neverPacked = /(^|\/)\.npmrc$|^node_modules\/|^(package-lock\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/;

/** What npm leaves out unless it is told otherwise, and the files that tell it to leave out more. */
const usuallyOmitted =
  /(^|\/)(\.(git|npm)ignore|\.(svn|hg|DS_Store|lock-wscript)|CVS|npm-debug\.log|config\.gypi|archived-packages|\._[^/]*|\.wafpickle-[^/]*|[^/]*\.(orig|swp))(\/|$)/i;

/** npm applies its omissions anew in each folder, so each one on the way to such a file must take them back. */
function ignoreNothing(paths: string[]): Files {
  const folders = paths
    .filter((path) => usuallyOmitted.test(path))
    .flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index)));
  return Object.fromEntries(folders.map((folder) => [`${folder}/.npmignore`, '!*\n']));
}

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
  const ignoreFiles = ignoreNothing(paths);
  for (const path of paths.filter((each) => each in ignoreFiles && !each.includes('node_modules/'))) {
    report('part-unshipped', {
      file: `${artifactFolder}/${host.name}/${path}`,
      cause: 'The build writes its own in place of yours, so npm publishes every file of that folder.',
      fix: 'Remove it, and move away what should not ship.',
    });
  }
  const own = JSON.parse(new TextDecoder().decode(Buffer.from(files['package.json'] ?? '{}'))) as Fields;
  const fields = {
    ...plugin,
    ...about,
    ...own,
    name: `${npm}-${host.name}`,
    version: plugin.version,
    private: undefined,
    agentBundle: { plugin: plugin.name },
    // npm makes each system's own launcher of a Node program.
    ...(runtimeFiles.cliLauncher in files && {
      bin: { ...fieldsOf(own.bin), [plugin.name]: runtimeFiles.cliLauncher },
    }),
    files: ['**'],
  };
  return { ...files, ...ignoreFiles, 'package.json': jsonFile(fields) };
}
