import { chatModel, chatUrl } from '../common/chat-model.ts';
import type { HostDriver, ModelProtocol, ModelRequest } from '../driver.ts';
import { toCall } from './calls.ts';
import type { Version } from './version.ts';

const keyVariable = 'SCRIPTED_MODEL_KEY';
/** The agent of a session in which the permission flow is on. `--auto` would also approve what a guard asks about. */
const askingAgent = 'asking';

/** Version 2 refuses a summary that has none of its template's headings. */
const summaryHeading = '## Objective';

const packages = { 1: ['opencode-ai', 'opencode'], 2: ['@opencode/cli', '@opencode/cli'] };

function configOf(baseURL: string): object {
  const model = { limit: { context: 200_000, output: 8000 } };
  const options = { baseURL, apiKey: `{env:${keyVariable}}` };
  return {
    model: 'scripted/scripted',
    // OpenCode gives the second a patch tool, because of its name.
    provider: { scripted: { npm: '@ai-sdk/openai-compatible', options, models: { scripted: model, 'gpt-5': model } } },
    permission: { external_directory: 'allow', doom_loop: 'allow', read: 'allow' },
    agent: { [askingAgent]: { mode: 'primary', permission: { edit: 'ask', bash: 'ask' } } },
    snapshot: false,
  };
}

/** It puts quotes around an argument that has a space. Version 1 runs a command by a flag, and version 2 has none. */
function promptArguments(prompt: string, version: Version): string[] {
  const [first = '', ...rest] = prompt.split(' ');
  if (version === 2) return ['--standalone', first, ...rest];
  return first.startsWith('/') ? [`--command=${first.slice(1)}`, ...rest] : [first, ...rest];
}

function hasTemplate({ texts }: Pick<ModelRequest, 'texts'>): boolean {
  return texts.at(-1)?.includes(`<template>\n${summaryHeading}`) === true;
}

function modelOf(protocol: string, version: Version): ModelProtocol {
  const model = chatModel(protocol, {
    // Version 2 offers its tools even when it asks for a summary.
    isSummary: hasTemplate,
    *use(step, agent) {
      return yield [toCall(step, version, agent)];
    },
    *delegate(subagents) {
      if (subagents.some(({ worktree }) => worktree)) throw new Error('OpenCode gives no subagent its own worktree.');
      const [tool, key] = version === 1 ? ['task', 'subagent_type'] : ['subagent', 'agent'];
      return yield subagents.map(({ prompt, type = 'general' }) => {
        return { name: tool, input: { [key]: type, prompt, description: 'A scripted task' } };
      });
    },
  });
  const read: ModelProtocol['read'] = (body, headers) => {
    const request = model.read(body, headers);
    // After a compaction, version 2 quotes the root's last calls to it, and so a subagent's task.
    const isQuoted = request.texts.some((text) => text.startsWith('<conversation-checkpoint>'));
    return request.from === 'subagent' && isQuoted ? { ...request, from: 'root' } : request;
  };
  const write: ModelProtocol['write'] = (reply, url, request, body) => {
    const isSummary = hasTemplate(request) && 'say' in reply;
    return model.write(isSummary ? { say: `${summaryHeading}\n${reply.say}` } : reply, url, request, body);
  };
  return { ...model, read, write };
}

export function opencodeDriver(version: Version): HostDriver {
  const [name = '', platformPrefix] = packages[version];
  const protocol = `opencode-${version}`;
  return {
    cli: {
      package: name,
      // The package's install script copies the program here, from the package for this platform.
      entry: 'bin/opencode.exe',
      platformEntry: `${platformPrefix}-${process.platform}-${process.arch}/bin/opencode`,
      needs: ['rg'],
      settings: (modelUrl) => ({
        '.config/opencode/opencode.json': JSON.stringify(configOf(chatUrl(modelUrl, protocol))),
        // Without these two it first tries to download its own package for plugins.
        '.config/opencode/node_modules/.keep': '',
        '.config/opencode/package-lock.json': '{"packages":{"":{"dependencies":{"@opencode-ai/plugin":"*"}}}}',
      }),
      env: (_url, key) => ({
        [keyVariable]: key,
        OPENCODE_DISABLE_MODELS_FETCH: '1',
        OPENCODE_DISABLE_AUTOUPDATE: '1',
      }),
      session: ({ prompt, permissions, resume }) => [
        'run',
        '--title=Scripted',
        ...(permissions === 'ask' ? [`--agent=${askingAgent}`] : []),
        ...(resume ? ['--continue'] : []),
        ...promptArguments(prompt, version),
      ],
      shown: (stdout, stderr) => stderr + stdout,
    },
    model: modelOf(protocol, version),
  };
}
