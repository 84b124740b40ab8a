import { defineHost } from '../host.ts';
import { portablePlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { portableSimulator } from './simulator.ts';

export const portable = defineHost({
  name: 'portable',
  title: 'Agent Plugins',
  ...runtime,
  runtime: '@agent-bundle/hosts/portable/runtime',
  tools: { mcpPrefix: '', tools: {} },
  plugin: portablePlugin,
  simulator: portableSimulator,
});
