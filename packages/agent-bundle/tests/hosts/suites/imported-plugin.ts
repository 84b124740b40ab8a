import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, createSandbox, runHost } from 'agent-bundle/test';
import { scripts, server, servers, shapes } from '../../fixtures/shop.ts';
import { homeWith } from './subject.ts';

/** The prompt that puts a text which names `scripts/report.sh` before the model, and the steps that it needs. */
const ways = {
  claude: ['/shop:tidy'],
  codex: ['$shop:tidy'],
  gemini: ['/tidy', { native: 'activate_skill', input: { name: 'lister' } }],
  copilot: ['Go.', { native: 'skill', input: { skill: 'tidy' } }],
  droid: ['Go.', { native: 'Skill', input: { skill: 'lister' } }],
  opencode: ['Go.', { native: 'skill', input: { name: 'lister' } }],
  pi: ['/tidy'],
  qwen: ['/tidy'],
};

const answer = { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: 'The colour is %s.' } };
const greets = { type: 'command', command: `printf '${JSON.stringify(answer)}' "$CLAUDE_PLUGIN_OPTION_COLOUR"` };
const withOption = {
  '.claude-plugin/plugin.json': JSON.stringify({
    name: 'shop',
    userConfig: { colour: { type: 'string', title: 'Colour', description: 'Of the sign.', default: 'teal' } },
    hooks: { PostToolUse: [{ matcher: 'Bash', hooks: [greets] }] },
  }),
};

/** Each such path as a model would read it. */
function scriptsNamed(received: string): string {
  const [, folder] =
    /(?:<path>|Base directory for this skill: (?:file:\/\/)?)(\S+?)(?:\/SKILL\.md|\s)/.exec(received) ?? [];
  const paths = [...received.matchAll(/Run `(.*?)` now/g)].map(([, path]) => path.replace('<this-folder>', folder));
  return paths.map((path) => `"${path}"`).join(' && ');
}

/** In each real host, the paths of an imported plugin lead to its scripts, and its servers start with their variables. */
export function importedPluginSuite(hosts: string[]): void {
  describe.skipIf(process.platform === 'win32')('an imported plugin', () => {
    const files = { ...shapes, ...scripts, 'server.js': server, '.mcp.json': JSON.stringify(servers), ...withOption };
    const holder = createProject(
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`shop/${path}`, text])),
    );
    const sandbox = createSandbox();
    beforeAll(async () => {
      await holder.cli('import', 'shop', 'made', '--no-install', ...hosts.map((host) => `--host=${host}`));
      expect((await holder.cli('build', '--root', 'made')).stderr).toBe('');
    });
    afterAll(async () => {
      holder.remove();
      await sandbox.close();
    });

    test.concurrent.each(hosts)('works in %s', async (host) => {
      const [prompt, ...first] = ways[host];
      const home = await homeWith(host);
      const steps = [
        ...first,
        { choose: ({ received }) => ({ shell: scriptsNamed(received) }) },
        { mcp: 'rooted/show' },
        { mcp: 'filled/show' },
      ];
      const plugin = join(holder.root, 'made/artifact', host);
      const options = { home, plugin, cwd: sandbox.repo, prompt, steps, env: { SHOP_NAME: 'Ada' } };
      const run = await runHost(host, options).finally(home.close);
      const [script, rooted, filled] = run.steps.slice(-3);
      expect(run.received).toContain(host === 'claude' ? 'The colour is' : 'The colour is teal.');
      expect(script.result).toContain(host === 'gemini' ? 'all is well\nall is well' : 'all is well');
      expect(rooted.result).toContain('plain|true');
      expect(filled.result).toContain('Ada|usual|for-Ada|true');
    });
  });
}
