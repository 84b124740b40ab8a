import { asPlainText, type Headless } from '../headless.ts';

/** A tool that is denied outright is not offered to the model. */
const denyAll = '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n';

export const askGemini: Headless = async (question, { run, write }) => {
  const policy = write('policy.toml', denyAll);
  const args = ['--skip-trust', '--extensions=none', '--allowed-mcp-server-names=none', `--policy=${policy}`];
  const printed = await run([...args, '--output-format=json'], { input: asPlainText(question) });
  return (JSON.parse(printed) as { response: string }).response;
};
