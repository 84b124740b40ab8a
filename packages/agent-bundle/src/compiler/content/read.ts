import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files, Host } from '@agent-bundle/hosts';
import { globSync } from 'tinyglobby';
import type { Report } from '../diagnostics.ts';
import { looksLikePart } from '../lookalikes.ts';
import type { Project } from '../project.ts';
import { listSources } from '../source-tree.ts';
import { readFolder } from './files.ts';
import { asStoredIn } from './line-ends.ts';
import { type Reading, readPart, type WrittenPart } from './markdown-part.ts';
import { readSkills, type Skill } from './skills.ts';

/** The parts of a project that a host reads for itself, with no code of ours running. */
export interface Content {
  skills: Skill[];
  commands: WrittenPart[];
  agents: WrittenPart[];
  /** By their path in the plugin. */
  assets: Files;
}

export async function readContent({ root, verbatim }: Project, report: Report, hosts: Host[]): Promise<Content> {
  const hostFields = hosts.flatMap(({ plugin }) => plugin.content.skillFields ?? []);
  const reading = { root, verbatim, hostFields, report };
  const skills = await readSkills(reading);
  const [commands, agents] = [readParts('command', reading), readParts('agent', reading)];
  warnOfTwins([...skills, ...commands], report);
  warnOfTwins(agents, report);
  const assets = Object.entries(readFolder(root, 'assets', report)).map(([path, bytes]) => [`assets/${path}`, bytes]);
  return { skills, commands, agents, assets: Object.fromEntries(assets) };
}

function warnOfTwins(parts: WrittenPart[], report: Report): void {
  const owners = new Map<string, string>();
  for (const { name, file } of parts) {
    const cause = `${owners.get(name)} is also called "${name}", so Claude Code offers only one of them.`;
    if (owners.has(name)) report('part-doubtful', { file, cause, fix: 'Rename one of them.' });
    else owners.set(name, file);
  }
}

function readParts(kind: 'command' | 'agent', reading: Reading): WrittenPart[] {
  const { root, verbatim, report } = reading;
  const folder = `src/${kind}s`;
  const files = verbatim
    ? globSync(`${folder}/**`, { cwd: root, dot: true }).sort()
    : listSources(root, folder).flatMap(({ file, fault }) => (fault || /\/readme\.md$/i.test(file) ? [] : file));
  const asStored = asStoredIn(join(root, folder));
  return files.flatMap((file) => {
    if (verbatim ? /\.md$/i.test(file) : file.endsWith('.md') && !file.includes('/.'))
      return readPart(kind, file, asStored(join(root, file), readFileSync(join(root, file))), reading);
    // Code may share a folder that has so common a name.
    if (file !== folder && !/\.[cm]?[jt]sx?$/.test(file) && (/\.toml$/i.test(file) || looksLikePart(root, file))) {
      const cause = `Each ${kind} is one file, ${folder}/<name>.md.`;
      report('misplaced-file', { file, cause, fix: 'If this is not one, start its name with "_".' });
    }
    return [];
  });
}
