import { defineHost } from '../host.ts';
import { codexTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { codexInstaller } from './install.ts';
import { codexPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { codexSimulator } from './simulator.ts';
import { codexTools } from './tools.ts';

export const codex = defineHost({
  name: 'codex',
  title: 'Codex',
  ...runtime,
  transcript: codexTranscript,
  runtime: '@agent-bundle/hosts/codex/runtime',
  tools: codexTools,
  plugin: codexPlugin,
  simulator: codexSimulator,
  installer: codexInstaller,
  driver,
});
