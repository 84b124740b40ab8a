import { stringify } from 'smol-toml';
import { otherFields, standardSkill, unexpanded } from '../common/content.ts';
import { bearerHeaders } from '../common/servers.ts';
import { placeAgentTemplate, placeCommandTemplate } from '../common/templates.ts';
import { toolsOfKind } from '../common/tools.ts';
import type { ContentWriter } from '../content.ts';
import { geminiCapabilities } from './capabilities.ts';
import { geminiTools } from './tools.ts';

const root = '${extensionPath}';

/** Any other field, or a tool that it does not know, makes Gemini CLI refuse the agent. */
const agentFields = ['name', 'description', 'display_name', 'tools', 'temperature', 'max_turns', 'timeout_mins'];
const unclassifiedTools = ['web_fetch', 'google_web_search', 'activate_skill', 'write_todos'];

function namesOf(tool: string): string[] {
  if (tool === 'mcp') return ['mcp_*'];
  const isOwn = Object.hasOwn(geminiTools.tools, tool) || unclassifiedTools.includes(tool) || /^mcp_[^_]+_./.test(tool);
  return isOwn ? [tool] : toolsOfKind(geminiTools, tool);
}

const toolNames = {
  Bash: ['run_shell_command'],
  Read: ['read_file', 'read_many_files'],
  Grep: ['grep_search'],
  Glob: ['glob'],
  LS: ['list_directory'],
  Write: ['write_file'],
  Edit: ['replace'],
  MultiEdit: ['replace'],
  WebFetch: ['web_fetch'],
  WebSearch: ['google_web_search'],
  Skill: ['activate_skill'],
  TodoWrite: ['write_todos'],
};

export const geminiContent: ContentWriter = {
  toolNames,
  serverSyntax: { root, expands: ['url', 'headers'], takesDefaults: true, sse: true },
  // It fills nothing in a command, so that names the folder to which it installs.
  rootInText: (plugin) => ({ skill: root, agent: root, command: `$HOME/.gemini/extensions/${plugin}` }),

  skill: standardSkill,

  command: ({ name, fields, body }) =>
    placeCommandTemplate(body, (prompt) => ({
      as: `/${name}`,
      files: { [`commands/${name}.toml`]: stringify({ description: fields.description, prompt }) },
      // Its model never runs a command.
      leftOut: [...otherFields(fields, ['description', 'disable-model-invocation']), ...unexpanded(body)],
    })),

  agent(agent) {
    const fields = String(agent.fields.model).startsWith('gemini') ? [...agentFields, 'model'] : agentFields;
    return placeAgentTemplate(agent, { fields, namesOf, toolNames, filled: root });
  },

  server(server) {
    if ('url' in server) {
      const place = server.type === 'sse' ? { url: server.url, type: 'sse' } : { httpUrl: server.url };
      return { entry: { ...place, headers: bearerHeaders(server.headers, server.bearerTokenEnv) } };
    }
    const passed = server.passEnv?.map((name) => [name, `\${${name}}`]) ?? [];
    const env = { ...server.env, ...Object.fromEntries(passed) };
    return { entry: { command: server.command, args: server.args, env } };
  },

  ignores: { resourceTemplates: 'It reads only resources with a fixed URI.' },

  refusesField({ key, type, isInput }) {
    if (key === 'constructor') return 'drops every tool of a server that has a field "constructor".';
    const isTaken = isInput && type !== 'boolean' && geminiCapabilities.mcp.limits.addedArguments!.includes(key);
    return isTaken ? `replaces the field "${key}" with a boolean of its own.` : undefined;
  },
};
