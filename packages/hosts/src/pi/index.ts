import { defineHost } from '../host.ts';
import { piTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { piInstaller } from './install.ts';
import { piPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { piSimulator } from './simulator.ts';
import { piTools } from './tools.ts';

export const pi = defineHost({
  name: 'pi',
  title: 'Pi',
  ...runtime,
  transcript: piTranscript,
  runtime: '@agent-bundle/hosts/pi/runtime',
  module: '@agent-bundle/hosts/pi/module',
  tools: piTools,
  plugin: piPlugin,
  simulator: piSimulator,
  installer: piInstaller,
  driver,
});
