import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { expect, onTestFinished, test } from '@rstest/core';
import { createPerson, tracesOf } from '../../cli/person.ts';

const plugin = 'it-s-my-plugin';

/**
 * Registers the journey through `init`, `install`, `doctor` and `uninstall`. `trust` does what the host leaves to the
 * person, and `history` matches the paths in the home where the host keeps records of its own.
 */
export function testInstall(target, { trust, whileInstalled, history } = {}) {
  const host = toHost(target);
  test('from an empty folder to a deny, and back to nothing', { timeout: 240_000 }, async () => {
    const person = await createPerson([host]);
    onTestFinished(person.home.close);
    await person.init();
    expect((await person.json('build')).targets).toEqual([host.name]);
    const printed = await person.succeed('install');
    expect(printed).toMatch(new RegExp(`${host.name} +installed`));
    await trust?.(person, printed);

    expect((await person.json('install', '--host', host.name)).hosts).toEqual([
      { host: host.name, status: 'installed', next: [expect.any(String)] },
    ]);
    expect(await person.forcePush(host)).toContain('--force-with-lease');

    const report = await person.json('doctor', '--host', host.name);
    expect(report.findings.filter(({ status }) => status !== 'ok')).toEqual([]);
    expect(report.findings.map(({ check }) => check)).toContain(`${host.name} guards`);
    expect(JSON.stringify(report)).toContain('runs this build');
    await whileInstalled?.(person);

    expect(tracesOf(plugin, person, history)).not.toEqual([]);
    const removal = await person.succeed('uninstall', '--purge');
    expect(removal).toMatch(new RegExp(`${host.name} +uninstalled`));
    expect(removal).toContain('not found');
    expect(tracesOf(plugin, person, history)).toEqual([]);
    expect(existsSync(join(person.home.path, '.agent-bundle'))).toBe(false);
    expect(await person.succeed('uninstall')).toMatch(new RegExp(`${host.name} +not installed`));
  });
}
