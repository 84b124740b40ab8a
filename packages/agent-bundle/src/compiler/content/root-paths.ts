import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Report } from '../diagnostics.ts';
import { configFile, type Project } from '../project.ts';
import type { Copy } from './copies.ts';
import { readFiles, readFolder } from './files.ts';
import type { Content } from './read.ts';

export const pluginRoot = '${CLAUDE_PLUGIN_ROOT}';

/** A path that goes on with a variable or a pattern is not known in full. */
const rootPath = /\$(?:\{CLAUDE_PLUGIN_ROOT\}|CLAUDE_PLUGIN_ROOT)(?:\\?")?\/([\p{L}\p{N}_@.+/-]+)([$*{<[]?)/gu;

/** What the build writes, and what is the project's alone. */
const neverCopied = /^(\.|(runtime|launcher|artifact|node_modules|package\.json|hooks\/hooks\.json)(\/|$))/;

export function pathsNamedIn(text: string): string[] {
  const paths = [...text.matchAll(rootPath)].flatMap(([, path, goesOn]) => (goesOn ? [] : path!));
  return [...new Set(paths.map((path) => posix.normalize(path).replace(/[./]+$/, '')))].filter(Boolean);
}

/** The files of the project that `${CLAUDE_PLUGIN_ROOT}` names, and that nothing else ships. */
export function readNamedFiles(project: Project, content: Content, copies: Copy[], report: Report): Copy[] {
  const { root } = project;
  const parts = [...content.skills, ...content.commands, ...content.agents];
  const hooksFile = 'hooks/hooks.json';
  const texts = [
    ...parts.map(({ file, body }) => [file, body] as const),
    [configFile, JSON.stringify([project.mcpServers, project.lspServers])] as const,
    [hooksFile, existsSync(join(root, hooksFile)) ? readFileSync(join(root, hooksFile), 'utf8') : ''] as const,
  ];
  const shipped = [content.assets, ...[...content.skills, ...copies].map(({ files }) => files)].flatMap(Object.keys);
  shipped.push(...parts.map(({ original }) => original.path));

  const named: Copy[] = [];
  for (const [file, text] of texts) {
    for (const path of pathsNamedIn(text)) {
      if (neverCopied.test(path) || shipped.some((each) => each === path || each.startsWith(`${path}/`))) continue;
      // The root of an imported project holds nothing of the plugin.
      const base = project.verbatim ? undefined : ['', 'src'].find((folder) => existsSync(join(root, folder, path)));
      if (base === undefined) {
        const cause = `It names ${pluginRoot}/${path}, and the plugin has no such file.`;
        report('part-unshipped', { file, cause, fix: `Put it at files/${path}, or correct the path.` });
        continue;
      }
      const copy = readNamed(root, base, path, report);
      named.push(copy);
      shipped.push(...Object.keys(copy.files));
    }
  }
  return named;
}

/** A script needs the files beside it, so its folder ships whole, unless that holds the project's source. */
function readNamed(root: string, base: string, path: string, report: Report): Copy {
  const folder = statSync(join(root, base, path)).isDirectory() ? path : posix.dirname(path);
  if (folder === '.' || folder === 'src')
    return { source: posix.join(base, path), files: readFiles(root, base, [path], report) };
  const files = Object.entries(readFolder(root, posix.join(base, folder), report));
  const placed = files.map(([inner, bytes]) => [`${folder}/${inner}`, bytes]);
  return { source: `${posix.join(base, folder)}/`, files: Object.fromEntries(placed) };
}
