import { cannotBarTools, otherFields, placeAgent, standardSkill, unexpanded } from '../common/content.ts';
import { moduleRoot } from '../common/module.ts';
import { jsonFile } from '../common/plugin.ts';
import { isMcpName, toolsOfKind } from '../common/tools.ts';
import type { ContentWriter, Files, MarkdownPart } from '../content.ts';
import { type Part, partsFolder } from './module/parts.ts';
import { opencodeTools } from './tools.ts';

const unclassifiedTools = ['webfetch', 'websearch', 'skill', 'todowrite', 'question', 'lsp', 'execute'];

function namesOf(tool: string): string[] {
  // Kinds come first, because "shell", "read" and "edit" are also the names of tools.
  const ofKind = toolsOfKind(opencodeTools, tool);
  if (ofKind.length > 0) return ofKind;
  const isOwn = Object.hasOwn(opencodeTools.tools, tool) || unclassifiedTools.includes(tool);
  const isServers = tool === 'mcp' || (isMcpName(opencodeTools, tool) && !tool.startsWith('mcp_'));
  return isOwn || isServers ? [tool] : [];
}

function partFile(kind: Part['kind'], { name, fields, body }: MarkdownPart, tools?: string[]): Files {
  const part: Part = { kind, name, description: fields.description, body, tools };
  return { [`${partsFolder}/${kind}/${name}.json`]: jsonFile(part) };
}

const toolNames = {
  Bash: ['bash', 'shell'],
  Read: ['read'],
  Grep: ['grep'],
  Glob: ['glob'],
  Write: ['write'],
  Edit: ['edit', 'apply_patch', 'patch'],
  MultiEdit: ['edit', 'apply_patch', 'patch'],
  Agent: ['task', 'subagent'],
  Task: ['task', 'subagent'],
  WebFetch: ['webfetch'],
  WebSearch: ['websearch'],
  Skill: ['skill'],
  TodoWrite: ['todowrite'],
  AskUserQuestion: ['question'],
  LSP: ['lsp'],
};

export const opencodeContent: ContentWriter = {
  toolNames,
  serverSyntax: { root: moduleRoot, expands: ['headers'], sse: true },
  rootInText: () => ({ command: moduleRoot, agent: moduleRoot }),

  // Version 1 reads the folder, and version 2 is given the text.
  skill(skill) {
    const standard = standardSkill(skill);
    return { ...standard, files: { ...standard.files, ...partFile('skill', skill) } };
  },

  command: (command) => ({
    as: `/${command.name}`,
    files: partFile('command', command),
    // Its model never runs a command.
    leftOut: [...otherFields(command.fields, ['description', 'disable-model-invocation']), ...unexpanded(command.body)],
  }),

  agent(agent) {
    if (agent.fields.disallowedTools) return cannotBarTools;
    return placeAgent(
      agent,
      namesOf,
      (tools) => ({
        as: agent.name,
        files: partFile('agent', agent, tools),
        leftOut: [...otherFields(agent.fields, ['description', 'tools']), ...unexpanded(agent.body)],
      }),
      toolNames,
    );
  },

  // The module words it for each version. A server inherits all of OpenCode's variables.
  server: (server) => ({ entry: server }),
};
