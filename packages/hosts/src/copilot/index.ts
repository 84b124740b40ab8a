import { defineHost } from '../host.ts';
import { copilotTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { copilotInstaller } from './install.ts';
import { copilotPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { copilotSimulator } from './simulator.ts';
import { copilotTools } from './tools.ts';

export const copilot = defineHost({
  name: 'copilot',
  title: 'Copilot CLI',
  ...runtime,
  transcript: copilotTranscript,
  runtime: '@agent-bundle/hosts/copilot/runtime',
  tools: copilotTools,
  plugin: copilotPlugin,
  simulator: copilotSimulator,
  installer: copilotInstaller,
  driver,
});
