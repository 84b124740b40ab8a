// Plugins that were built on Linux with default settings, in Windows builds of the hosts.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject } from 'agent-bundle/test';
import { createWindows, gitBash } from '../windows.ts';

const targets = ['claude', 'gemini', 'opencode', 'pi', 'qwen'];
const guard = join(process.cwd(), '../../examples/guard');
const quota = createProject(
  {
    'src/state.ts': `import { defineState } from '@agent-bundle/runtime/state';
import { z } from 'zod';
export default defineState({
  id: 'quota', version: 1, lifetime: 'workspace-durable',
  schema: z.object({ used: z.number() }), initial: { used: 0 },
  events: { used: z.object({}) }, reduce: (draft) => void draft.used++,
});`,
    // Only bash sets a HOME, which lies in its own folder.
    'src/events/tool/before.tsx': `import { Agent, agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'] };
export default async ({ event }) => {
  const { state, settings } = await agent();
  if (!event.tool.command.includes('costly')) return null;
  if ((await state.read()).state.used >= 1) return <Agent.Deny>The quota of “1 €” is spent. Bash: {process.env.HOME?.includes('conda') ? 'yes' : 'no'}. See {settings.page}.</Agent.Deny>;
  await state.dispatch('used', {});
  return null;
};`,
    'src/mcp/quota/tools/used.ts': `import { agent } from '@agent-bundle/runtime';
export const config = { description: 'Says how much is used.' };
export default async () => \`used \${(await (await agent()).state.read()).state.used} on \${process.platform}\`;`,
  },
  {
    plugin: { name: 'quota', description: 'Allows one costly command.' },
    settings: { page: { type: 'string', description: 'Where to read more.' } },
    targets,
  },
);

beforeAll(async () => {
  await quota.build();
  expect(await quota.cli('build', '--root', guard)).toMatchObject({ code: 0 });
});
afterAll(quota.remove);

// A name that no shell may read as code.
const pluginsFolder = String.raw`C:\work\it's $x é`;

/** Puts both plugins where the host finds them, and returns what else the host must be told. */
function install(windows, host) {
  const plugins = { guard, quota: quota.root };
  const folder =
    { gemini: 'C:\\home\\.gemini\\extensions', qwen: 'C:\\home\\.qwen\\extensions' }[host] ?? pluginsFolder;
  const folders = Object.entries(plugins).map(([name, root]) => {
    windows.copy(join(root, 'artifact', host), `${folder}\\${name}`);
    return `${folder}\\${name}`;
  });
  if (host === 'opencode') windows.write({ 'work/repo/opencode.json': JSON.stringify({ plugin: folders }) });
  if (host === 'pi')
    return [...folders.flatMap((each) => ['--extension', each]), '--tools', 'read,powershell,mcp__quota__used'];
  if (host !== 'claude') return [];
  return [...folders.flatMap((each) => ['--plugin-dir', each]), '--allowedTools', 'PowerShell,mcp__plugin_quota_quota'];
}

/** The kit's own `read` would take a Windows path for a relative one. */
const readTools = {
  claude: ['Read', 'file_path'],
  gemini: ['read_file', 'file_path'],
  opencode: ['read', 'filePath'],
  pi: ['read', 'path'],
  qwen: ['read_file', 'file_path'],
};

const bash = (command) => ({ shell: command });
const powerShell = (name) => (command) => ({ native: name, input: { command } });

describe.each([
  // Its Bash tool would hang, because this bash cannot fork. So hooks start in bash, and commands run in PowerShell.
  {
    title: 'Claude Code with Git Bash',
    host: 'claude',
    env: { ...gitBash, CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' },
    shell: powerShell('PowerShell'),
  },
  { title: 'Claude Code with only PowerShell', host: 'claude', shell: powerShell('PowerShell') },
  { title: 'Gemini CLI', host: 'gemini', shell: bash },
  { title: 'Qwen Code', host: 'qwen', shell: bash },
  { title: 'Pi', host: 'pi', shell: powerShell('powershell') },
  { title: 'OpenCode', host: 'opencode', shell: bash },
])('$title', ({ host, env, shell }) => {
  let windows, first, second;
  const read = (path) => ({ native: readTools[host][0], input: { [readTools[host][1]]: path } });
  const exists = (file) => existsSync(windows.local(`work/repo/${file}`));

  beforeAll(async () => {
    windows = await createWindows();
    windows.write({ 'work/repo/id_rsa': 'KEY=hunter2\n', 'work/repo/notes.txt': 'plain notes\n' });
    const options = { args: install(windows, host), cwd: 'C:\\work\\repo', env: { ...env, QUOTA_PAGE: '/help/quota' } };
    first = await windows.session(
      host,
      [
        shell('echo x > allowed.txt'),
        shell('echo x > denied.txt; git reset --hard'),
        read('C:\\work\\repo\\notes.txt'),
        read('C:\\work\\repo\\id_rsa'),
        shell('echo costly > first.txt'),
      ],
      options,
    );
    second = await windows.session(host, [shell('echo costly > second.txt'), { mcp: 'quota/used' }], options);
  });
  afterAll(() => windows?.close());

  test('examples/guard lets a plain command run, and stops a destructive one', () => {
    expect(exists('allowed.txt'), first.steps[0].result).toBe(true);
    expect(exists('denied.txt')).toBe(false);
    // This Windows has no git to ask.
    expect(first.steps[1].result).toContain('cannot tell what this would lose');
  });

  test('examples/guard lets a plain file be read, and no secret one', () => {
    expect(first.steps[2].result).toContain('plain notes');
    expect(first.steps[3].result).toContain('secret');
    expect(first.received).not.toContain('hunter2');
  });

  test('a stateful plugin denies in one session for what it allowed in the one before', () => {
    expect(exists('first.txt'), first.steps[4].result).toBe(true);
    expect(exists('second.txt')).toBe(false);
    expect(second.steps[0].result).toContain(`The quota of “1 €” is spent. Bash: ${env ? 'yes' : 'no'}.`);
  });

  test('a setting that looks like a path arrives as it was given', () => {
    expect(second.steps[0].result).toContain('See /help/quota.');
  });

  test('its MCP server starts, and sees the same state', () => {
    expect(second.steps[1].result).toContain('used 1 on win32');
  });
});
