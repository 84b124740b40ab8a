import { markdownFile, plainSkill, unexpanded } from '../common/content.ts';
import { bearerHeaders } from '../common/servers.ts';
import { placeAgentTemplate, placeCommandTemplate } from '../common/templates.ts';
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

const toolNames = {
  Bash: ['run_shell_command'],
  Read: ['read_file'],
  Grep: ['grep_search'],
  Glob: ['glob'],
  LS: ['list_directory'],
  Write: ['write_file'],
  Edit: ['edit'],
  MultiEdit: ['edit'],
  NotebookEdit: ['notebook_edit'],
  Agent: ['agent'],
  Task: ['agent'],
  WebFetch: ['web_fetch'],
  WebSearch: ['web_search'],
  Skill: ['skill'],
  TodoWrite: ['todo_write'],
};

export const qwenContent: ContentWriter = {
  toolNames,
  serverSyntax: { root: '${extensionPath}', expands: ['url', 'headers'], sse: true },
  // It fills nothing in their text, so they name the folder to which it installs.
  rootInText: (plugin) => ({ command: `$HOME/.qwen/extensions/${plugin}`, agent: `$HOME/.qwen/extensions/${plugin}` }),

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

  agent: (agent) => placeAgentTemplate(agent, { fields: agentFields, namesOf, toolNames }),

  server: (server) => ({
    entry:
      'url' in server
        ? {
            [server.type === 'sse' ? 'url' : 'httpUrl']: server.url,
            headers: bearerHeaders(server.headers, server.bearerTokenEnv),
          }
        : // It inherits the user's whole environment.
          { command: server.command, args: server.args, env: server.env },
  }),
};
