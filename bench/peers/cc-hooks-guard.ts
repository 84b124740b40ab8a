import { defineHook, runHook } from 'cc-hooks-ts';

await runHook(
  defineHook({
    trigger: { PreToolUse: { Bash: true } },
    run(context) {
      if (!context.input.tool_input.command.includes('rm -rf')) return context.success();
      return context.json({
        event: 'PreToolUse',
        output: {
          hookSpecificOutput: {
            hookEventName: 'PreToolUse',
            permissionDecision: 'deny',
            permissionDecisionReason: 'No rm -rf.',
          },
        },
      });
    },
  }),
);
