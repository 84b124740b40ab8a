import { stringify } from 'yaml';
import type { AgentPart, ContentWriter, MarkdownPart, Placement } from '../content.ts';

/** The fields of the Agent Skills standard. */
export const standardSkillFields = ['name', 'description', 'license', 'compatibility', 'metadata', 'allowed-tools'];

export const allArguments = /\$ARGUMENTS\b(?!\[)/g;

/** What Claude Code alone expands: an argument by position, a command to run first, and its own variables. */
const claudeSyntax = /\$ARGUMENTS\[\d+\]|\$\d\b|(?<=^|\s)!`[^`\n]+`|\$\{(CLAUDE_|user_config\.)\w+\}/gm;

/** In the text of a part whose path the model is told. The build adds a first line that explains it. */
export const thisFolder = '<this-folder>';

type Written = Required<Pick<Placement, 'files' | 'leftOut'>>;

/** A file of frontmatter and body, with the fields that the host `takes`. */
export function markdownFile(path: string, { fields, body }: Omit<MarkdownPart, 'name'>, takes: string[]): Written {
  const kept = Object.entries(fields).filter(([field]) => takes.includes(field));
  // Unfolded, for hosts that read a field line by line.
  const frontmatter = stringify(Object.fromEntries(kept), { lineWidth: 0 });
  return { files: { [path]: `---\n${frontmatter}---\n${body}` }, leftOut: otherFields(fields, takes) };
}

export function skillFile({ name, fields, body }: MarkdownPart, extraFields: string[] = []): Written {
  const takes = [...standardSkillFields, ...extraFields];
  return markdownFile(`skills/${name}/SKILL.md`, { fields: { name, ...fields }, body }, takes);
}

/** A skill for a host that expands nothing in its text. */
export function plainSkill(skill: MarkdownPart, extraFields: string[]): Written & Placement {
  const { files, leftOut } = skillFile(skill, extraFields);
  return { as: skill.name, files, leftOut: [...leftOut, ...unexpanded(skill.body, allArguments)] };
}

/** A skill for a host that knows only the standard. */
export function standardSkill(skill: MarkdownPart): Written & Placement {
  return plainSkill(skill, []);
}

/** A command's text for a host that fills in no arguments. The model gets them with the person's prompt. */
export function pointToArguments(body: string, calledAs: string): string {
  return body.replace(allArguments, () => `[what the user wrote after ${calledAs}]`);
}

/** An agent with `disallowedTools`, on a host that can bar no tool. */
export const cannotBarTools: Placement = { leftOut: ['It cannot keep to "disallowedTools". List "tools" instead.'] };

/** For a host that takes standard skills, and no other part. Spread it, and replace what the host does take. */
export const skillsOnly: ContentWriter = {
  skill: standardSkill,
  command: () => ({ leftOut: ['The format has no commands.'] }),
  agent: () => ({ leftOut: ['The format has no agents.'] }),
  server: () => ({ leftOut: 'The format has no place for the servers of others.' }),
};

export function otherFields(fields: object, takes: string[]): string[] {
  return Object.keys(fields)
    .filter((field) => !takes.includes(field))
    .map((field) => `The field "${field}" is left out.`);
}

export function unexpanded(body: string, ...more: RegExp[]): string[] {
  const found = new Set([claudeSyntax, ...more].flatMap((pattern) => body.match(pattern) ?? []));
  return found.size > 0 ? [`The model gets ${[...found].join(', ')} as written.`] : [];
}

/**
 * Writes an agent with the host's names for its tools. A limit is never dropped, because the agent would gain tools.
 * `toolNames` has the host's names for those of Claude Code.
 */
export function placeAgent(
  { tools }: AgentPart,
  ownNamesOf: (tool: string) => string[],
  write: (tools: string[] | undefined) => Placement,
  toolNames: Record<string, string[]> = {},
): Placement {
  const namesOf = (tool: string): string[] => (Object.hasOwn(toolNames, tool) ? toolNames[tool]! : ownNamesOf(tool));
  const names = tools && [...new Set(tools.flatMap(namesOf))];
  if (names?.length === 0) return { leftOut: ['It has none of the tools of this host. List kinds, such as "read".'] };
  const { leftOut = [], ...placement } = write(names);
  const missing = tools?.filter((tool) => namesOf(tool).length === 0) ?? [];
  return { ...placement, leftOut: [...leftOut, ...missing.map((tool) => `The tool "${tool}" is left out.`)] };
}

/** The entries of a field that lists tools, as YAML or on one line. An entry may have a rule in brackets. */
export function toolEntries(field: unknown): string[] {
  return [field ?? []].flat().flatMap((line) => String(line).match(/[^\s,(]+(\((?:[^()]|\([^()]*\))*\))?/g) ?? []);
}
