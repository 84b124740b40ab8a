import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createProject, createSandbox, type HostName, hostNames, type Sandbox } from 'agent-bundle/test';
import { type LiveHost, nextCommand, startLiveHost } from '../lib/live-host.ts';
import { interleave } from '../lib/measure.ts';
import { printTarget, printTimings } from '../lib/report.ts';

const rounds = { rounds: 200, warmUp: 5 };
const denial = 'Not that command';

function hooksFile(event: string, matcher: string, root: string): string {
  const hooks = [{ type: 'command', command: `bash "${root}/hooks/guard.sh"` }];
  return JSON.stringify({ hooks: { [event]: [{ matcher, hooks }] } });
}

const claudeFile = hooksFile('PreToolUse', 'Bash', '${CLAUDE_PLUGIN_ROOT}');
const files = {
  'hooks/hooks.json': claudeFile,
  'hooks/guard.sh': `read -r input\n[[ $input == *'rm -rf'* ]] || exit 0\necho '${denial}' >&2\nexit 2\n`,
};

/** What a plugin's own command hook costs in our artifact, beyond what it costs when the host runs it itself. */
export default async function commandHooks(): Promise<void> {
  const project = createProject(files, { targets: hostNames });
  await project.build();
  const sandbox = createSandbox();
  try {
    for (const host of hostNames) await measure(host, join(project.root, 'artifact', host), sandbox);
  } finally {
    await sandbox.close();
    project.remove();
  }
}

async function measure(host: HostName, ours: string, sandbox: Sandbox): Promise<void> {
  const own = join(sandbox.path, host);
  cpSync(ours, own, { recursive: true });
  for (const folder of ['runtime', 'launcher']) rmSync(join(own, folder), { recursive: true, force: true });
  const ownFile = host === 'gemini' ? hooksFile('BeforeTool', 'run_shell_command', '${extensionPath}') : claudeFile;
  writeFileSync(join(own, 'hooks/hooks.json'), ownFile);

  const sessions = new Map<string, LiveHost>();
  for (const [name, plugin] of Object.entries({ 'the host itself': own, 'agent-bundle': ours })) {
    const options = { plugin, cwd: sandbox.repo };
    sessions.set(name, await startLiveHost(host, nextCommand(), rounds.rounds + rounds.warmUp, options));
  }
  const timings = await interleave(Object.fromEntries([...sessions].map(([name, { step }]) => [name, step])), rounds);
  for (const [name, session] of sessions) {
    // A hook that the host never ran would be the faster one.
    const received = await session.close({ shell: 'echo rm -rf' });
    if (!received.includes(denial)) throw new Error(`In ${host}, "${name}" gave the wrong answer.`);
  }
  printTimings(`One shell call in ${host}, with a bash hook`, timings);
  printTarget('added ms', timings['agent-bundle']!.median - timings['the host itself']!.median, { atMost: 6 });
}
