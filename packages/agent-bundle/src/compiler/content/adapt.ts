import { type AgentPart, type Files, type Host, type Placement, thisFolder, toolEntries } from '@agent-bundle/hosts';
import { nameKey, pluginFolders, relativeName } from '@agent-bundle/runtime/platform';
import type { WrittenPart } from './markdown-part.ts';
import type { Content } from './read.ts';
import { pluginRoot } from './root-paths.ts';
import type { Skill } from './skills.ts';
import { standardFields, standardNames } from './standard.ts';
import { agentTools, allowedTools } from './tool-names.ts';

/** Holds a command's or an agent's file that another part names, where the host's own has another place or form. */
const sourceFolder = 'source';

type Place = (part: WrittenPart | Skill, host: Host) => Placement;

/** Gives the function that puts a skill, command or agent of this content into a host's terms. */
export function contentPlacer({ skills, commands, agents }: Content, plugin: string): Place {
  // Some hosts make a skill of a command.
  const names = new Map([...standardNames<WrittenPart>([...skills, ...commands]), ...standardNames(agents)]);
  const folderOf = ({ original }: WrittenPart): string => original.path.replace(/SKILL\.md$/, '');
  const dataFolder = `$HOME/${relativeName('.', pluginFolders(plugin, '').data)}`;
  const renamed = skills.filter((skill) => folderOf(skill) !== `skills/${names.get(skill)}/`);

  /** Its text with each path as it is in other hosts' plugins, and the files that must be added for that. */
  function withMovedPaths({ body: written }: WrittenPart): { body: string; files: Files } {
    let body = written;
    const files: Files = {};
    const move = (from: string, to: string): string =>
      (body = body.replaceAll(`${pluginRoot}/${from}`, () => `${pluginRoot}/${to}`));
    if (!body.includes(pluginRoot)) return { body, files };
    for (const skill of renamed) move(folderOf(skill), `skills/${names.get(skill)}/`);
    for (const { original, body: text } of [...commands, ...agents]) {
      const [before, path] = [body, `${sourceFolder}/${original.path}`];
      if (move(original.path, path) !== before) files[path] = original.bytes ?? text;
    }
    return { body, files };
  }

  /** A renamed skill's files are also where scripts and servers expect them, unless that is the same folder on macOS. */
  function filesBeside(skill: Skill): Files {
    const [from, to] = [folderOf(skill), `skills/${names.get(skill)}/`];
    const moved = Object.entries(skill.files).map(([path, contents]) => [to + path.slice(from.length), contents]);
    return { ...(nameKey(from) !== nameKey(to) && skill.files), ...Object.fromEntries(moved) };
  }

  return (part, host) => {
    const writer = host.plugin.content;
    const tools = agentTools(part.fields.tools, host, plugin);
    if (writer.takesAsWritten) return placeAsWritten(part, tools, host, plugin);

    const name = names.get(part)!;
    const { fields, notes } = standardFields(part);
    if ('allowed-tools' in fields) fields['allowed-tools'] = allowedTools(fields['allowed-tools'], host, plugin);
    if (toolEntries(fields.disallowedTools).length === 0) delete fields.disallowedTools;
    if (part.kind === 'agent') delete fields.tools;
    const moved = withMovedPaths(part);
    const root = { skill: `${thisFolder}/../..`, ...writer.rootInText?.(plugin) }[part.kind];
    const body = spellFolders(
      moved.body.replaceAll('${CLAUDE_PLUGIN_DATA}', () => dataFolder),
      root,
      part.kind === 'skill' ? name : undefined,
    );
    const files = 'files' in part ? filesBeside(part) : {};
    const placed = writer[part.kind]({ name, fields, body, files, tools }, plugin);
    if (!placed.as) return { ...placed, files };
    const leftOut = [...notes, ...(placed.leftOut ?? [])];
    return { ...placed, files: { ...moved.files, ...files, ...placed.files }, leftOut };
  };
}

function placeAsWritten(part: WrittenPart | Skill, tools: AgentPart['tools'], host: Host, plugin: string): Placement {
  const files = 'files' in part ? part.files : {};
  // Kinds and other hosts' names must be put into its own.
  const limits = [...(tools ? toolEntries(part.fields.tools) : []), ...toolEntries(part.fields.disallowedTools)];
  const isChanged = part.kind === 'agent' && limits.some((tool) => toolIsForeign(tool, host, plugin));
  const original = isChanged ? { path: part.original.path } : part.original;
  const placed = host.plugin.content[part.kind]({ ...part, original, files, tools }, plugin);
  return { ...placed, files: { ...files, ...placed.files } };
}

function toolIsForeign(tool: string, host: Host, plugin: string): boolean {
  const isKind = Object.values(host.tools.tools).some(({ kind }) => kind === tool);
  return isKind || (tool !== '*' && agentTools(tool, host, plugin)![0] !== tool);
}

/** Puts `root` for Claude Code's variables. Without one they stay, and the host's writer lists them. */
function spellFolders(written: string, root: string | undefined, skill: string | undefined): string {
  if (!root) return written;
  const own = root.startsWith(thisFolder) ? thisFolder : `${root}/skills/${skill}`;
  const withRoot = written.replaceAll(pluginRoot, () => root);
  const body = skill ? withRoot.replaceAll('${CLAUDE_SKILL_DIR}', () => own) : withRoot;
  if (body === written || !root.startsWith(thisFolder)) return body;
  return `Below, ${thisFolder} stands for the absolute path of the folder that holds this file.\n\n${body}`;
}
