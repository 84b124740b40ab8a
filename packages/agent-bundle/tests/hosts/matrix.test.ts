import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@rstest/core';
import { testMatrix } from './suites/matrix.ts';

describe('claude', () => {
  const subject = testMatrix('claude', {
    outOfReach: `Notification ConfigChange CwdChanged DirectoryAdded Elicitation ElicitationResult Interrupt PermissionDenied
      PostModelSwitch PreModelSwitch PreSkillShellCommand Setup StopFailure TaskCompleted TaskCreated TeammateIdle`,
    otherTools: `CronCreate CronDelete CronList EnterWorktree ExitWorktree ListAgents ReportFindings ScheduleWakeup SendMessage
      Skill TaskStop WebFetch WebSearch`,
    sessions: { work: (usual) => ({ ...usual, prompt: '/greet' }) },
    prepare(cwd) {
      mkdirSync(join(cwd, '.claude/commands'), { recursive: true });
      writeFileSync(join(cwd, '.claude/commands/greet.md'), 'Go.');
      writeFileSync(join(cwd, 'CLAUDE.md'), 'Be brief.');
    },
    effects: {
      'native/claude/PostToolBatch context': [
        'work',
        ({ step }) => expect(step('plain').received).toContain('context of native/claude/PostToolBatch'),
      ],
      'native/claude/UserPromptExpansion context': [
        'work',
        ({ run }) => expect(run.opening).toContain('context of native/claude/UserPromptExpansion'),
      ],
    },
  });

  test('it knows the name of every event in its table', async () => {
    const manifest = join(subject.plugin, '.claude-plugin/plugin.json');
    const { code, stdout } = await subject.home.run(['claude', 'plugin', 'validate', '--strict', manifest]);
    expect(code, stdout).toBe(0);
  });
});

describe('codex', () => {
  testMatrix('codex', {
    outOfReach: 'Interrupt',
    otherTools: 'exec_command write_stdin list_agent_models tool_search web_search',
    tellsFailure: false,
  });
});

describe('gemini', () => {
  testMatrix('gemini', {
    outOfReach: 'Notification',
    otherTools: `activate_skill enter_plan_mode google_web_search list_background_processes read_background_output
      update_topic web_fetch write_todos`,
  });
});
