import { chatModel, chatUrl } from '../common/chat-model.ts';
import type { HostCli, ModelProtocol } from '../driver.ts';
import { toCall } from './calls.ts';
import { passedPrefix } from './provider.ts';

export const cli: HostCli = {
  package: '@github/copilot',
  entry: 'npm-loader.js',
  settings: () => ({}),
  env(modelUrl, key) {
    const provider = {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: chatUrl(modelUrl, 'copilot'),
      COPILOT_PROVIDER_API_KEY: key,
    };
    const passed = Object.entries(provider).map(([name, value]) => [passedPrefix + name, value]);
    return { ...provider, ...Object.fromEntries(passed), COPILOT_AUTO_UPDATE: 'false', COPILOT_MODEL: 'scripted' };
  },
  session: ({ prompt, permissions, resume }) => [
    ...(permissions === 'allow' ? ['--allow-all'] : []),
    ...(resume ? ['--continue'] : []),
    `--prompt=${prompt}`,
  ],
  // It prints the reason as a warning, and then the usual summary of a session.
  isRefusal: (shown) => /^! [^]*^Resume /m.test(shown),
  shown: (stdout, stderr) => stderr + stdout,
};

export const model: ModelProtocol = chatModel('copilot', {
  isSummary: ({ texts }) => Boolean(texts.at(-1)?.includes('The history is being compacted')),

  *use(step, { cwd, tools }) {
    return yield [toCall(step, cwd, tools)];
  },

  *delegate(subagents) {
    if (subagents.some(({ worktree }) => worktree)) {
      throw new Error('Copilot CLI cannot give a subagent its own worktree.');
    }
    return yield subagents.map(({ prompt, type = 'general-purpose' }, index) => ({
      name: 'task',
      input: { agent_type: type, name: `task-${index}`, description: 'A scripted task.', prompt, mode: 'sync' },
    }));
  },
});
