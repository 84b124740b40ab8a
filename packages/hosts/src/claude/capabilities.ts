import type { Capabilities } from '@agent-bundle/runtime/host';
import { claudeLikeEvents, nativeEvents } from '../common/capabilities.ts';

export const claudeCapabilities: Capabilities = {
  events: {
    ...claudeLikeEvents,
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
  features: {
    transcript: true,
    'model.ask': true,
    wake: true,
    elicit: true,
    stopCap: 8,
    cli: true,
    lspServers: true,
  },
  mcp: { limits: { message: 16 * 2 ** 20, description: 4096 }, structuredHidesText: true, joinsThroughHook: true },
};
