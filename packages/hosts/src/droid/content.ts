import { cannotBarTools, markdownFile, placeAgent, plainSkill, unexpanded } from '../common/content.ts';
import { claudeLikeServer } from '../common/servers.ts';
import { isMcpName, toolsOfKind } from '../common/tools.ts';
import type { ContentWriter } from '../content.ts';
import { rootPlaceholder, runFile } from './root.ts';
import { droidTools } from './tools.ts';

const skillFields = ['user-invocable', 'disable-model-invocation'];
const agentFields = ['name', 'description', 'tools', 'reasoningEffort', 'mcpServers'];
const unclassifiedTools = ['FetchUrl', 'WebSearch', 'Skill', 'TodoWrite'];

function namesOf(tool: string): string[] {
  // A subagent cannot start another, and Droid refuses an agent that lists a tool which it cannot have.
  if (tool === 'agent' || tool === 'Task') return [];
  const isOwn =
    Object.hasOwn(droidTools.tools, tool) || unclassifiedTools.includes(tool) || isMcpName(droidTools, tool);
  return isOwn ? [tool] : toolsOfKind(droidTools, tool);
}

const toolNames = {
  Bash: ['Execute'],
  Write: ['Create'],
  MultiEdit: ['Edit'],
  WebFetch: ['FetchUrl'],
};

export const droidContent: ContentWriter = {
  toolNames,
  serverSyntax: { runFile, expands: ['headers'] },
  rootInText: () => ({ skill: rootPlaceholder, agent: rootPlaceholder }),

  skillFields,

  skill: (skill) => plainSkill(skill, skillFields),

  command(command) {
    // Its model never runs a command.
    const takes = ['description', 'argument-hint', 'disable-model-invocation'];
    const { files, leftOut } = markdownFile(`commands/${command.name}.md`, command, takes);
    return { as: `/${command.name}`, files, leftOut: [...leftOut, ...unexpanded(command.body)] };
  },

  agent(agent) {
    const { name, fields, body } = agent;
    if (fields.disallowedTools) return cannotBarTools;
    // It refuses an agent whose model it does not know.
    const takes = /^(inherit$|custom:)/.test(String(fields.model)) ? [...agentFields, 'model'] : agentFields;
    return placeAgent(
      agent,
      namesOf,
      (tools) => {
        const { files, leftOut } = markdownFile(
          `droids/${name}.md`,
          { fields: { name, ...fields, tools }, body },
          takes,
        );
        return { as: name, files, leftOut: [...leftOut, ...unexpanded(body)] };
      },
      toolNames,
    );
  },

  server: claudeLikeServer,

  ignores: {
    prompts: 'It does not ask servers for prompts. A command works there.',
    resourceTemplates: 'It gives its model no resources.',
  },
};
