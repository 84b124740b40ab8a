import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, onTestFinished, test } from '@rstest/core';
import { events, hasPostgres, startPostgres } from 'agent-bundle/test';
import { chromium } from 'playwright-core';
import { runDev } from './dev.ts';
import { config, files, guardFile } from './plugin.ts';

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);
if (!executablePath) {
  if (process.env.CI) throw new Error('CI must test the workbench, and there is no chromium on PATH.');
  console.warn('Skipped the tests of the workbench in a browser: there is no chromium on PATH.');
}

const markup = '<img src=x onerror="document.title=1"><b id="injected">bold</b>';
const timeout = 30_000;

/** Parts that make a build slower, so the tests of the server go without them. */
const moreFiles = {
  'hooks/hooks.json': JSON.stringify({ hooks: { PreCompact: [{ hooks: [{ type: 'command', command: 'exit 1' }] }] } }),
  'src/shelf.ts': `import { openDatabase } from '@agent-bundle/runtime/database';
    export const openShelf = () => openDatabase('books', { migrations: [] });`,
  'src/cli/shelve.ts': `import { openShelf } from '../shelf.ts';
    export const config = { description: 'Shelves.' };
    export default async () => (await openShelf()).location;`,
  'src/mcp/team/tools/remind.ts': `import { agent } from '@agent-bundle/runtime';
    import { z } from 'zod';
    export const config = { description: 'Reminds.' };
    export default async function Remind() {
      const { elicit, defer } = await agent();
      const { value } = await elicit('Of what?', z.object({ text: z.string() }));
      defer(() => value.text, { wake: true });
    }`,
};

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
  const real = (event, caller, host = 'codex') =>
    dev.sandbox.plugin(host, dev.project.root).fire(event, { cwd: dev.project.root, ...caller });

  async function actAs(values) {
    await page.locator('summary', { hasText: 'Caller' }).filter({ visible: true }).click();
    for (const [name, value] of Object.entries(values)) await field(name).fill(value);
  }

  async function restart(env) {
    await page.goto('about:blank');
    await dev.restart(env);
    await page.goto(dev.url);
  }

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
    [dev, browser] = await Promise.all([runDev(moreFiles), chromium.launch({ executablePath })]);
    page = await browser.newPage();
    await page.addInitScript(() => location.search === '?anew' && sessionStorage.clear());
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  });
  afterAll(() => Promise.all([browser?.close(), dev?.close()]));
  beforeEach(async () => {
    complaints = [];
    await page.setViewportSize({ width: 1280, height: 720 });
    // Each test starts with empty forms.
    rmSync(join(dev.project.root, '.agent-bundle/workbench'), { recursive: true, force: true });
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
      /database\s+src\/shelf.ts\s+books/,
      /hooks\/hooks.json[^]*exit 1/,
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
    await textOf(card('Claude Code')).toContain('Task: Tidy up');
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
    await textOf(card('Result')).toContain('Told claude:simulated-2');

    await open('Notices');
    await textOf(card('To claude:simulated-2')).toMatch(/pending\s+Tests pass.\s+from claude:simulated-1/);
    await open('Simulator');
    await card('Simulate an event').getByText('Caller').click();
    await fire('session/start', { Session: '2' });
    await textOf(card('Claude Code')).toContain('Tests pass.');
    await open('Notices');
    await textOf(card('To claude:simulated-2')).toContain('attempted');
  });

  test('a call that a guard denies shows as denied, and its tool does not run', async () => {
    await tell({ to: 'claude:nosy', text: 'The password.' });
    await textOf(card('Result')).toMatch(/denied[^]*No secrets\./);
    expect(await card('Result').innerText()).not.toMatch(/done|Told/);
  });

  test('a route that throws is a failure, on the host where it threw', async () => {
    await fire('prompt/submit', { Prompt: 'Fail on codex.' });
    await textOf(card('Codex')).toMatch(/failed\s+Error\s+src\/events\/prompt\/submit.tsx: Out of paper/);
    expect(await card('Codex').innerText()).not.toContain('no decision');
    for (const host of ['Claude Code', 'Gemini CLI']) expect(await card(host).innerText()).not.toContain('failed');

    await fire('compact/before', {});
    for (const host of ['Claude Code', 'Codex']) await textOf(card(host)).toMatch(/failed\s+Error\s+hooks\/hooks.json/);
  });

  test('subagents nest in the trace, each under the one that started it', async () => {
    const ls = events.toolBefore({ shell: 'ls' });
    await real(ls, { session: 'family', agent: 'grandchild', parent: 'child' }, 'claude');
    await real(ls, { session: 'family', agent: 'child', parent: null }, 'claude');
    await real(ls, { session: 'family' }, 'claude');
    await open('Simulator');
    await actAs({ Session: 'family' });
    for (const [Subagent, parent] of [
      ['', ''],
      ['inner', 'outer'],
      ['outer', ''],
    ]) {
      await fire('tool/before', { Subagent, 'Its parent': parent, Command: `rm -rf by-${Subagent}.` });
      await textOf(card('Claude Code')).toContain(`by-${Subagent}.`);
    }

    await open('Trace');
    const outline = (root) =>
      card('Actors')
        .locator(`[title^="${root}"]`)
        .evaluateAll((names) => names.map((name) => `${name.previousSibling.style.marginLeft} ${name.title}`));
    for (const [root, child, grandchild] of [
      ['claude:family', 'child', 'grandchild'],
      ['claude:simulated-family', 'outer', 'inner'],
    ]) {
      const tree = [`0px ${root}`, `14px ${root}:${child}`, `28px ${root}:${grandchild}`];
      await expect.poll(() => outline(root), { timeout }).toEqual(tree);
    }
    await card('Actors').getByTitle('claude:simulated-family:inner').click();
    await textOf(entries()).toContain('by-inner');
    expect(await card('Entries').innerText()).not.toContain('by-outer');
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

  test('a broken save shows its diagnostic, an answer is stale after the save that mends it, and a call keeps its timings', async () => {
    const call = [{ shell: 'make all' }, { session: 'across', callId: 'one' }];
    await real(events.toolBefore(call[0]), call[1]);
    dev.project.write({ [guardFile]: 'export const config = {};' });
    await textOf(card('Diagnostics')).toContain(`AB1005 ${guardFile}:1`);
    await fire('tool/before', { Command: 'rm -rf /' });
    await textOf(card('Codex')).toContain('Refused: rm -rf /');
    await textOf(page.getByRole('note')).toContain('the latest save has errors');

    dev.project.write({ [guardFile]: files[guardFile].replace('Refused', 'Never') });
    await textOf(page.getByRole('status')).toContain('Built in');
    await textOf(page.getByRole('note')).toContain('Stale: the project has changed');
    await fire('tool/before', {});
    await textOf(card('Codex')).toContain('Never: rm -rf /');
    expect(await page.getByRole('note').count()).toBe(0);

    await real(events.toolAfter(call[0]), call[1]);
    await open('Trace');
    await textOf(entries('make all')).toContain('done');
    await page.reload();
    await entries('make all').locator('summary').click();
    await textOf(entries('make all')).toMatch(/tool\/before\s+[\d.]+ m?s[^]*guard.tsx[^]*tool\/after/);
  });

  test('one mistake in a file that others import is one diagnostic, with its line', async () => {
    dev.project.write({
      'src/shelf.ts': `${moreFiles['src/shelf.ts']}\nmisspelt();`,
      [guardFile]: `import '../../../shelf.ts';${files[guardFile]}`,
    });
    await textOf(card('Diagnostics').getByRole('article').locator('code')).toBe('src/shelf.ts:3');
    await textOf(card('Diagnostics')).toMatch(/misspelt is not defined\s+It also stops .*guard.tsx.*shelve.ts/);
    dev.project.write({ 'src/shelf.ts': moreFiles['src/shelf.ts'], [guardFile]: files[guardFile] });
    await textOf(page.getByRole('status')).toContain('Built in');
  });

  test('a slow tool shows its progress, can be cancelled, and outlasts a save', async () => {
    const file = join(dev.sandbox.path, 'awaited');
    await open('Tools');
    await button('team/wait').click();
    await field('file').fill(file);
    await button('Call').click();
    await textOf(card('Progress')).toMatch(/1 of 4\s+Still looking/);
    await button('Cancel').click();
    await textOf(page.getByRole('alert')).toBe('Cancelled.');
    await expect.poll(() => existsSync(`${file}.cancelled`), { timeout }).toBe(true);

    await button('Call').click();
    await textOf(card('Progress')).toContain('Still looking');
    dev.project.write({ [guardFile]: files[guardFile].replace('Refused', 'Not now') });
    await open('Routes');
    dev.project.write({ 'src/cli/new.ts': files['src/cli/hello.ts'] });
    await textOf(card('Routes')).toContain('src/cli/new.ts');
    await fire('tool/before', { Command: 'rm -rf /' });
    await textOf(card('Codex')).toContain('Not now');
    writeFileSync(file, '');
    await open('Tools');
    await textOf(card('Result')).toMatch(/done\s+Found it\./);
    await textOf(page.getByRole('note')).toContain('Stale');
  });

  test('a form answers for the person, and a stop shows the turn that a notice starts', async () => {
    await open('Tools');
    await button('team/remind').click();
    await actAs({ Session: 'sleepy' });
    await field('The person’s answer').fill('{"text":"Tea."}');
    await button('Call').click();
    await textOf(card('Result')).toContain('Of what?');
    await open('Simulator');
    await field('Event').selectOption('stop');
    await field('Then wait for a wake').selectOption('yes');
    await button('Fire').click();
    await textOf(card('Claude Code')).toContain('> Tea.');
  });

  test('what was typed outlasts another tool, another view, a reload and a restart of dev', async () => {
    const valuesOf = (...names) => Promise.all(names.map((name) => field(name).inputValue()));
    await open('Simulator');
    await field('Event').selectOption('tool/after');
    await field('Tool').selectOption('write');
    await field('Content').fill('Two\nlines');
    await open('Tools');
    await button('team/tell').click();
    await field('As host').selectOption('codex');
    await actAs({ Session: 'kept' });
    await field('text').fill('Half a thought');

    for (const interrupt of [() => page.reload(), () => open('Routes'), restart]) {
      await interrupt();
      await open('Simulator');
      expect(await valuesOf('Event', 'Tool', 'Content')).toEqual(['tool/after', 'write', 'Two\nlines']);
      await open('Tools');
      expect(await valuesOf('text')).toEqual(['Half a thought']);
    }
    await button('team/wait').click();
    await textOf(card('team/wait')).toContain('Caller · session kept');
    expect(await valuesOf('As host')).toEqual(['codex']);
    expect(dev.sandbox.git(['status', '--short', '-uall'], dev.project.root)).not.toContain('drafts');
  });

  test.skipIf(!hasPostgres())(
    'State and Notices read a store in PostgreSQL, which the simulator leaves alone',
    async () => {
      const postgres = await startPostgres();
      onTestFinished(() => postgres.close());
      const env = { TEAMMATE_POSTGRES_URL: postgres.url };
      dev.project.write({
        'agent-bundle.config.ts': `export default ${JSON.stringify({ ...config, postgres: true })};`,
      });
      await restart(env);
      await real(events.promptSubmit('For every machine.'), { env });
      await fire('prompt/submit', { Prompt: 'Only pretending.' });
      await textOf(card('Codex')).toContain('This is note 1.');

      await open('State');
      await textOf(field('Store')).toMatch(/^Real: PostgreSQL/);
      await textOf(card('State at revision 1')).toMatch(/\[\s+"For every machine."\s+\]/);
      await real(events.promptSubmit('Tell everyone.'), { env });
      await textOf(card('State at revision 2')).toContain('Tell everyone.');
      await open('Notices');
      await textOf(card('To codex:everyone')).toMatch(/pending\s+From afar\./);
      expect(await page.content()).not.toContain(new URL(postgres.url).host);

      await postgres.close();
      await textOf(page.getByRole('alert')).toContain('PostgreSQL');
      await page.goto('about:blank');
      // A view may have asked for the store's notices just as it went away.
      complaints = complaints.filter((text) => !text.includes('status of 400'));
    },
  );
});
