import { asPlainText, type Headless } from '../headless.ts';

export const askClaude: Headless = (question, { run }) =>
  run(
    [
      '--print',
      '--tools=',
      '--safe-mode',
      '--strict-mcp-config',
      '--disable-slash-commands',
      '--no-session-persistence',
    ],
    {
      input: asPlainText(question),
      // Even with no tools, an `@path` in the question would attach that file of the machine.
      env: { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' },
    },
  );
