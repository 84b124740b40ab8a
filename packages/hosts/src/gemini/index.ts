import { defineHost } from '../host.ts';
import { geminiTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { geminiInstaller } from './install.ts';
import { geminiPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { geminiSimulator } from './simulator.ts';
import { geminiTools } from './tools.ts';

export const gemini = defineHost({
  name: 'gemini',
  title: 'Gemini CLI',
  ...runtime,
  transcript: geminiTranscript,
  runtime: '@agent-bundle/hosts/gemini/runtime',
  tools: geminiTools,
  plugin: geminiPlugin,
  simulator: geminiSimulator,
  installer: geminiInstaller,
  driver,
});
