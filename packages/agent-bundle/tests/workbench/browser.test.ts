import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from '@rstest/core';
import { events } from 'agent-bundle/test';
import { chromium } from 'playwright-core';
import { runDev } from './dev.ts';
import { files, guardFile } from './plugin.ts';

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);
if (!executablePath) {
  if (process.env.CI) throw new Error('CI must test the workbench, and there is no chromium on PATH.');
  console.warn('Skipped the tests of the workbench in a browser: there is no chromium on PATH.');
}

const markup = '<img src=x onerror="document.title=1"><b id="injected">bold</b>';
const timeout = 30_000;

describe.skipIf(!executablePath)('the workbench in Chromium', () => {
  let dev, browser, page, complaints;

  const card = (name) => page.getByRole('region', { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true }).filter({ visible: true });
  async function open(name) {
    const link = page.getByRole('link', { name, exact: true });
    await link.click();
    // Until the view has changed, a field of the last one can match.
    await link.and(page.locator('[aria-current]')).waitFor();
  }
  const textOf = (locator) =>
    expect.poll(async () => (await locator.allInnerTexts()).join('\n'), { timeout, interval: 20 });
  const button = (name) => page.getByRole('button', { name });
  const entries = (hasText) => card('Entries').locator('details', { hasText });
  const main = () => page.getByRole('main');
  const real = (event, caller) =>
    dev.sandbox.plugin('codex', dev.project.root).fire(event, { cwd: dev.project.root, ...caller });

  async function fire(event, values) {
    await open('Simulator');
    await field('Event').selectOption(event);
    for (const [name, value] of Object.entries(values)) await field(name).fill(value);
    await page.getByRole('button', { name: 'Fire' }).click();
  }

  async function tell(values) {
    await open('Tools');
    await page.getByRole('button', { name: 'team/tell' }).click();
    for (const [name, value] of Object.entries(values)) await field(name).fill(value);
    await page.getByRole('button', { name: 'Call' }).click();
  }

  beforeAll(async () => {
    [dev, browser] = await Promise.all([runDev(), chromium.launch({ executablePath })]);
    page = await browser.newPage();
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  });
  afterAll(() => Promise.all([browser?.close(), dev?.close()]));
  beforeEach(async () => {
    complaints = [];
    await page.setViewportSize({ width: 1280, height: 720 });
    // Without the query, only the fragment would change, and the page would not load anew.
    await page.goto(dev.url.replace('#', '?anew#'));
  });
  afterEach(() => expect(complaints).toEqual([]));

  test('it lists what each host gets, and keeps its token out of the address across a reload', async () => {
    await textOf(page.getByRole('row', { name: guardFile })).toMatch(
      /only shell[^]*PreToolUse, PreSkillShellCommand\s+PreToolUse\s+BeforeTool/,
    );
    await textOf(card('Codex cannot take everything')).toContain('auditor.md: A plugin cannot add agents.');
    expect(page.url()).not.toContain('token');
    await page.reload();
    await textOf(card('Routes')).toContain('tell.tsx');
  });

  test('Routes lists the state, and every other kind of source', async () => {
    for (const row of [
      /state\s+src\/state.ts\s+notes · version 1\s+workspace-durable/,
      /cli\s+src\/cli\/hello.ts[^]*teammate hello/,
      /service\s+src\/services\/clock.ts\s+services.clock/,
      /resource\s+src\/mcp\/team\/resources\/roster.ts[^]*team:\/\/roster/,
      /prompt\s+src\/mcp\/team\/prompts\/brief.ts[^]*team\/brief/,
    ])
      await textOf(card('Routes')).toMatch(row);
  });

  test('without its token it shows only how to get in', async () => {
    const stranger = await browser.newPage();
    await stranger.goto(new URL(dev.url).origin);
    await textOf(stranger.getByRole('alert')).toContain('with its token');
    expect(await stranger.content()).not.toContain('teammate');
    await stranger.close();
  });

  test('the keyboard alone fires an event, and the answers stand side by side', async () => {
    await card('Routes').waitFor();
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await card('Simulate an event').waitFor();
    for (const key of [...Array(7).fill('Tab'), 'Control+A']) await page.keyboard.press(key);
    await page.keyboard.type('git push --force');
    await page.keyboard.press('Control+Enter');

    await textOf(card('Claude Code')).toMatch(/\bask\s+Reason\s+A forced push/);
    await textOf(card('Codex')).toMatch(/\bdeny\s+Reason\s+A forced push/);
    const boxes = await Promise.all(['Claude Code', 'Codex', 'Gemini CLI'].map((name) => card(name).boundingBox()));
    expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
  });

  test('a host’s own event takes its payload as JSON, and the other hosts say that they lack it', async () => {
    await fire('native/claude/TaskCreated', { 'Payload fields (JSON)': '{"task_subject":"Tidy up"}' });
    await textOf(card('Codex')).toContain('Codex has no native/claude/TaskCreated event.');
    await textOf(card('Log')).toContain('Task: Tidy up');
  });

  test('simulated events commit to scratch stores only, and state is shown by revision', async () => {
    await real(events.promptSubmit('A real note.'));
    const store = join(dev.project.root, '.git/agent-bundle/teammate/store');
    const bytes = () => ['store.sqlite', 'store.sqlite-wal'].map((file) => readFileSync(join(store, file), 'base64'));
    const before = bytes();
    for (const [index, Prompt] of ['First.', 'Second.'].entries()) {
      await fire('prompt/submit', { Prompt });
      for (const host of ['Claude Code', 'Gemini CLI'])
        await textOf(card(host)).toContain(`This is note ${index + 1}.`);
    }

    await open('State');
    await textOf(card('State at revision 1')).toMatch(/\[\s+"A real note."\s+\]/);
    await field('Store').selectOption({ label: 'Simulated: Codex' });
    await textOf(card('State at revision 2')).toMatch(/\[\s+"First.",\s+"Second."\s+\]/);
    await page.getByRole('button', { name: /^1 noted/ }).click();
    await textOf(card('State at revision 1')).toMatch(/\[\s+"First."\s+\]/);
    await textOf(card('Change')).toContain('state.notes.0 = "First."');

    await page.getByRole('button', { name: 'Empty the simulated stores' }).click();
    await textOf(field('Store')).not.toContain('Simulated');
    expect(bytes()).toEqual(before);
    await real(events.promptSubmit('Another real note.'));
    await textOf(card('State at revision 2')).toContain('Another real note.');
  });

  test('a form made from a schema calls its tool, and the notice shows under its recipient until it is told', async () => {
    await tell({});
    await textOf(card('Result')).toMatch(/failed[^]*Invalid arguments\. to:/);
    await field('urgency').selectOption('high');
    await tell({ to: 'claude:simulated-2', text: 'Tests pass.', minutes: '5', files: 'a.ts\nb.ts' });
    await textOf(card('Result')).toContain('"text":"Tests pass.","urgency":"high","minutes":5,"files":["a.ts","b.ts"]');
    await textOf(card('Log')).toContain('Told claude:simulated-2');

    await open('Notices');
    await textOf(card('To claude:simulated-2')).toMatch(/pending\s+Tests pass.\s+from claude:simulated-1/);
    await open('Simulator');
    await card('Simulate an event').getByText('Caller').click();
    await fire('session/start', { Session: '2' });
    await textOf(card('Claude Code')).toContain('Tests pass.');
    await open('Notices');
    await textOf(card('To claude:simulated-2')).toContain('attempted');
  });

  test('the trace follows a real worker, revises a call in place and shows its timings', async () => {
    await open('Trace');
    const call = { session: 'live', agent: 'helper', parent: null, callId: 'one' };
    const row = card('Entries').locator('details', { hasText: 'npm test' });
    await real(events.toolBefore({ shell: 'npm test' }), call);
    await textOf(row).toContain('running');
    await real(events.toolAfter({ shell: 'npm test' }), call);
    await textOf(row).toContain('done');
    await row.locator('summary').press('Enter');
    await textOf(row).toMatch(/tool\/before\s+[\d.]+ m?s\s+src\/events\/tool\/before\/guard.tsx\s+[\d.]+ m?s/);

    await real(events.toolBefore({ shell: 'ls' }), { session: 'other' });
    await card('Actors').getByRole('button', { name: 'codex:other' }).click();
    await textOf(card('Entries').locator('details')).toMatch(/Bash\s+ls/);
    expect(await card('Entries').locator('details').count()).toBe(1);
  });

  test('the trace is filtered by status and by actor, and a decision leads to its call', async () => {
    await real(events.toolBefore({ shell: 'rm -rf build' }), { session: 'careless' });
    await real(events.toolBefore({ shell: 'pwd' }), { session: 'careless' });
    await open('Trace');
    const kinds = () => expect.poll(() => entries().locator('summary > :nth-child(3)').allInnerTexts(), { timeout });
    await field('Filter').fill('codex:careless');
    await kinds().toEqual(['tool', 'decision', 'tool']);
    await field('Filter').fill('RUNNING careless');
    await textOf(entries()).toMatch(/^[^\n]+\ncodex:careless\ntool\nBash\npwd\nrunning\n[^\n]+$/);
    await field('Filter').fill('careless denied');
    await kinds().toEqual(['tool', 'decision']);

    await field('Kind').selectOption('decision');
    await entries().locator('summary').click();
    await button('Go to the call').click();
    await textOf(page.locator('details[open]:has(> summary:focus)')).toMatch(/rm -rf build\s+denied[^]*guard.tsx/);
  });

  test('a paused trace holds still, wherever it is scrolled to', async () => {
    const call = (shell) => real(events.toolBefore({ shell }), { session: 'busy' });
    await Promise.all(Array.from({ length: 6 }, (_, index) => call(`rm -rf ${index}`)));
    await page.setViewportSize({ width: 1280, height: 300 });
    await open('Trace');
    await field('Filter').fill('codex:busy');
    await expect.poll(() => entries().count(), { timeout }).toBe(12);
    await button('Pause').click();
    await call('echo later');
    await button('Follow (1 new)').waitFor();
    const scrollTo = (top) =>
      page.locator('.entries').evaluate((list, to) => {
        list.scrollTop = to;
        return new Promise((resolve) => list.addEventListener('scroll', () => setTimeout(resolve), { once: true }));
      }, top);
    for (const top of [0, 10_000, 50]) await scrollTo(top);
    const place = await entries().last().boundingBox();
    await call('echo last');
    await button('Follow (2 new)').waitFor();
    for (const view of ['Routes', 'Trace']) await open(view);
    expect([await entries().count(), await entries().last().boundingBox()]).toEqual([12, place]);
    await button('Follow').click();
    await textOf(entries().last()).toContain('echo last');
  });

  test('a notice has one state in Trace and in Notices, also when it expires or its recipient leaves', async () => {
    await tell({ to: 'claude:simulated-gone', text: 'Too late.', minutes: '0' });
    await textOf(card('Result')).toContain('Too late.');
    await tell({ to: 'claude:simulated-1', text: 'Nobody home.', minutes: '' });
    await textOf(card('Result')).toContain('Nobody home.');
    await fire('session/end', {});
    for (const [view, rows] of [
      ['Notices', page.getByRole('article')],
      ['Trace', entries('notice')],
    ]) {
      await open(view);
      await textOf(rows.filter({ hasText: 'Too late.' })).toContain('expired');
      await textOf(rows.filter({ hasText: 'Nobody home.' })).toContain('unavailable');
    }
  });

  test('right-to-left text stays inside its cell', async () => {
    await tell({ to: 'אבג', text: 'שלום 12' });
    await textOf(card('Result')).toContain('שלום');
    await tell({ to: 'x\u2069\u202Ey', text: 'plain words' });
    await open('Trace');
    // Where on the screen a row's first text with these characters starts.
    const leftOf = (row, text) =>
      row.evaluate((element, wanted) => {
        const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        while (nodes.nextNode() && !nodes.currentNode.data.includes(wanted));
        const [range, start] = [new Range(), nodes.currentNode.data.indexOf(wanted)];
        range.setStart(nodes.currentNode, start);
        range.setEnd(nodes.currentNode, start + wanted.length);
        return range.getBoundingClientRect().left;
      }, text);
    for (const words of [
      ['אבג', '12', 'שלום'],
      ['to x', 'plain', 'words'],
    ]) {
      const row = entries('notice').filter({ hasText: words[2] });
      const places = await Promise.all(words.map((word) => leftOf(row, word)));
      expect(places).toEqual(places.toSorted((a, b) => a - b));
    }
  });

  test('State stays on its store while another is written, and drops the history that was erased', async () => {
    await fire('prompt/submit', { Prompt: 'A private thought.' });
    await textOf(card('Claude Code')).toContain('This is note');
    const [elsewhere, store] = [join(dev.sandbox.path, 'elsewhere'), join(dev.project.root, '.git/agent-bundle')];
    mkdirSync(elsewhere);
    // With no real store, a simulated one is shown, and a new real one is listed before it.
    rmSync(store, { recursive: true, force: true });
    await open('State');
    await textOf(card('Change')).toContain('A private thought.');
    await real(events.promptSubmit('Elsewhere.'), { cwd: elsewhere });
    await textOf(field('Store')).toMatch(/^Real/);
    expect(await card('Change').innerText()).toContain('A private thought.');

    await field('Store').selectOption({ index: 0 });
    await textOf(card('Change')).toContain('Elsewhere.');
    await real(events.promptSubmit('Forget.'), { cwd: elsewhere });
    await textOf(card('Change')).toContain('History starts here.');
    expect(await card('Revisions').innerText()).not.toContain('noted');
  });

  test('markup in a payload is text in every view, and the page cannot be made to parse any', async () => {
    await fire('tool/before', { Command: `rm -rf ${markup}` });
    await textOf(card('Codex')).toContain(markup);
    await fire('prompt/submit', { Prompt: markup });
    await textOf(card('Codex')).toContain('This is note');
    await tell({ to: markup, text: markup });
    await textOf(card('Result')).toContain('<b id=');
    for (const view of ['Trace', 'Notices', 'State']) {
      await open(view);
      if (view === 'State') await field('Store').selectOption({ label: 'Simulated: Codex' });
      await textOf(main()).toContain('<img src=x');
    }
    expect(await page.locator('img, #injected').count()).toBe(0);
    await expect(page.evaluate(() => (document.body.innerHTML = '<b></b>'))).rejects.toThrow('TrustedHTML');
    await expect.poll(() => complaints.splice(0).join(), { timeout }).toContain('TrustedHTML');
  });

  test('it is light or dark as the system is', async () => {
    const colours = () =>
      page.evaluate(() =>
        ['color', 'backgroundColor'].map((name) => parseInt(getComputedStyle(document.body)[name].slice(4))),
      );
    await page.emulateMedia({ colorScheme: 'dark' });
    const [lightInk, darkPage] = await colours();
    await page.emulateMedia({ colorScheme: 'light' });
    const [darkInk, lightPage] = await colours();
    expect(Math.max(darkPage, darkInk)).toBeLessThan(50);
    expect(Math.min(lightPage, lightInk)).toBeGreaterThan(200);
  });

  test('a broken save shows its diagnostic, the simulator runs the save that mends it, and a call keeps its timings', async () => {
    const call = [{ shell: 'make all' }, { session: 'across', callId: 'one' }];
    await real(events.toolBefore(call[0]), call[1]);
    dev.project.write({ [guardFile]: 'export const config = {};' });
    await textOf(card('Diagnostics')).toContain(`AB1005 ${guardFile}`);
    await fire('tool/before', { Command: 'rm -rf /' });
    await textOf(card('Codex')).toContain('Refused: rm -rf /');

    dev.project.write({ [guardFile]: files[guardFile].replace('Refused', 'Never') });
    await textOf(page.getByRole('status')).toContain('Built in');
    await fire('tool/before', {});
    await textOf(card('Codex')).toContain('Never: rm -rf /');

    await real(events.toolAfter(call[0]), call[1]);
    await open('Trace');
    await textOf(entries('make all')).toContain('done');
    await page.reload();
    await entries('make all').locator('summary').click();
    await textOf(entries('make all')).toMatch(/tool\/before\s+[\d.]+ m?s[^]*guard.tsx[^]*tool\/after/);
  });

  test('a form answers for the person, and a stop shows the turn that a notice starts', async () => {
    const other = await runDev({
      'src/mcp/team/tools/remind.ts': `import { agent } from '@agent-bundle/runtime';
        import { z } from 'zod';
        export const config = { description: 'Reminds.' };
        export default async function Remind() {
          const { elicit, defer } = await agent();
          const { value } = await elicit('Of what?', z.object({ text: z.string() }));
          defer(() => value.text, { wake: true });
        }`,
    });
    try {
      await page.goto(other.url);
      await open('Tools');
      await page.getByRole('button', { name: 'team/remind' }).click();
      await field('The person’s answer').fill('{"text":"Tea."}');
      await page.getByRole('button', { name: 'Call' }).click();
      await textOf(card('Result')).toContain('Of what?');
      await open('Simulator');
      await field('Event').selectOption('stop');
      await field('Then wait for a wake').selectOption('yes');
      await page.getByRole('button', { name: 'Fire' }).click();
      await textOf(card('Claude Code')).toContain('> Tea.');
    } finally {
      await page.goto('about:blank');
      await other.close();
    }
  });
});
