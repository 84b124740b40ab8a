import { asPlainText, type Headless, modelOption } from '../headless.ts';

const allOff = ['--tools=', '--safe-mode', '--strict-mcp-config', '--disable-slash-commands'];
/** Even with no tools, an `@path` in the question would attach that file of the machine. */
const env = { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' };

export const askClaude: Headless = (question, { run, model }) =>
  run(['--print', ...allOff, ...modelOption(model), '--no-session-persistence'], { input: asPlainText(question), env });
