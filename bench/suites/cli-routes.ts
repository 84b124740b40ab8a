import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createProject, createSandbox, type ScratchProject } from 'agent-bundle/test';
import { compareCommands, emptyNode, hookSubject, type Subject } from '../lib/commands.ts';
import { shellCall } from '../lib/guard.ts';
import { printTimings } from '../lib/report.ts';

const reading = (config: object): string => `import { agent } from '@agent-bundle/runtime';
export const config = ${JSON.stringify(config)};
export default async () => 'Tone: ' + (await agent()).settings.tone;`;

const files = {
  'src/cli/tone.ts': reading({ description: 'Names the tone.' }),
  'src/events/tool/before.ts': reading({ tools: ['shell'] }),
  'repo/.agent-bundle/open.json': '{ "tone": "stern" }',
};
const tone = { type: 'string', description: 'How to speak.', default: 'mild' };

/** A CLI route against an empty Node, and a hook with and without a setting from the project's file. Whole processes. */
export default async function cliRoutes(): Promise<void> {
  const sandbox = createSandbox();
  const projectFor = (name: string): ScratchProject =>
    createProject(files, {
      plugin: { name, description: 'Has a tone.' },
      settings: { tone: { ...tone, project: name === 'open' } },
    });
  const [plain, open] = [projectFor('plain'), projectFor('open')];
  try {
    await Promise.all([plain.build(), open.build()]);
    const cwd = join(open.root, 'repo/src/deep');
    mkdirSync(cwd, { recursive: true });
    sandbox.git(['init'], join(open.root, 'repo'));
    const command = (words: string[], prints: string, env = sandbox.env): Subject => {
      return { argv: [join(plain.root, 'artifact/claude/bin/plain'), ...words], env, cwd, prints };
    };
    const commands = {
      'empty Node': emptyNode(sandbox),
      '--help': command(['--help'], 'Usage'),
      'a route, warm worker': command(['tone'], 'Tone: mild'),
      // Not even root can write there, so this stands for a sandbox that closes the home.
      'a route, no worker in reach': command(['tone'], 'Tone: mild', { ...sandbox.env, HOME: '/proc/sys' }),
    };
    printTimings('CLI route', await compareCommands(commands));
    const hook = (root: string, prints: string): Subject => ({
      ...hookSubject(sandbox.plugin('claude', root), shellCall('ls'), { cwd }),
      prints,
    });
    const hooks = { 'a default': hook(plain.root, 'mild'), "the project's value": hook(open.root, 'stern') };
    printTimings('Warm hook that reads', await compareCommands(hooks, { rounds: 500, warmUp: 20 }));
  } finally {
    await sandbox.close();
    for (const project of [plain, open]) project.remove();
  }
}
