import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from './suites/subject.ts';

// The same hooks in Claude Code, which runs them itself, and in Codex, where we do. The effects must be the same.

const print = (value) => `echo '${JSON.stringify(value)}';`;
const own = (fields, hookEventName = 'PreToolUse') => ({ hookSpecificOutput: { hookEventName, ...fields } });
const deny = print(own({ permissionDecision: 'deny', permissionDecisionReason: 'WORD_json' }));
const context = { additionalContext: 'WORD_context' };
const old = { decision: 'block', reason: 'WORD_old' };
const exit = (code) => `echo WORD_stderr >&2; exit ${code}`;

/** What a hook does before a call, whether the call then runs, and the words that reach the model. */
const before = {
  'exit 2': [`echo WORD_stdout; ${exit(2)}`, false, 'stderr'],
  'exit 1': [exit(1), true, ''],
  'plain text': ['echo WORD_stdout', true, ''],
  'a deny': [deny, false, 'json'],
  'a deny with exit 1': [deny + exit(1), false, 'json'],
  'a deny with exit 2': [deny + exit(2), false, 'json'],
  'a deny and then a signal': [`${deny} kill -9 $$`, false, 'json'],
  'a deny and then a timeout': [`${deny} sleep 9`, true, ''],
  'a deny from a hook whose child stays': [`sleep 3 & ${deny}`, false, 'json'],
  'a deny after a byte-order mark': [`printf '\\357\\273\\277'; ${deny}`, false, 'json'],
  'a deny after other text': [`echo hello; ${deny}`, true, ''],
  'a deny twice': [deny + deny, true, ''],
  'a deny for another event': [print(own({ permissionDecision: 'deny' }, 'PostToolUse')), true, ''],
  'a deny at the top': [print({ permissionDecision: 'deny' }), true, ''],
  'an allow with exit 2': [print(own({ permissionDecision: 'allow', ...context })) + exit(2), false, 'context stderr'],
  'a question': [print(own({ permissionDecision: 'ask', permissionDecisionReason: 'WORD_ask' })), false, 'ask'],
  'an old block': [print(old), false, 'old'],
  'an old block with an allow': [print({ ...old, ...own({ permissionDecision: 'allow' }) }), false, 'old'],
  'an old block with a null': [print({ ...old, systemMessage: null }), true, ''],
  'an old block with no event name': [print({ ...old, hookSpecificOutput: context }), true, ''],
  'an unknown decision': [print({ decision: 'deny' }), true, ''],
  'broken JSON with exit 2': [`echo '{"a":}'; ${exit(2)}`, false, 'stderr'],
  'context with exit 1': [print(own(context)) + exit(1), true, 'context'],
  'a message': [print({ systemMessage: 'WORD_message' }), true, ''],
  'a new input': [print(own({ updatedInput: { command: 'printf WORD_%s new' } })), false, 'new'],
  'a request to run in the background': [`${print({ async: true })} sleep 0.2; ${deny}`, true, ''],
};

const result = (stdout) => own({ updatedToolOutput: stdout }, 'PostToolUse');
const after = {
  'plain text': ['echo WORD_stdout', true, ''],
  'exit 2': [exit(2), true, 'stderr'],
  'an old block': [print(old), true, 'old'],
  'a new result': [print(result({ stdout: 'WORD_new', stderr: '', interrupted: false })), true, 'new'],
  'a new result of the wrong shape': [print(result('WORD_new')), true, ''],
};

const cases = Object.entries({ before, after }).flatMap(([when, table]) =>
  Object.entries(table).map(([name, [script, runs, words]], index) => {
    return { when, name, script, runs, words, id: `${when}-${index}` };
  }),
);

const matchers = ['', '*', 'Bash, Read', ' Bash ', 'ash', 'as.', 'bash', 'MultiEdit', 'Ed.t', '(', 'Write|Edit|'];
const rules = `Bash;Bash(git *);Bash(git:*);Bash(git*);Bash(git push x);Bash(git push *);Edit(*.ts);Write(*.TS)
  Write(src/**);Write(/src/**);Write(./src/*);Write(src);Write(**/deep/**);Write(*.{ts,js})`.split(/;|\n +/);
const lines = [
  'git',
  'gitk',
  'true && A=1 git  push x',
  'echo $(git push x)',
  'echo "git status"',
  'echo "a; git x" # git y',
  'git push $NONE',
  'for f in a; do echo b; done',
  'git push x > /dev/null 2>&1',
  'if true; then git status; fi',
  '/no/git status',
  'cat <<E\ngit x\nE',
  '$NONE status',
];
const calls = [
  ...lines.map((shell) => ({ shell })),
  ...['src/a.ts', 'src/deep/b.ts', 'x/src/c.js'].map((write) => ({ write, content: 'a\n' })),
];

