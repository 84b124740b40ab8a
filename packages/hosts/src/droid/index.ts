import { defineHost } from '../host.ts';
import { droidTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { askDroid } from './headless.ts';
import { droidInstaller } from './install.ts';
import { droidPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { droidSimulator } from './simulator.ts';
import { droidTools } from './tools.ts';

export const droid = defineHost({
  name: 'droid',
  title: 'Droid',
  ...runtime,
  ask: askDroid,
  transcript: droidTranscript,
  runtime: '@agent-bundle/hosts/droid/runtime',
  tools: droidTools,
  plugin: droidPlugin,
  simulator: droidSimulator,
  installer: droidInstaller,
  driver,
});
