import {
  cannotBarTools,
  markdownFile,
  placeAgent,
  plainSkill,
  pointToArguments,
  thisFolder,
  unexpanded,
} from '../common/content.ts';
import { bearerHeaders } from '../common/servers.ts';
import { toolsOfKind } from '../common/tools.ts';
import type { ContentWriter } from '../content.ts';
import { copilotTools } from './tools.ts';

const skillFields = ['argument-hint', 'disable-model-invocation', 'user-invocable'];
const agentFields = ['name', 'description', 'tools', 'disable-model-invocation', 'user-invocable'];
const unclassifiedTools = ['lsp', 'skill', 'sql', 'web_fetch', 'web_search'];

/** An MCP tool is `server-tool` or `server/tool`, and `server/*` is all of a server's. */
function namesOf(tool: string): string[] {
  const isMcp = !tool.startsWith('mcp_') && /^[\w-]+[-/]([\w-]+|\*)$/.test(tool);
  const isOwn = isMcp || Object.hasOwn(copilotTools.tools, tool) || unclassifiedTools.includes(tool);
  return isOwn ? [tool] : toolsOfKind(copilotTools, tool);
}

const toolNames = {
  Bash: ['bash', 'powershell'],
  Read: ['view'],
  Grep: ['grep', 'rg'],
  Glob: ['glob'],
  Write: ['create'],
  Edit: ['edit', 'apply_patch'],
  MultiEdit: ['edit', 'apply_patch'],
  Agent: ['task'],
  Task: ['task'],
  WebFetch: ['web_fetch'],
  WebSearch: ['web_search'],
  Skill: ['skill'],
  LSP: ['lsp'],
};

export const copilotContent: ContentWriter = {
  toolNames,
  serverSyntax: { root: '${PLUGIN_ROOT}', expands: ['headers'], sse: true },
  rootInText: () => ({ command: `${thisFolder}/..` }),

  skillFields,

  skill: (skill) => plainSkill(skill, skillFields),

  // A command is a skill to Copilot CLI.
  command({ name, fields, body: written }) {
    const body = pointToArguments(written, `/${name}`);
    const takes = ['description', 'allowed-tools', ...skillFields];
    const { files, leftOut } = markdownFile(`commands/${name}.md`, { fields, body }, takes);
    return { as: `/${name}`, files, leftOut: [...leftOut, ...unexpanded(body)] };
  },

  agent(agent, plugin) {
    const { name, fields, body } = agent;
    if (fields.disallowedTools) return cannotBarTools;
    return placeAgent(
      agent,
      namesOf,
      (tools) => {
        const part = { fields: { name, ...fields, tools }, body };
        const { files, leftOut } = markdownFile(`agents/${name}.agent.md`, part, agentFields);
        return { as: `${plugin}:${name}`, files, leftOut: [...leftOut, ...unexpanded(body)] };
      },
      toolNames,
    );
  },

  server: (server) => ({
    entry:
      'url' in server
        ? {
            type: server.type ?? 'http',
            url: server.url,
            headers: bearerHeaders(server.headers, server.bearerTokenEnv),
          }
        : // It inherits the user's environment.
          { command: server.command, args: server.args ?? [], env: server.env },
  }),

  ignores: {
    prompts: 'It does not ask servers for prompts. A command works there.',
    resourceTemplates: 'It does not ask servers for resources.',
  },
};
