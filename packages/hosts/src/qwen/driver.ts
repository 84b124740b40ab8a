import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { chatModel, chatUrl } from '../common/chat-model.ts';
import type { HostCli, ModelProtocol, ModelRequest } from '../driver.ts';
import { toCall } from './simulator.ts';

const settings = {
  security: { auth: { selectedType: 'openai' } },
  model: { skipLoopDetection: true, generationConfig: { contextWindowSize: 1_100_000 } },
  // These would send requests of their own.
  memory: { enableManagedAutoMemory: false, enableManagedAutoDream: false, enableAutoSkill: false },
  // A package manager may leave its own ripgrep without the right to run.
  tools: { useBuiltinRipgrep: false },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false },
};

export const cli: HostCli = {
  package: '@qwen-code/qwen-code',
  // Its `bin` only starts this in a second process.
  entry: 'cli.js',
  node: '22',
  needs: ['rg'],
  settings: () => ({ '.qwen/settings.json': JSON.stringify(settings) }),
  env: (modelUrl, key) => ({
    OPENAI_BASE_URL: chatUrl(modelUrl, 'qwen'),
    OPENAI_API_KEY: key,
    OPENAI_MODEL: 'scripted',
    QWEN_CODE_NO_RELAUNCH: 'true',
    QWEN_CODE_SUPPRESS_YOLO_WARNING: '1',
  }),
  session: ({ prompt, permissions, resume }) => [
    `--approval-mode=${permissions === 'allow' ? 'yolo' : 'default'}`,
    ...(resume ? ['--continue'] : []),
    `--prompt=${prompt}`,
  ],
  shown: (stdout, stderr) => stderr + stdout,
};

function isSummary({ texts }: Pick<ModelRequest, 'texts'>): boolean {
  return texts.at(-1)?.includes('<state_snapshot>') ?? false;
}

const chat = chatModel('qwen', {
  isSummary,

  *use(step, { cwd }) {
    const place = { cwd, plugin: '' };
    // It changes only a file that it has read.
    const changed = 'edit' in step ? step.edit : 'write' in step ? step.write : undefined;
    if (changed && existsSync(resolve(cwd, changed))) yield [toCall({ read: changed }, place)];
    return yield [toCall(step, place)];
  },

  *delegate(subagents) {
    return yield subagents.map(({ prompt, worktree, type = 'general-purpose' }) => ({
      name: 'agent',
      input: {
        description: 'Scripted task',
        prompt,
        subagent_type: type,
        run_in_background: false,
        ...(worktree && { isolation: 'worktree' }),
      },
    }));
  },
});

/** How a subagent is told of its worktree. */
const worktreeNotice =
  /isolated git worktree at (.+?)\. The parent agent|Your working directory is (.+?), a git worktree/;

export const model: ModelProtocol = {
  ...chat,

  read(body, headers) {
    const request = chat.read(body, headers);
    const [, made, given] = worktreeNotice.exec(request.texts.join('\n')) ?? [];
    return { ...request, cwd: made ?? given };
  },

  write(reply, url, request, body) {
    // It takes a history's summary only inside this element.
    const isWrapped = isSummary(request) && 'say' in reply;
    return chat.write(isWrapped ? { say: `<state_snapshot>${reply.say}</state_snapshot>` } : reply, url, request, body);
  },
};
