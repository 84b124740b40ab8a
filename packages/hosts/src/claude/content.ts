import { markdownFile, placeAgent, toolEntries } from '../common/content.ts';
import { claudeLikeServer } from '../common/servers.ts';
import { toolsOfKind } from '../common/tools.ts';
import type { ContentWriter, Files, MarkdownPart } from '../content.ts';
import { claudeTools } from './tools.ts';

/** What Claude Code reads in a skill or a command, beyond the Agent Skills standard. */
const claudeSkillFields = [
  'argument-hint',
  'arguments',
  'when_to_use',
  'disable-model-invocation',
  'user-invocable',
  'model',
  'effort',
  'context',
  'agent',
  'hooks',
  'paths',
  'shell',
];

const ignoredInAgents = ['hooks', 'mcpServers', 'permissionMode'];

/** Its own tools start with a capital, and may have a rule in brackets. */
function namesOf(tool: string): string[] {
  return /^([A-Z]|mcp__)/.test(tool) ? [tool] : toolsOfKind(claudeTools, tool);
}

/** A part in the place that its author gave it, with every field. */
function asWritten({ fields, body, original }: MarkdownPart, usualPath: string): Files {
  const path = original?.path ?? usualPath;
  if (original?.bytes) return { [path]: original.bytes };
  const given = Object.keys(fields).filter((field) => field !== 'description' || fields.description);
  return given.length > 0 ? markdownFile(path, { fields, body }, given).files : { [path]: body };
}

export const claudeContent: ContentWriter = {
  takesAsWritten: true,
  skillFields: claudeSkillFields,
  skill: (skill, plugin) => ({
    as: `${plugin}:${skill.name}`,
    files: asWritten(skill, `skills/${skill.name}/SKILL.md`),
  }),

  command: (command, plugin) => ({
    as: `/${plugin}:${command.name}`,
    files: asWritten(command, `commands/${command.name}.md`),
  }),

  agent(agent, plugin) {
    const { name, original } = agent;
    const [as, path] = [`${plugin}:${name}`, `agents/${name}.md`];
    const leftOut = ignoredInAgents.flatMap((field) =>
      field in agent.fields ? `It ignores the field "${field}" in a plugin's agent.` : [],
    );
    if (original?.bytes) return { as, files: asWritten(agent, path), leftOut };
    const barred = toolEntries(agent.fields.disallowedTools);
    const unknown = barred.find((tool) => namesOf(tool).length === 0);
    if (unknown) return { leftOut: [`It cannot keep to "disallowedTools", because it has no tool "${unknown}".`] };
    const isOthers = String(agent.fields.model).startsWith('gemini');
    if (isOthers) leftOut.push('The field "model" is left out.');
    return placeAgent(agent, namesOf, (tools) => {
      const limits = { tools: tools?.join(', '), disallowedTools: barred.flatMap(namesOf).join(', ') || undefined };
      const own = { name: name.slice(name.lastIndexOf(':') + 1) };
      const fields = { ...own, ...agent.fields, ...limits, ...(isOthers && { model: undefined }) };
      return { as, files: asWritten({ ...agent, fields }, path), leftOut };
    });
  },

  server: claudeLikeServer,

  refusesField: ({ key, isInput }) =>
    isInput && !/^[\w.-]{1,64}$/.test(key)
      ? `drops a tool with a field "${key}": a name has 1 to 64 ASCII letters, digits, "_", "." and "-".`
      : undefined,
};
