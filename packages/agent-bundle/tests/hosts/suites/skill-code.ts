import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { cliPlugin } from '../../cli-plugin.ts';
import { homeWith } from './subject.ts';

// A plugin with no hook and no MCP server, in a real host: its CLI routes, and its language server.

/** Answers each hover with its own argument, variable and option. */
const languageServer = `let input = '', option;
process.stdin.setEncoding('latin1').on('end', () => process.exit()).on('data', (chunk) => {
  input += chunk;
  for (let head; (head = /Content-Length: (\\d+)[^]*?\\r\\n\\r\\n/.exec(input)); ) {
    const start = head.index + head[0].length, end = start + Number(head[1]);
    if (input.length < end) return;
    const { id, method, params } = JSON.parse(input.slice(start, end));
    input = input.slice(end);
    if (method === 'exit') process.exit();
    if (method === 'initialize') option = params.initializationOptions?.option;
    const value = ['hovered', process.argv[2], process.env.TINY, option].join('-');
    const results = { initialize: { capabilities: { hoverProvider: true, textDocumentSync: 1 } }, 'textDocument/hover': { contents: { kind: 'plaintext', value } } };
    const body = JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? null });
    if (id !== undefined && method) process.stdout.write('Content-Length: ' + body.length + '\\r\\n\\r\\n' + body);
  }
});`;
const tiny = {
  command: 'node',
  args: ['${CLAUDE_PLUGIN_ROOT}/tiny.cjs', 'argument'],
  env: { TINY: 'variable' },
  extensionToLanguage: { '.tiny': 'tiny' },
  initializationOptions: { option: 'option' },
};

/** Does as the text says: runs its command, and lists the folder that it names. */
function obey(text, folder = '') {
  const [, command, root] = /RUN\[(.*?)\] ROOT\[(.*?)\]/.exec(text.replaceAll('\\"', '"')) ?? [];
  return { shell: `${command}; ls "${root}/bin"`.replaceAll('<this-folder>', folder) };
}

/**
 * Registers the tests of one host. `facts` has what is its own:
 * - `skill`: the step that loads the skill `notes`. Without one, the model reads the file that it is told of.
 * - `command`: the prompt that runs the command `jot`, or the step that loads it.
 * - `agent`: what the host calls the agent `clerk`.
 * - `hover(file)`: the step that asks a language server, with the `env` that the host needs for it.
 */
export function testSkillCode(target, facts = {}) {
  const host = toHost(target);
  const project = createProject(
    { ...cliPlugin, 'files/tiny.cjs': languageServer },
    { targets: [host.name], lspServers: { tiny } },
  );
  const place = {};
  const run = (steps, options) =>
    runHost(host, { home: place.home, cwd: place.cwd, steps, timeout: 110_000, ...options });

  /** The folder of a file, from where the model has been told of either. */
  function folderOf(told, ending) {
    // Codex lists its skills under short names for their folders.
    const text = told.replace(/(?<=file: )r\d+/g, (name) => new RegExp(`\`${name}\` = \`(.+)\``).exec(told)[1]);
    const paths = text.match(/(?<=^|[\s>"'(:`])\/[^\n<>"'()`]*/gm) ?? [];
    const files = paths.flatMap((path) => [path, join(path, ending.split('/').at(-1))]).map((path) => decodeURI(path));
    const file = files.find((each) => each.endsWith(ending) && existsSync(each));
    return file && dirname(file);
  }

  beforeAll(async () => {
    [place.home] = await Promise.all([homeWith(host), project.build()]);
    const plugin = (place.plugin = join(place.home.path, 'my plugins', host.name));
    place.cwd = join(place.home.path, 'repo');
    await place.home.run(['git', 'init', place.cwd]);
    cpSync(join(project.root, 'artifact', host.name), plugin, { recursive: true });
    await place.home.install(host, plugin);
  });
  afterAll(() => place.home.close().finally(project.remove));

  test("a skill and an agent run the plugin's code", async () => {
    const ending = 'skills/notes/SKILL.md';
    const load = facts.skill ?? {
      choose: ({ received }) => ({ shell: `cat "${folderOf(received, ending)}/SKILL.md"` }),
    };
    const follow = { choose: ({ received }) => obey(received, folderOf(received, ending)) };
    const delegate = facts.agent ? [{ subagent: 'clerk', type: facts.agent, steps: [follow] }] : [];
    const session = await run([load, follow, ...delegate]);
    expect(session.steps[1].result, session.received).toMatch(/from-skill\s+scratch\s+scratch\.cmd/);
    if (facts.agent) expect(session.agent('clerk').steps[0].result).toMatch(/from-agent\s+scratch\s+scratch\.cmd/);
  });

  test.runIf(facts.command)("a command runs the plugin's code", async () => {
    const folder = (text) => folderOf(text, 'skills/jot/SKILL.md') ?? folderOf(text, 'commands/jot.md');
    const follow = { choose: ({ received }) => obey(received, folder(received)) };
    const isPrompt = typeof facts.command === 'string';
    const session = await (isPrompt ? run([follow], { prompt: facts.command }) : run([facts.command, follow]));
    expect(session.steps.at(-1).result, session.received).toMatch(/from-command\s+scratch\s+scratch\.cmd/);
  });

  test.runIf(facts.hover)("the plugin's language server answers the model", async () => {
    const file = join(place.cwd, 'a.tiny');
    writeFileSync(file, 'word\n');
    const session = await run([facts.hover(file)], { env: facts.env });
    expect(session.steps[0].result).toContain('hovered-argument-variable-option');
  });

  return place;
}

export const hoverAt = (native, field) => (file) => ({
  native,
  input: { operation: 'hover', [field]: file, line: 1, character: 1 },
});
