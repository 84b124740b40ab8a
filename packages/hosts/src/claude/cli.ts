import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HostCli } from '../driver.ts';

interface PrintedEvent {
  type: string;
  result?: string;
  content?: unknown;
}

/** An allow rule cannot span MCP servers, so each installed server gets its own. */
function serverRules(home: string): string[] {
  const read = <T>(file: string): Partial<T> => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});
  const { plugins = {} } = read<{ plugins: Record<string, { installPath: string }[]> }>(
    join(home, '.claude/plugins/installed_plugins.json'),
  );
  return Object.entries(plugins).flatMap(([id, installs]) =>
    installs
      .flatMap(({ installPath }) =>
        Object.keys(read<{ mcpServers: object }>(join(installPath, '.mcp.json')).mcpServers ?? {}),
      )
      .map((server) => `mcp__plugin_${id.split('@')[0]}_${server}`),
  );
}

export const claudeCli: HostCli = {
  package: '@anthropic-ai/claude-code',
  // Unlike the package's `bin`, this works when install scripts are off.
  entry: 'cli-wrapper.cjs',
  settings: () => ({}),
  env: (modelUrl, key) => ({
    ANTHROPIC_API_KEY: key,
    ANTHROPIC_BASE_URL: modelUrl,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ENABLE_TOOL_SEARCH: 'false',
  }),
  session({ prompt, permissions, resume }, home) {
    // `bypassPermissions` is refused to root, which is who runs most containers.
    const allowed = ['Bash', 'Read', 'Write', 'Edit', 'Glob', 'Grep', 'Agent', 'Skill', ...serverRules(home)];
    return [
      ...(permissions === 'allow' ? ['--allowedTools', allowed.join(',')] : []),
      ...(resume ? ['--continue'] : []),
      `--permission-mode=${permissions === 'allow' ? 'acceptEdits' : 'default'}`,
      '--output-format=stream-json',
      '--verbose',
      '--print',
      '--',
      prompt,
    ];
  },
  shown(stdout, stderr) {
    const events = stdout
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line) as PrintedEvent);
    const lines = events.map(({ type, content, result }) => (type === 'system' ? content : result));
    return [...lines.filter((line) => typeof line === 'string'), stderr].join('\n');
  },
};
