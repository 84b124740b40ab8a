import { asPlainText, type Headless } from '../headless.ts';

const allOff = ['--tools=', '--safe-mode', '--strict-mcp-config', '--disable-slash-commands'];
/** Even with no tools, an `@path` in the question would attach that file of the machine. */
const env = { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' };

export const askClaude: Headless = (question, { run }) =>
  run(['--print', ...allOff, '--no-session-persistence'], { input: asPlainText(question), env });
