import { chatModel, chatUrl } from '../common/chat-model.ts';
import type { HostCli, ModelProtocol } from '../driver.ts';
import { toCall } from './simulator.ts';

const modelId = 'custom:scripted';

export const cli: HostCli = {
  package: `@factory/cli-${process.platform}-${process.arch}`,
  entry: 'bin/droid',
  settings(modelUrl) {
    const endpoint = { provider: 'generic-chat-completion-api', baseUrl: chatUrl(modelUrl, 'droid') };
    const model = { id: modelId, model: 'scripted', ...endpoint, apiKey: '${SCRIPTED_DROID_KEY}' };
    // An install writes the key itself into settings.json, over which this file wins.
    return { '.factory/settings.local.json': JSON.stringify({ customModels: [model] }) };
  },
  env: (_modelUrl, key) => ({
    SCRIPTED_DROID_KEY: key,
    FACTORY_AIRGAP_ENABLED: 'true',
    FACTORY_DISABLE_KEYRING: 'true',
  }),
  session({ prompt, permissions, resume }) {
    if (resume) throw new Error("Droid resumes a session only through Factory's service, which no test reaches.");
    return ['exec', `--model=${modelId}`, ...(permissions === 'allow' ? ['--auto=high'] : []), '--', prompt];
  },
  shown: (stdout, stderr) => `${stdout}\n${stderr}`,
};

export const model: ModelProtocol = chatModel('droid', {
  *use(step, { cwd }) {
    return yield [toCall(step, { cwd, plugin: '' })];
  },
  *delegate(subagents) {
    return yield subagents.map(({ prompt, type = 'worker' }) => ({
      name: 'Task',
      input: { subagent_type: type, description: 'Scripted task', prompt, await: true },
    }));
  },
});
