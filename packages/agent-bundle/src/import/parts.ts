// Finds the skills, commands and agents that Claude Code would load, and gives each the place in `src` that keeps its name.
import { posix } from 'node:path';
import { type Files, fieldsOf, markdownFile, textOf } from '@agent-bundle/hosts';
import { decodeText, readDocument } from '../compiler/content/frontmatter.ts';
import { declared, filesUnder, type Original, pathOf } from './original.ts';

export interface Parts {
  /** By their path in the project. */
  files: Files;
  /** The paths of the original that need no other place. */
  placed: Set<string>;
}

type Kind = 'skills' | 'commands' | 'agents';

/** What a skill whose folder is the whole plugin has no need of. */
const otherParts = /^(\.claude-plugin|hooks|skills|commands|agents|output-styles)\/|^\.(mcp|lsp)\.json$|^\.git\w+$/;

/** As Claude Code names a skill. It also keeps a name such as `../x` from leading out of the project. */
const asFolderName = (name: string): string => name.replace(/[^\w-]/g, '-');

export function gatherParts(original: Original, folderName: string): Parts {
  const { manifest, entry, note } = original;
  const parts: Parts = { files: {}, placed: new Set() };
  const has = (path: string): boolean => original.files.has(path);

  function put(from: string, to: string, contents: Files[string] = original.files.get(from)!): boolean {
    const earlier = parts.files[`src/${to}`];
    if (earlier && earlier !== contents) {
      note(from, `It is no part of its own, because another is already ${to}.`);
      return false;
    }
    parts.files[`src/${to}`] = contents;
    if (from === to) parts.placed.add(from);
    return true;
  }

  /** Text and scripts may name the old path, so a part that moves also stays there, as a plain file. */
  function noteMove(from: string, to: string): void {
    if (from !== to && !/^(skills|commands|agents)\/[^/]*$/.test(from))
      note(
        from || '.',
        `It is now src/${to}. The copy in files/ is for what names the old path, and can go if nothing does.`,
      );
  }

  function addSkill(folder: string, name: string): void {
    const [main, to] = [posix.join(folder, 'SKILL.md'), `skills/${name}`];
    if (parts.placed.has(main) || !put(main, `${to}/SKILL.md`)) return;
    const inner = filesUnder(original, folder).filter((path) => folder || !otherParts.test(path));
    for (const path of inner) put(posix.join(folder, path), `${to}/${path}`);
    // In these places a host would load it a second time.
    if (!folder || main.startsWith('skills/')) parts.placed.add(main);
    noteMove(folder, to);
  }

  /** A folder that is itself a skill goes by the skill's `name`. */
  function addSkills(folder: string): boolean {
    const main = original.files.get(posix.join(folder, 'SKILL.md'));
    if (main) {
      const name = textOf(readDocument(decodeText(main)).fields.name) || posix.basename(folder) || folderName;
      addSkill(folder, asFolderName(name));
      return true;
    }
    const names = filesUnder(original, folder).flatMap((path) => /^([^/]+)\/SKILL\.md$/.exec(path)?.[1] ?? []);
    for (const name of names) addSkill(posix.join(folder, name), name);
    return names.length > 0;
  }

  function addFiles(kind: Kind, path: string): boolean {
    if (has(path)) {
      const to = `${kind}/${posix.basename(path)}`;
      if (!parts.placed.has(path) && put(path, to)) noteMove(path, to);
      if (path.startsWith(`${kind}/`)) parts.placed.add(path);
      return true;
    }
    const inner = filesUnder(original, path).filter((each) => /\.md$/i.test(each));
    // In a folder of commands, a SKILL.md is the only command of its own folder.
    const skills = kind === 'commands' ? inner.filter((each) => posix.basename(each) === 'SKILL.md') : [];
    for (const main of skills.filter((each) => each.split('/').length <= 2)) {
      const folder = pathOf(posix.join(path, posix.dirname(main)));
      addSkill(folder, posix.basename(folder) || asFolderName(folderName));
      if (folder.startsWith('commands/'))
        for (const each of filesUnder(original, folder)) parts.placed.add(`${folder}/${each}`);
    }
    const isInSkill = (each: string): boolean =>
      skills.some(
        (main) => each.startsWith(main.slice(0, -'SKILL.md'.length)) && (each !== main || main.split('/').length <= 2),
      );
    const own = inner.filter((each) => !isInSkill(each));
    for (const each of own) {
      const from = posix.join(path, each);
      if (put(from, `${kind}/${each}`) && from.startsWith(`${kind}/`)) parts.placed.add(from);
    }
    if (own.length > 0 && !path.startsWith(`${kind}/`)) noteMove(path, kind);
    return inner.length > 0;
  }

  /** A manifest may also list commands by name, each with a file or its text, and with fields that override the file's. */
  function addNamedCommands(commands: object): void {
    for (const [name, value] of Object.entries(commands)) {
      const { source, content, description, argumentHint, allowedTools, model } = fieldsOf(value);
      const bytes = typeof source === 'string' ? original.files.get(pathOf(source)) : Buffer.from(textOf(content));
      if (!bytes) {
        note('commands', `The manifest names ${source}, and the plugin has no such file.`);
        continue;
      }
      const { fields: own, body } = readDocument(decodeText(bytes));
      const given = Object.entries({
        description,
        'argument-hint': argumentHint,
        'allowed-tools': allowedTools,
        model,
      });
      const fields = { ...own, ...Object.fromEntries(given.filter(([, each]) => each !== undefined)) } as never;
      const to = `commands/${name.replace(/[\\/:]/g, '/').replace(/(^|\/)\.+(?=\/)/g, '')}.md`;
      const hasFields = given.some(([, each]) => each !== undefined);
      put(
        pathOf(textOf(source)),
        to,
        hasFields ? markdownFile(to, { fields, body }, Object.keys(fields)).files[to]! : bytes,
      );
    }
  }

  // The manifest's skills add to the usual folder, and its commands and agents take the place of theirs.
  const usesUsual: Record<Kind, boolean> = {
    skills: !(original.isMarketplaceRoot && entry.skills),
    commands: !manifest.commands,
    agents: !manifest.agents,
  };
  for (const kind of ['skills', 'commands', 'agents'] as const) {
    const add = (path: string): boolean => (kind === 'skills' ? addSkills(path) : addFiles(kind, path));
    if (usesUsual[kind]) add(kind);
    for (const each of declared(original, kind)) {
      if (typeof each !== 'string') addNamedCommands(fieldsOf(each));
      else if (!add(pathOf(each))) note(kind, `The manifest names ${each}, where there are no ${kind}.`);
    }
  }
  const hasSkills = filesUnder(original, 'skills').length > 0 || declared(original, 'skills').length > 0;
  if (!hasSkills && has('SKILL.md')) addSkills('');
  return parts;
}
