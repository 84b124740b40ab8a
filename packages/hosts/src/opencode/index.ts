import { defineHost, type Host } from '../host.ts';
import { opencodeTranscript } from './conversation.ts';
import { opencodeDriver } from './driver.ts';
import { opencodeInstaller } from './install.ts';
import { opencodePlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { opencodeSimulator } from './simulator.ts';
import { opencodeTools } from './tools.ts';

/** One artifact serves both versions. The test kit runs version 1 for this value, and for its name. */
export const opencode = defineHost({
  name: 'opencode',
  title: 'OpenCode',
  ...runtime,
  transcript: opencodeTranscript,
  runtime: '@agent-bundle/hosts/opencode/runtime',
  module: '@agent-bundle/hosts/opencode/module',
  tools: opencodeTools,
  plugin: opencodePlugin,
  simulator: opencodeSimulator,
  installer: opencodeInstaller,
  driver: opencodeDriver(1),
});

/** The same host, for which the test kit runs version 2. */
export const opencode2: Host = { ...opencode, driver: opencodeDriver(2) };
