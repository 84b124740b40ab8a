import { describe, expect, test } from '@rstest/core';
import { hosts } from '../targets.ts';
import { meetsCondition } from './condition.ts';
import { mcpToolName } from './mcp-names.ts';
import { selectedTools, unseenTools } from './selection.ts';

describe('a condition on a command', () => {
  const meets = (command) => meetsCondition('Bash(git push *)', { tool_name: 'Bash', tool_input: { command } }, '/');

  test.each([
    'git "push"',
    'cd a &&\\\n git push',
    'timeout 5 env A=1 git push origin',
    'echo "a $(git push) b"',
    'echo "$(git push "a b")"',
    'echo `git push`',
    'git $VERB',
    'git $(echo push)',
    'git pu"$REST"',
    '$PROGRAM push',
    '(git push) >log 2>&1',
    '>log git push',
    'git push "open',
  ])('holds for %s', (command) => expect(meets(command)).toBe(true));

  test.each(['git pushy', 'git status $HOME', 'echo "$(date)" git push', "echo '$(git push)'", 'ls # ; git push'])(
    'does not hold for %s',
    (command) => expect(meets(command)).toBe(false),
  );
});

test.each([
  ['WebFetch(domain:*.example.com)', 'WebFetch', { url: 'https://a.example.com/b' }, true],
  ['WebFetch(domain:example.com)', 'WebFetch', { url: 'https://example.org/example.com' }, false],
  ['Write(//etc/**)', 'Write', { file_path: '/etc/hosts' }, true],
  ['Write(*.ts)', 'Write', { file_path: '/elsewhere/a.ts' }, false],
  ['mcp__db', 'mcp__db__query', {}, true],
  ['mcp__db', 'mcp__dbx__query', {}, false],
  ['Bash(a)|Bash(b)', 'Bash', { command: 'a' }, false],
])('the condition %s on %s %j', (rule, tool_name, tool_input, expected) => {
  expect(meetsCondition(rule, { tool_name, tool_input }, '/repo')).toBe(expected);
});

describe.each(['codex', 'gemini', 'copilot', 'droid', 'opencode', 'pi', 'qwen'])('an MCP tool of %s', (host) => {
  const written = ['mcp__my-docs__find-page', 'mcp__my_db__.*'];
  const inClaude = (server, tool) =>
    mcpToolName(hosts[host].plugin.mcpToolName('shop', server, tool), {
      host,
      plugin: 'shop',
      servers: ['stock-room'],
      written,
    });

  test('has the name that Claude Code gives it', () => {
    expect(inClaude('stock-room', 'count_all')).toBe('mcp__plugin_shop_stock-room__count_all');
    expect(inClaude('my-docs', 'find-page')).toBe('mcp__my-docs__find-page');
    expect(inClaude('my_db', 'run_query')).toBe('mcp__my_db__run_query');
    expect(inClaude('github', 'get_issue')).toBe('mcp__github__get_issue');
  });
});

test.each([
  [{ matcher: 'Bash' }, ['shell']],
  [{ matcher: '^(Write|Task)$' }, ['edit', 'agent']],
  [{ matcher: 'WebFetch' }, ['web_fetch']],
  [{ matcher: 'mcp__db__(drop|delete).*|mcp__x' }, ['mcp']],
  [{ matcher: '*', if: 'Read(*.env)' }, ['read']],
  [{ matcher: 'Bash|mcp__.*' }, undefined],
  [{ matcher: 'Edit.*' }, undefined],
  [{}, undefined],
])('%j narrows a hook to %j', (hook, tools) => {
  expect(selectedTools(hook, [hosts.gemini])).toEqual(tools);
});

test('the tools that a host lacks are told apart from those that it has under other names', () => {
  expect(unseenTools({ matcher: 'Read|Write|MultiEdit' }, hosts.codex)).toEqual({ names: ['Read'], isAll: false });
  expect(unseenTools({ matcher: 'Read|Write|MultiEdit' }, hosts.gemini).names).toEqual([]);
  expect(unseenTools({ matcher: 'Task' }, hosts.pi)).toEqual({ names: ['Task'], isAll: true });
  expect(unseenTools({ matcher: '.*' }, hosts.codex).names).toEqual([]);
});
