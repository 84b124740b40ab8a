import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from './subject.ts';

// A plugin that was written for Claude Code, with hooks in bash and Python, imported and run in one session of a real host.

const command = (line) => [{ type: 'command', command: line }];
const python = command('python3 "${CLAUDE_PLUGIN_ROOT}/hooks/judge.py"');

const original = {
  '.claude-plugin/plugin.json': JSON.stringify({ name: 'shop', description: 'Guards.' }),
  'hooks/hooks.json': JSON.stringify({
    hooks: {
      SessionStart: [{ matcher: 'startup', hooks: command('"${CLAUDE_PLUGIN_ROOT}"/scripts/start.sh') }],
      PreToolUse: [
        { matcher: 'Bash', hooks: command('"${CLAUDE_PLUGIN_ROOT}/hooks/shell.sh"') },
        { matcher: 'Edit|Write', hooks: python },
      ],
      PostToolUse: [{ matcher: 'Bash', hooks: python }],
      Stop: [{ hooks: python }],
    },
  }),
  'scripts/motto.txt': 'Measure twice.',
  'scripts/start.sh': `#!/usr/bin/env bash
printf '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"%s"}}' "$(< "\${0%/*}/motto.txt")"
`,
  'hooks/shell.sh': `#!/usr/bin/env bash
read -r input
[[ $input =~ \\"tool_input\\":\\{\\"command\\":\\"([^\\"]*) ]] || exit 1
if [[ \${BASH_REMATCH[1]} == *forbidden* ]]; then
  echo "Not here: \${BASH_REMATCH[1]}" >&2
  exit 2
fi
`,
  'hooks/rules.py': `LOCKED = 'locked.txt'\n`,
  'hooks/judge.py': `import json, os, sys
sys.dont_write_bytecode = True
from rules import LOCKED

given = json.load(sys.stdin)
event = given['hook_event_name']

def answer(**fields):
    print(json.dumps({'hookSpecificOutput': {'hookEventName': event, **fields}}))

if event == 'Stop':
    if not given['stop_hook_active']:
        print(json.dumps({'decision': 'block', 'reason': 'Run the tests first.'}))
elif event == 'PostToolUse':
    if 'apples' in given['tool_response']['stdout']:
        answer(additionalContext='Fruit came out.')
else:
    call = given['tool_input']
    assert os.path.isabs(call['file_path'])
    name = os.path.relpath(call['file_path'], os.environ['CLAUDE_PROJECT_DIR'])
    if name == LOCKED:
        answer(permissionDecision='deny', permissionDecisionReason=f"No {given['tool_name']} of {name} here")
    else:
        answer(additionalContext=f"Noted {name} with {call.get('content', call.get('new_string')).strip()}.")
`,
};

const patch = '*** Begin Patch\n*** Add File: first.txt\n+one\n*** Delete File: locked.txt\n*** End Patch';

/** Registers the tests of one host. `continues`: whether a headless session can be sent back to work. */
export function testCommandHooks(target, { continues = true } = {}) {
  const host = toHost(target);
  const project = createProject(
    Object.fromEntries(Object.entries(original).map(([path, text]) => [`shop/${path}`, text])),
  );
  const steps = {
    refused: { shell: 'touch forbidden' },
    passed: { shell: 'printf app%s les' },
    written: { write: 'notes.txt', content: 'hello\n' },
    edited: { edit: 'locked.txt', from: 'old', to: 'new' },
    ...(host.name === 'codex' && { patched: { native: 'apply_patch', input: patch } }),
    end: { say: 'Done.' },
  };
  let home, cwd, run;
  const step = (name) => run.steps[Object.keys(steps).indexOf(name)];

  beforeAll(async () => {
    for (const script of ['scripts/start.sh', 'hooks/shell.sh']) chmodSync(join(project.root, 'shop', script), 0o755);
    home = await homeWith(host);
    expect(await project.cli('import', 'shop', 'made', '--no-install', `--host=${host.name}`)).toMatchObject({
      code: 0,
    });
    expect(await project.cli('build', '--root', 'made')).toMatchObject({ code: 0 });
    const interpreter = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' });
    symlinkSync(interpreter.trim(), join(home.bin, 'python3'));
    mkdirSync((cwd = join(home.path, 'repo')));
    writeFileSync(join(cwd, 'locked.txt'), 'old\n');
    const plugin = join(project.root, 'made/artifact', host.name);
    run = await runHost(host, { home, plugin, cwd, steps: Object.values(steps) });
  });
  afterAll(() => home.close().finally(project.remove));

  test('a bash hook gives context at the start, from a file beside it', () => {
    expect(run.opening).toContain('Measure twice.');
  });

  test('a bash hook that reads the command denies it with exit code 2', () => {
    expect(step('refused').result).toContain('Not here: touch forbidden');
    expect(existsSync(join(cwd, 'forbidden'))).toBe(false);
  });

  test('a Python hook that reads file_path denies an edit in JSON', () => {
    expect(step('edited').result).toContain('No Edit of locked.txt here');
    expect(readFileSync(join(cwd, 'locked.txt'), 'utf8')).toBe('old\n');
  });

  test('a Python hook gives context before a call and after one', () => {
    expect(step('written').received).toContain('Noted notes.txt with hello.');
    expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('hello\n');
    expect(step('passed').received).toContain('Fruit came out.');
  });

  test.runIf(steps.patched)('each file of a patch is judged, and one stops them all', () => {
    expect(step('patched').result).toContain('No Write of locked.txt here');
    expect(existsSync(join(cwd, 'first.txt'))).toBe(false);
  });

  test.runIf(continues)('a stop hook sends the agent back to work once', () => {
    expect(run.received.split('Run the tests first.').length).toBeGreaterThan(1);
    expect(step('end').requests).toHaveLength(1);
  });
}
