import { cannotBarTools, markdownFile, placeAgent, plainSkill, unexpanded } from '../common/content.ts';
import { bearerHeaders } from '../common/servers.ts';
import { placeCommandTemplate, refuseAgentTemplate } from '../common/templates.ts';
import { toolsOfKind } from '../common/tools.ts';
import type { ContentWriter } from '../content.ts';
import { qwenTools } from './tools.ts';

/** What Qwen Code reads in a skill or a command, beyond the Agent Skills standard. */
const skillFields = ['argument-hint', 'when_to_use', 'disable-model-invocation'];
const agentFields = ['name', 'description', 'tools', 'maxTurns', 'background', 'color'];
const unclassifiedTools = ['web_fetch', 'web_search', 'skill', 'todo_write'];

function namesOf(tool: string): string[] {
  const isOwn = Object.hasOwn(qwenTools.tools, tool) || unclassifiedTools.includes(tool) || /^mcp__.+__./.test(tool);
  // `edit` and `agent` are each a kind and one of its tools.
  const ofKind = toolsOfKind(qwenTools, tool);
  return ofKind.length === 0 && isOwn ? [tool] : ofKind;
}

export const qwenContent: ContentWriter = {
  skillFields,
  skill: (skill, plugin) => ({ ...plainSkill(skill, skillFields), as: `${plugin}:${skill.name}` }),

  command: ({ name, fields, body }) =>
    placeCommandTemplate(body, (template) => {
      const { files, leftOut } = markdownFile(`commands/${name}.md`, { fields, body: template }, [
        'description',
        ...skillFields,
      ]);
      return { as: `/${name}`, files, leftOut: [...leftOut, ...unexpanded(body)] };
    }),

  agent(agent) {
    const { name, fields, body } = agent;
    if (fields.disallowedTools) return cannotBarTools;
    const refusal = refuseAgentTemplate(body);
    if (refusal) return refusal;
    return placeAgent(agent, namesOf, (tools) => {
      const { files, leftOut } = markdownFile(
        `agents/${name}.md`,
        { fields: { name, ...fields, tools }, body },
        agentFields,
      );
      return { as: name, files, leftOut: [...leftOut, ...unexpanded(body)] };
    });
  },

  server: (server) => ({
    entry:
      'url' in server
        ? { httpUrl: server.url, headers: bearerHeaders(server.headers, server.bearerTokenEnv) }
        : // It inherits the user's whole environment.
          { command: server.command, args: server.args, env: server.env },
  }),
};
