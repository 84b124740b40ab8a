import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { afterAll, beforeAll, expect, test } from '@rstest/core';
import { runHost } from 'agent-bundle/test';
import { blockOf, rowOf } from '../../shipping/manual.ts';
import { createAuthor, createUser } from '../../shipping/people.ts';

/** Pi's driver keeps it from fetching anything. */
const env = { PI_OFFLINE: undefined };

/**
 * Registers the journeys of docs/shipping.md. Each subject has a `target`, and may have the `title` of its rows. `join` does
 * what a teammate must in a clone, given what `install` printed for the host.
 */
export function testShipping(subjects) {
  const hosts = subjects.map(({ target }) => toHost(target));
  const names = (some) => [...new Set<string>(some.map(({ name }) => name))];
  const printed = {};
  let author, first, second;

  beforeAll(async () => {
    author = await createAuthor(names(hosts));
    const packages = names(hosts.filter(({ installer }) => installer.takesNpm));
    first = await author.release('1.0.0', packages);
    second = await author.release('1.1.0', packages);
    await author.sh(`for team in path url; do git init -q $team; mkdir -p $team/tools; touch $team/tools/x; done
      git clone -q guard path/tools/guard; rm -rf path/tools/guard/.git`);
    for (const [team, root] of [
      ['path', 'path/tools/guard'],
      ['url', 'guard'],
    ]) {
      const report = await author.sh(
        `npx agent-bundle install --scope project --root ${root} --cwd ${team}/tools --json`,
      );
      printed[team] = JSON.parse(report).hosts;
      await author.sh(`cd ${team}; git add --all; git commit -m 'Add the guard'`);
    }
  });
  afterAll(() => author?.home.close());

  for (const [index, subject] of subjects.entries()) {
    const host = hosts[index];
    const title = subject.title ?? host.title;

    async function arrive(served: string, onTestFinished) {
      const user = await createUser(host);
      onTestFinished(user.home.close);
      await user.sh(`ln -s '${served}' served; git init -q work`);
      const attempt = async (folder: string) => {
        const cwd = join(user.home.path, folder);
        return (await runHost(host, { home: user.home, cwd, env, steps: [{ shell: 'echo ran' }] })).steps[0].result;
      };
      const type = async (commands: string[]) => {
        for (const command of commands) await user.sh(command, { env, input: 'y\n' });
      };
      const append = (file: string, text: string) => appendFileSync(join(user.home.path, file), text);
      return { ...user, attempt, type, append };
    }

    for (const heading of host.installer.takesNpm ? ['From git', 'From npm'] : ['From git']) {
      test.concurrent(
        `${title}, ${heading}: a stranger installs it, and gets an update`,
        async ({ onTestFinished }) => {
          const [install, update] = rowOf(heading, title)!;
          const user = await arrive(first, onTestFinished);
          const file = host.installer.marketplace?.file;
          if (file)
            user.write(`acme/${file}`, blockOf('From npm', 'json').replace('guard-claude', `guard-${host.name}`));
          await user.type(install);
          expect(await user.attempt('work')).toContain('Stopped by 1.0.0');
          await user.sh(`ln -sfn '${second}' served`);
          await user.type(update);
          expect(await user.attempt('work')).toContain('Stopped by 1.1.0');
        },
      );
    }

    for (const team of ['path', 'url']) {
      test.concurrent(`${title}: a teammate's clone has it by ${team}`, async ({ onTestFinished }) => {
        const user = await arrive(second, onTestFinished);
        await user.sh(`git clone -q '${join(author.home.path, team)}' app`);
        const note = printed[team].find((each) => each.host === host.name).next.at(-1);
        await subject.join?.(user, join(user.home.path, 'app'), note);
        const { project } = host.installer;
        expect(await user.attempt(project.onlyAtRoot ? 'app' : 'app/tools')).toContain('Stopped by 1.1.0');
        if (team === 'url' || !subject.followsClone) return;
        await user.sh('mv app moved; git -C moved worktree add -q ../branch');
        for (const folder of ['moved', 'branch']) {
          await subject.join?.(user, join(user.home.path, folder), note);
          expect(await user.attempt(folder)).toContain('Stopped by 1.1.0');
        }
      });
    }
  }
}

/** For a host that may leave the install to each teammate. */
export function runPrinted(user, clone: string, note: string) {
  if (note.includes('has its hooks')) return;
  return user.type([`cd '${clone}'; ${note.split(': ').at(-1)}`]);
}
