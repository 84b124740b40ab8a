import { preToolUseHook, preToolUseOutput } from '@goodfoot/claude-code-hooks';

export default preToolUseHook({ matcher: 'Bash' }, (input) => {
  if (!input.tool_input.command.includes('rm -rf')) return preToolUseOutput({});
  return preToolUseOutput({
    hookSpecificOutput: { permissionDecision: 'deny', permissionDecisionReason: 'No rm -rf.' },
  });
});
