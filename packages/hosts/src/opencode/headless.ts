import { fieldsOf, jsonLines, textOf } from '../common/fields.ts';
import { type Headless, modelOption } from '../headless.ts';
import { versionOf } from './version.ts';

const agent = 'agent-bundle-question';

/** Version 2 is itself made of plugins. Those of its tools go too, and the one that starts the person's MCP servers. */
const ownPluginsOnly = ['-*', 'opencode.*', '-opencode.tool.*', '-opencode.config.mcp'];

/** A tool that an agent is denied outright is not offered to its model. */
export const askOpencode: Headless = async (question, { run, write, model, afterwards }) => {
  const isFirst = versionOf(await run(['--version'])) === 1;
  const config = {
    agent: { [agent]: { mode: 'primary', permission: { '*': 'deny' } } },
    ...(!isFirst && { plugin: ownPluginsOnly }),
  };
  const env: Record<string, string> = { OPENCODE_CONFIG_CONTENT: JSON.stringify(config) };
  // The person's own value may name their model, so it moves to a file.
  const { OPENCODE_CONFIG_CONTENT: inline, OPENCODE_CONFIG: file } = process.env;
  if (inline && !file) env.OPENCODE_CONFIG = write('config.jsonc', inline);
  const alone = isFirst ? '--pure' : '--standalone';
  const args = ['run', alone, `--agent=${agent}`, '--title=A question', '--format=json', ...modelOption(model)];
  const events = jsonLines(await run(args, { input: question, env }));
  const session = textOf(events[0]?.sessionID);
  if (session) afterwards(() => run(['session', 'delete', alone, session], { env }));
  const failure = events.find(({ type }) => type === 'error');
  if (failure) throw new Error(`opencode failed: ${JSON.stringify(failure.error)}`);
  return events.flatMap(({ type, part }) => (type === 'text' ? textOf(fieldsOf(part).text) : [])).join('\n');
};
