import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { createProject, runHost } from 'agent-bundle/test';
import { homeWith } from './subject.ts';

// `transcript` and `model.ask` in one real host: what its own files say, and what its model is sent.

const reading = `export { default } from '../../read.ts';`;
const files = {
  'src/note.ts': `import { appendFileSync } from 'node:fs';
    export const note = (at, value) => appendFileSync(process.env.HOME + '/notes.jsonl', JSON.stringify({ at, ...value }) + '\\n');`,
  'src/read.ts': `import { agent } from '@agent-bundle/runtime';
    import { note } from './note.ts';
    export default async function Read({ event, input }) {
      const { transcript } = await agent();
      const at = input?.at ?? event.name;
      if (!transcript.available) return note(at, transcript);
      note(at, { messages: await transcript.messages(), last: await transcript.messages({ last: 1 }), usage: await transcript.usage() });
    }`,
  'src/events/stop/read.ts': reading,
  'src/events/agent/stop.ts': reading,
  'src/events/prompt/submit.ts': `export default () => 'Context from a hook.';`,
  'src/events/session/start.ts': `import { note } from '../../note.ts';
    export default ({ event }) => (note('start', { cwd: event.cwd }), 'Context from a hook.');`,
  'src/mcp/talk/tools/read.ts': `import { z } from 'zod';
    export const config = { description: 'Reads.' };
    export const inputSchema = z.object({ at: z.string() });
    export { default } from '../../../read.ts';`,
  'src/mcp/talk/tools/ask.ts': `import { agent } from '@agent-bundle/runtime';
    export const config = { description: 'Asks.', timeout: 100 };
    export default async () => (await agent()).model.ask('/help A question from a tool.');`,
};

const askingAtEnd = `import { agent } from '@agent-bundle/runtime';
  import { z } from 'zod';
  import { note } from 'NOTE';
  export default async function End() {
    (await agent()).defer(async ({ model, transcript }) => {
      const [{ text }] = await transcript.messages({ last: 1 });
      if (text !== 'The last word.') return;
      await model.ask('A question about: ' + text, { schema: z.object({ tide: z.enum(['high', 'low']) }), model: MODEL })
        .then((answer) => note('answer', { answer }), (error) => note('answer', { error: error.message }));
    });
  }`;

/**
 * Registers the tests of one host. `facts` has what is its own:
 * - `shell`: its name for the shell.
 * - `model`: another model that the scripted provider has, and `sent`, its name in a request.
 * - `hides`: the variable without which a plugin does not know the scripted provider.
 * - `end`: the last event of a headless session.
 */