const command = (line, fields) => ({ type: 'command', command: line, ...fields });
const logging = (word, fields) => command(`echo '${word}' >> "$CLAUDE_PROJECT_DIR/log"`, fields);
const playing = (when) => [{ hooks: [command(`bash "$CLAUDE_PLUGIN_ROOT/hooks/play.sh" ${when}`, { timeout: 1.5 })] }];

const hooks = {
  SessionStart: [
    { matcher: 'resume', hooks: [command('echo WORD_resumed')] },
    {
      hooks: [
        command('echo WORD_plain'),
        command('echo WORD_failed; exit 1'),
        command('echo WORD_refused >&2; exit 2'),
        command(`echo '{WORD_open'`),
        command(`echo '{WORD_closed}'`),
        command('echo', { args: ['WORD_args', '$HOME', '${CLAUDE_PROJECT_DIR}'] }),
      ],
    },
  ],
  UserPromptSubmit: [{ matcher: 'ignored', hooks: [command('echo WORD_prompt')] }],
  PreToolUse: playing('before'),
  PostToolUse: playing('after'),
  Stop: [{ hooks: [command('echo WORD_again >&2; exit 2')] }],
};
const selecting = {
  PreToolUse: [
    ...matchers.map((matcher) => ({ matcher, hooks: [logging(`matcher ${matcher}`)] })),
    { hooks: [...rules.map((rule) => logging(rule, { if: rule })), logging('once', { once: true }), logging('twice')] },
    { matcher: 'Bash', hooks: [logging('twice', { timeout: 9 })] },
  ],
};

const answering = createProject({
  'hooks/hooks.json': JSON.stringify({ hooks }),
  'hooks/play.sh': '[[ $(cat) =~ touch\\ ($1-[0-9]+) ]] || exit 0\n. "${0%/*}/${BASH_REMATCH[1]}"\n',
  ...Object.fromEntries(cases.map(({ id, script }) => [`hooks/${id}`, script])),
});
const choosing = createProject({ 'hooks/hooks.json': JSON.stringify({ hooks: selecting }) });
const wordsIn = (text) => [...new Set(text.match(/(?<=WORD_)[a-z]+/g))].sort().join(' ');
const [homes, runs, chosen] = [[], {}, {}];

async function play(host, { root }, stepsIn) {
  const home = await homeWith(host);
  homes.push(home);
  const cwd = join(home.path, 'repo');
  mkdirSync(cwd);
  return { cwd, ...(await runHost(host, { home, cwd, plugin: join(root, 'artifact', host), steps: stepsIn(cwd) })) };
}

beforeAll(async () => {
  await Promise.all([answering.build(), choosing.build()]);
  const endings = [{ say: 'Done.' }, { say: 'Done.' }, { shell: 'true' }];
  for (const host of ['claude', 'codex']) {
    const logs = (chosen[host] = []);
    const note = (cwd) => ({ wait: () => logs.push(readFileSync(join(cwd, 'log'), 'utf8')) });
    [runs[host]] = await Promise.all([
      play(host, answering, () => [...cases.map(({ id }) => ({ shell: `touch ${id}` })), ...endings]),
      play(host, choosing, (cwd) => calls.flatMap((call) => [call, note(cwd)])),
    ]);
  }
});
afterAll(() =>
  Promise.all(homes.map((home) => home.close())).finally(() => [answering, choosing].forEach(({ remove }) => remove())),
);

describe.each(['claude', 'codex'])('%s', (host) => {
  test.each(cases)('$when a call: $name', ({ id, runs: goesAhead, words }) => {
    const { cwd, steps } = runs[host];
    const { received } = steps[cases.findIndex((each) => each.id === id)];
    expect([existsSync(join(cwd, id)), wordsIn(received)]).toEqual([goesAhead, words]);
  });

  test('plain text is context at the start and with a prompt', () => {
    const { opening, cwd } = runs[host];
    expect(wordsIn(opening)).toBe('args open plain prompt');
    expect(opening).toContain(`WORD_args $HOME ${cwd}`);
  });

  test('a stop hook is obeyed eight times after the last tool call', () => {
    const { requests, steps } = runs[host];
    expect(requests.length - requests.indexOf(steps[cases.length + 2].requests.at(-1)) - 1).toBe(8);
  });
});

test.each(calls.map((call, index) => [JSON.stringify(call), index]))('the same hooks are run for %s', (_, index) => {
  const ran = (logs) =>
    logs[index]
      .slice(logs[index - 1]?.length)
      .split('\n')
      .sort();
  expect(ran(chosen.claude)).toContain('matcher *');
  expect(ran(chosen.codex)).toEqual(ran(chosen.claude));
});
