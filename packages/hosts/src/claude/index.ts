import { defineHost } from '../host.ts';
import { claudeTranscript } from './conversation.ts';
import * as driver from './driver.ts';
import { claudeInstaller } from './install.ts';
import { claudePlugin } from './plugin.ts';
import * as runtime from './runtime.ts';
import { claudeSimulator } from './simulator.ts';
import { claudeTools } from './tools.ts';

export const claude = defineHost({
  name: 'claude',
  title: 'Claude Code',
  ...runtime,
  transcript: claudeTranscript,
  runtime: '@agent-bundle/hosts/claude/runtime',
  tools: claudeTools,
  plugin: claudePlugin,
  simulator: claudeSimulator,
  installer: claudeInstaller,
  driver,
  refusedEvents: {
    FileChanged: "It fires only for files that a hook's matcher names, and a route cannot name any.",
    WorktreeCreate: 'A hook there must make the worktree itself, so with a route no subagent could get one.',
    WorktreeRemove: 'A hook that succeeds there has removed the worktree, so a route would leave it behind.',
  },
});