export function testTalk(target, facts) {
  const { shell, window, subagents = true, resumes = true, end = 'session/end', model = 'other', sent = model } = facts;
  const host = toHost(target);
  const has = ([file]) =>
    !file.startsWith('src/events/') || host.capabilities.events[file.slice(11, -3).replace('/read', '')];
  const atEnd = askingAtEnd.replace('MODEL', JSON.stringify(model));
  const project = createProject(
    {
      ...Object.fromEntries(Object.entries(files).filter(has)),

      [`src/events/${end}/ask.ts`]: atEnd.replace('NOTE', `${'../'.repeat(end.split('/').length + 1)}note.ts`),
    },
    { plugin: { name: 'talk', description: 'Talks.' }, targets: [host.name] },
  );
  let home, cwd, first, last;
  const notes = (at) => {
    const file = join(home.path, 'notes.jsonl');
    const all = existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : [];
    return all.map((line) => JSON.parse(line)).filter((note) => note.at === at);
  };
  const said = ({ messages }) =>
    messages.filter(({ role }) => role !== 'tool').map(({ role, text }) => `${role}: ${text}`);
  const result = (text) => ({ role: 'tool', tool: shell, text: expect.stringContaining(text) });

  beforeAll(async () => {
    [home] = await Promise.all([homeWith(host), project.build()]);
    mkdirSync((cwd = join(home.path, 'repo')));
    await home.run(['git', 'init'], { cwd });
    await home.install(host, join(project.root, 'artifact', host.name));
    const read = (at) => ({ mcp: 'talk/read', input: { at } });
    const child = { subagent: 'child', steps: [{ shell: 'echo below' }, read('child'), { say: 'A report.' }] };
    const steps = [{ shell: 'echo above' }, ...(subagents ? [child] : []), read('root'), { mcp: 'talk/ask' }];
    const options = { home, cwd, answers: ['```json\n{ "tide": "low" }\n```'], timeout: 200_000 };
    const word = (isLast) => ({ say: isLast ? 'The last word.' : 'The first word.' });
    last = first = await runHost(host, { ...options, prompt: 'The first prompt.', steps: [...steps, word(!resumes)] });
    if (resumes) {
      const later = [{ compact: true }, { shell: 'echo later' }, word(true)];
      last = await runHost(host, { ...options, resume: true, prompt: 'The second prompt.', steps: later });
    }
    // It comes after the host has ended.
    for (let tries = 0; tries < 1000 && notes('answer').length === 0; tries++) await sleep(100);
  }, 400_000);
  afterAll(() => home.close().finally(project.remove));

  test('a hook reads all that was said, across a resume and a compaction, and nothing that a host or hook added', () => {
    const stop = notes('stop').at(-1);
    const between = resumes ? ['assistant: The first word.', 'user: The second prompt.'] : [];
    expect(said(stop)).toEqual(['user: The first prompt.', ...between, 'assistant: The last word.']);
    const results = stop.messages.filter(({ tool }) => tool === shell);
    expect(results).toEqual([result('above'), ...(resumes ? [result(''), result('later')] : [])]);
    expect(stop.last).toEqual([{ role: 'assistant', text: 'The last word.' }]);
    expect(stop.usage).toEqual({ tokens: 2, contextWindow: window });
  });

  test('a tool reads that of its caller', () => {
    const [{ messages }] = notes('root');
    expect(messages.slice(0, 2)).toEqual([{ role: 'user', text: 'The first prompt.' }, result('above')]);
    expect(messages).not.toContainEqual(result('below'));
  });

  test.runIf(subagents)('a subagent gets its own', () => {
    const task = { role: 'user', text: expect.stringContaining('Scripted task number 0.') };
    expect(notes('child')[0].messages).toEqual([task, result('below')]);
    if (!host.capabilities.events['agent/stop']) return;
    expect(notes('agent/stop')[0].messages).toEqual([
      task,
      result('below'),
      expect.objectContaining({ role: 'tool' }),
      { role: 'assistant', text: 'A report.' },
    ]);
  });

  test('a tool asks the model, which is offered no tools', () => {
    expect(first.steps.at(-2).result).toContain('"low"');
    expect(first.questions[0]).toMatchObject({
      tools: [],
      text: expect.stringContaining('/help A question from a tool.'),
    });
  });

  test('work that the last hook deferred asks another model, and gets a value of its schema', () => {
    expect(notes('answer')[0]).toEqual({ at: 'answer', answer: { tide: 'low' } });
    const { text, tools, body } = last.questions.at(-1);
    expect(text).toMatch(/A question about: The last word\.[^]*"enum":\["high","low"\]/);
    expect([tools, body.model ?? sent]).toEqual([[], sent]);
  });

  test.runIf(facts.hides)('a question never goes to another provider than that of its session', async () => {
    const env = { [facts.hides]: undefined };
    const { steps, questions } = await runHost(host, {
      home,
      cwd,
      env,
      steps: [{ shell: 'sleep 1' }, { mcp: 'talk/ask' }],
    });
    expect([steps[1].result, questions]).toEqual([expect.stringContaining('hides from plugins'), []]);
  });

  test('a question sets off no hook, and the host keeps no session of it', () => {
    expect(new Set(notes('start').map((note) => note.cwd))).toEqual(new Set([cwd]));
    expect(JSON.stringify([first.questions, last.questions])).not.toContain('Context from a hook.');
    const kept = readdirSync(home.path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && /\.(jsonl?|ya?ml)$/.test(entry.name) && !entry.parentPath.includes('cache'))
      .map((entry) => join(entry.parentPath, entry.name));
    expect(kept.filter((file) => readFileSync(file).includes('A question about'))).toEqual([]);
  });
}
