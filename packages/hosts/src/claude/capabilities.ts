import type { Capabilities } from '@agent-bundle/runtime/host';
import { nativeEvents } from '../common/native-events.ts';
import { claudeMcpLimits } from './mcp-limits.ts';

export const claudeCapabilities: Capabilities = {
  events: {
    'session/start': { native: ['SessionStart'], context: true, decisions: [] },
    'session/end': { native: ['SessionEnd'], context: false, decisions: [] },
    'prompt/submit': { native: ['UserPromptSubmit'], context: true, decisions: ['deny'] },
    'tool/before': {
      native: ['PreToolUse', 'PreSkillShellCommand'],
      context: true,
      decisions: ['deny', 'ask', 'allow'],
      rewrite: true,
      // A command in a skill's text raises this event alone, and can only be stopped.
      except: {
        PreSkillShellCommand: {
          tools: ['shell', 'Bash', 'PowerShell'],
          context: false,
          decisions: ['deny'],
          rewrite: false,
        },
      },
    },
    'tool/after': { native: ['PostToolUse', 'PostToolUseFailure'], context: true, decisions: [], rewrite: true },
    'permission/request': { native: ['PermissionRequest'], context: false, decisions: ['deny', 'allow'] },
    'agent/start': { native: ['SubagentStart'], context: true, decisions: [] },
    'agent/stop': { native: ['SubagentStop'], context: false, decisions: ['continue'] },
    stop: { native: ['Stop'], context: false, decisions: ['continue'] },
    'compact/before': { native: ['PreCompact'], context: false, decisions: [] },
    'compact/after': { native: ['PostCompact'], context: false, decisions: [] },
    notification: { native: ['Notification'], context: false, decisions: [] },
    ...nativeEvents('claude', {
      heard: ['PostToolBatch', 'UserPromptExpansion'],
      silent: [
        'ConfigChange',
        'CwdChanged',
        'DirectoryAdded',
        'Elicitation',
        'ElicitationResult',
        'InstructionsLoaded',
        'Interrupt',
        'MessageDisplay',
        'PermissionDenied',
        'PostModelSwitch',
        'PreModelSwitch',
        'PreSkillShellCommand',
        'Setup',
        'StopFailure',
        'TaskCompleted',
        'TaskCreated',
        'TeammateIdle',
      ],
    }),
  },
  mcp: { limits: claudeMcpLimits, structuredHidesText: true, joinsThroughHook: true },
};
