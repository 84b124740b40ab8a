import { afterAll, beforeAll, describe, expect, test } from '@rstest/core';
import { hasPostgres, startPostgres } from 'agent-bundle/test';
import { numbered } from './repository.ts';
import { createWorld, entryOf, revisionOf } from './world.ts';

const manifest = '{\n  "dependencies": {\n    "zod": "3.0.0"\n  }\n}\n';

const estimate = ' (on another machine, so an estimate)';

describe('with the worker on', () => journeys({ worker: 'on' }));
describe('with the worker off', () => journeys({ worker: 'off' }));
describe.skipIf(!hasPostgres())('in two clones, with separate homes and workers', () => journeys({ clones: true }));

function journeys({ worker = 'on', clones = false }) {
  let postgres, world, repository, root, left, right, orphan, collision;

  beforeAll(async () => {
    postgres = clones ? await startPostgres() : undefined;
    world = createWorld({ worker, postgresUrl: postgres?.url });
    repository = world.repository({ 'app.txt': numbered(20), 'package.json': manifest });
  }, 60_000);
  afterAll(async () => {
    await world.close();
    await postgres?.close();
  });

  test('1. a root and two children are observed, each child with its parent and the source of that fact', async () => {
    root = await world.start('codex', repository.main);
    left = await root.spawn(repository.left);
    right = await root.spawn(repository.right);
    const status = await root.status();
    expect(entryOf(status, root)).toContain('parent: none (native)');
    for (const child of [left, right]) {
      expect(status).toContain(`\n  - ${child.id}\n`);
      expect(entryOf(status, child)).toContain(`parent: ${root.id} (derived)`);
    }
  });

  test('2. each actor is tied to its own worktree and its current activity', async () => {
    await left.edit('app.txt', 'line 3;', 'left 3;');
    await right.shell('true');
    const status = await root.status();
    expect(entryOf(status, root)).toContain(`worktree: ${repository.main} (branch main)\nactivity: started`);
    expect(entryOf(status, left)).toContain(`worktree: ${repository.left} (branch left)\nactivity: edited app.txt`);
    expect(entryOf(status, right)).toContain(`worktree: ${repository.right} (branch right)\nactivity: ran a shell`);
  });

  test('3. work that does not overlap draws no warning', async () => {
    expect(await right.write('notes.txt', 'Notes.\n')).toBe('');
    expect(await left.edit('package.json', '    "zod": "3.0.0"', '    "zod": "4.0.0"')).toBe('');
    expect(await right.hears()).toBe('');
  });

  test('4. overlapping path or dependency intent warns the acting agent', async () => {
    collision = right.call({ edit: 'app.txt', from: 'line 3;', to: 'right 3;' });
    expect(await collision.before()).toBe(
      `Conflict: your change to app.txt (line 3) collides with branch left${clones ? estimate : ''}. ` +
        `Edit elsewhere, or message its agent.${clones ? '' : '\n  + left 3;'}`,
    );
    expect(await collision.after()).toBe('');

    const upgrade = right.call({ edit: 'package.json', from: '    "zod": "3.0.0"', to: '    "zod": "3.5.0"' });
    expect(await upgrade.before()).toContain(
      `Dependency: you and branch left${clones ? estimate : ''} both change zod${clones ? '' : ' (yours: 3.5.0, theirs: 4.0.0)'} in package.json.`,
    );
    await upgrade.after();
  });

  test('5. a notice is published for the other agent', async () => {
    const status = await right.status();
    expect(entryOf(status, left)).toContain(
      `Conflict: app.txt with ${repository.right} (branch right)${clones ? ', estimated' : ''}; notice pending`,
    );
    expect(entryOf(status, right)).toMatch(/Conflict: app.txt .*; notice acknowledged/);
  });

  test("6. it is delivered on that agent's next event, and to nobody else", async () => {
    expect(await root.hears()).toBe('');
    const told = await left.hears();
    expect(told).toContain('> Conflict: your change to app.txt (line 3) collides with branch right');
    expect(told).toContain(clones ? estimate : '+ right 3;');
    expect(told).toContain(`both change zod ${clones ? 'in' : '(yours: 4.0.0, theirs: 3.5.0)'}`);
    expect(entryOf(await right.status(), left)).toMatch(/Conflict: app.txt .*; notice attempted/);
  });

  test('7. a repeated native event changes nothing', async () => {
    const status = await right.status();
    expect(await collision.before()).toBe('');
    expect(await collision.repeatAfter()).toBe('');
    expect(await left.hears()).toBe('');
    expect(await right.status()).toBe(status);
  });

  test('8. where a host gives no parent, the parent is unavailable and no edge is made up', async () => {
    orphan = await root.spawn(repository.main, { recordParent: false });
    const status = await root.status();
    expect(status).toContain(`\n- ${orphan.id}\n`);
    expect(entryOf(status, orphan)).toContain('parent: unavailable (Codex has not recorded');
  });

  test('9. topology and notices outlast every process, at one revision in independent ones', async () => {
    await left.write('notes.txt', 'Other notes.\n');
    const status = await left.status();
    expect(entryOf(status, right)).toMatch(/Conflict: notes.txt .*; notice pending/);

    // With the worker off there is none to kill: no daemon is needed.
    expect(await world.killEverything()).toHaveLength(worker === 'off' ? 0 : clones ? 2 : 1);
    expect(await left.status()).toBe(status);
    expect(revisionOf(await world.statusElsewhere(repository.right))).toBe(revisionOf(status));
    expect(await right.hears()).toContain('Conflict: your new file notes.txt collides with branch left');
  });
}
