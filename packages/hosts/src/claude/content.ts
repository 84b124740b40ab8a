import { markdownFile, placeAgent, skillFile } from '../common/content.ts';
import { claudeLikeServer } from '../common/servers.ts';
import { toolsOfKind } from '../common/tools.ts';
import type { ContentWriter } from '../content.ts';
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

/** It ignores `hooks`, `mcpServers` and `permissionMode` in a plugin's agent. */
const agentFields =
  'name description tools disallowedTools model effort maxTurns skills memory background isolation color'.split(' ');

/** One entry of a list of tools, with its rule if it has one. */
const toolEntry = /[^\s,(]+(\([^)]*\))?/g;

/** Its own tools start with a capital, and may have a rule in brackets. */
function namesOf(tool: string): string[] {
  return /^([A-Z]|mcp__)/.test(tool) ? [tool] : toolsOfKind(claudeTools, tool);
}

export const claudeContent: ContentWriter = {
  skillFields: claudeSkillFields,
  skill: (skill, plugin) => ({ as: `${plugin}:${skill.name}`, ...skillFile(skill, claudeSkillFields) }),

  command: (command, plugin) => ({
    as: `/${plugin}:${command.name}`,
    ...markdownFile(`commands/${command.name}.md`, command, ['description', 'allowed-tools', ...claudeSkillFields]),
  }),

  agent(agent, plugin) {
    const { name, body } = agent;
    const barred = String(agent.fields.disallowedTools ?? '').match(toolEntry) ?? [];
    const unknown = barred.find((tool) => namesOf(tool).length === 0);
    if (unknown) return { leftOut: [`It cannot keep to "disallowedTools", because it has no tool "${unknown}".`] };
    const takes = agentFields.filter((field) => field !== 'model' || !String(agent.fields.model).startsWith('gemini'));
    return placeAgent(agent, namesOf, (tools) => {
      const limits = { tools: tools?.join(', '), disallowedTools: barred.flatMap(namesOf).join(', ') || undefined };
      const fields = { name, ...agent.fields, ...limits };
      return { as: `${plugin}:${name}`, ...markdownFile(`agents/${name}.md`, { fields, body }, takes) };
    });
  },

  server: claudeLikeServer,

  refusesField: ({ key, isInput }) =>
    isInput && !/^[\w.-]{1,64}$/.test(key)
      ? `drops a tool with a field "${key}": a name has 1 to 64 ASCII letters, digits, "_", "." and "-".`
      : undefined,
};
