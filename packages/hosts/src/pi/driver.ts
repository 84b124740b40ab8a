import { chatModel, chatUrl } from '../common/chat-model.ts';
import type { HostCli, ModelProtocol } from '../driver.ts';
import { agentFolder } from './layout.ts';
import { toCall } from './simulator.ts';

const settings = {
  defaultProvider: 'scripted',
  defaultModel: 'scripted',
  defaultTools: ['+grep', '+find', '+ls', '+codemode'],
  // Otherwise a short session has nothing old enough to compact.
  compaction: { keepRecentTokens: 1 },
};

export const cli: HostCli = {
  package: '@earendil-works/pi-coding-agent',
  entry: 'dist/bundle/cli.js',
  node: '22.19.0',
  needs: ['rg', 'fd', 'fdfind'],
  settings(modelUrl) {
    const models = [{ id: 'scripted', contextWindow: 1_000_000 }];
    const scripted = {
      baseUrl: chatUrl(modelUrl, 'pi'),
      api: 'openai-completions',
      apiKey: '$PI_SCRIPTED_KEY',
      models,
    };
    return {
      [`${agentFolder}/models.json`]: JSON.stringify({ providers: { scripted } }),
      [`${agentFolder}/settings.json`]: JSON.stringify(settings),
    };
  },
  env: (_modelUrl, key) => ({ PI_SCRIPTED_KEY: key, PI_OFFLINE: '1' }),
  session: ({ prompt, resume }) => [...(resume ? ['--continue'] : []), '--print', '--', prompt],
  shown: (stdout, stderr) => stderr + stdout,
};

export const model: ModelProtocol = chatModel('pi', {
  *use(step) {
    return yield [toCall(step)];
  },
  delegate() {
    throw new Error('Pi has no subagents.');
  },
});
