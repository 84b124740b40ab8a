import { defineHost } from '../host.ts';
import { cursorTranscript } from './conversation.ts';
import { refusedEvents } from './capabilities.ts';
import { cursorInstaller } from './install.ts';
import { cursorPlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { cursorSimulator } from './simulator.ts';
import { cursorTools } from './tools.ts';

export const cursor = defineHost({
  name: 'cursor',
  title: 'Cursor',
  neverRun: 'It needs an account, so this target follows its documentation alone.',
  ...runtime,
  transcript: cursorTranscript,
  runtime: '@agent-bundle/hosts/cursor/runtime',
  tools: cursorTools,
  plugin: cursorPlugin,
  simulator: cursorSimulator,
  installer: cursorInstaller,
  refusedEvents,
});
