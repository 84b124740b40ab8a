import { defineHost } from '../host.ts';
import { qwenTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { qwenInstaller } from './install.ts';
import { qwenPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { qwenSimulator } from './simulator.ts';
import { qwenTools } from './tools.ts';

export const qwen = defineHost({
  name: 'qwen',
  title: 'Qwen Code',
  ...runtime,
  transcript: qwenTranscript,
  runtime: '@agent-bundle/hosts/qwen/runtime',
  tools: qwenTools,
  plugin: qwenPlugin,
  simulator: qwenSimulator,
  installer: qwenInstaller,
  driver,
});
