import type { HostCli } from '../driver.ts';

const settings = {
  // With a fixed model, no request goes to the model router.
  model: { name: 'gemini-2.5-flash', disableLoopDetection: true },
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

export const geminiCli: HostCli = {
  package: '@google/gemini-cli',
  entry: 'bundle/gemini.js',
  settings: () => ({ '.gemini/settings.json': JSON.stringify(settings) }),
  env: (modelUrl, key) => ({
    GEMINI_API_KEY: key,
    GOOGLE_GEMINI_BASE_URL: modelUrl,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
    GEMINI_CLI_NO_RELAUNCH: 'true',
  }),
  session: ({ prompt, permissions, resume }) => [
    `--approval-mode=${permissions === 'allow' ? 'yolo' : 'default'}`,
    ...(resume ? ['--resume=latest'] : []),
    `--prompt=${prompt}`,
  ],
  shown: (stdout, stderr) => stderr + stdout,
};
