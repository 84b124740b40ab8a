import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@rstest/core';
import fc from 'fast-check';
import { findClashes } from './referee.ts';
import { numbered, put, sh } from './repository.ts';

const NAMES = ['a', 'b', 'c'];
const SAVE = 'git commit -qam Work || true';
const ownStash = (name) => `$(git stash list | grep -m1 ': ${name}$' | cut -d: -f1)`;
const parked = (name) =>
  `$(git branch --list '${name}-*' --format='%(if)%(HEAD)%(then)%(else)%(refname:short)%(end)' | grep -m1 .)`;
const land = (how) => `${SAVE}; branch=$(git branch --show-current); cd ../main; ${how} || git reset -q --hard`;

/** What an agent may do in its worktree. A step that git refuses changes nothing, and is a step like any other. */
const STEPS = {
  edit: ({ file, line, mark }) => `sed -i '${line}s/.*/${mark}/' ${file}*.txt`,
  restore: () => 'git reset -q --hard',
  commit: () => SAVE,
  stash: ({ name }) => `git stash -qm ${name}`,
  pop: ({ name }) =>
    `stash=${ownStash(name)}; [ -z "$stash" ] || { ${SAVE}; git stash pop -q "$stash" || git reset -q --hard; }`,
  drop: ({ name }) => `stash=${ownStash(name)}; [ -z "$stash" ] || git stash drop -q "$stash"`,
  rebase: ({ trunk }) => `${SAVE}; git rebase -q -X theirs ${trunk} || git rebase --abort`,
  update: ({ trunk }) => `${SAVE}; git merge -q -X ours ${trunk} || git merge --abort`,
  merge: () => land('git merge -q $branch'),
  squash: () => land('git merge -q --squash $branch && git commit -qm Squash'),
  push: () => `${SAVE}; git push -q origin HEAD:main || true`,
  switch: ({ name, number, trunk }) => `${SAVE}; git switch -q --no-track -c ${name}-${number} ${trunk}`,
  return: ({ name }) => `${SAVE}; git switch -q ${parked(name)} || true`,
  delete: ({ name }) => `git branch -qD ${parked(name)} || true`,
  renameFile: ({ file }) => `git mv ${file}.txt ${file}-moved.txt || true`,
  renameBranch: ({ name, number }) => `git branch -m ${name}-${number}`,
  remove: ({ other }) => `git worktree remove --force ../w-${other}`,
};

const place = { file: fc.constantFrom('x', 'x', 'y'), line: fc.constantFrom(3, 3, 12) };
const step = fc.record({
  ...place,
  kind: fc.constantFrom(...Object.keys(STEPS), 'edit', 'edit', 'edit', 'commit', 'merge', 'squash', 'stash'),
  who: fc.nat(5),
  trunk: fc.constantFrom('main', 'main', 'origin/main'),
});

/** Each history begins with an edit in each of three worktrees. */
export function randomHistories({ seed, count, length }) {
  const history = fc.record({
    first: fc.array(fc.record(place), { minLength: 3, maxLength: 3 }),
    steps: fc.array(step, { minLength: length, maxLength: length }),
  });
  return fc.sample(history, { seed, numRuns: count, unbiased: true });
}

export function createTemplate(parent) {
  const folder = mkdtempSync(join(parent, 'template-'));
  put(join(folder, 'main'), { 'x.txt': numbered(20), 'y.txt': numbered(20).replaceAll('line', 'row') });
  sh(
    join(folder, 'main'),
    `git init -q --template= -b main; git config maintenance.auto false; git add .; git commit -qm Start
    git init -q --template= --bare ../remote; git remote add origin ../remote; git push -q origin main
    for name in ${NAMES.join(' ')}; do git worktree add -q -b $name-0 ../w-$name; done`,
  );
  return folder;
}

/** Plays a history, and after each step holds what the agents have heard against git. Resolves to all that they heard. */
export async function play(world, template, { first, steps }) {
  const folder = mkdtempSync(join(world.folder, 'history-'));
  const main = join(folder, 'main');
  const log = first.map((at, n) => `(cd w-${NAMES[n]}; ${STEPS.edit({ ...at, mark: `@${NAMES[n]}0` })})`);
  sh(
    folder,
    `cp -a "${template}"/. .; sed -i "s#${template}#$PWD#" w-*/.git main/.git/worktrees/*/gitdir
    git -C main config remote.origin.url "$PWD/remote"; git -C main update-index -q --refresh; ${log.join(';')}`,
  );
  let players = [];
  for (const name of NAMES) {
    // A session's start looks at every worktree, and once is enough.
    const agent = await (name === NAMES.at(-1) ? world.start : world.arrive)('claude', join(folder, `w-${name}`));
    players.push({ name, agent, warned: new Set(), owed: [] });
  }

  const [landed, heard] = [new Set(), []];
  async function compare(actor, answer) {
    const clashes = findClashes(main, landed);
    for (const player of players) {
      const text = `${player === actor ? answer : ''}\n${await player.agent.hears()}`;
      const lines = text.match(/(?<=^(> )?)[A-Z]\w+: .*/gm) ?? [];
      log.push(...lines.map((line) => `  ${player.name} hears ${line}`));
      heard.push(...lines);
      const faults = judge(player, lines, clashes).map((fault) => `${player.name}: ${fault}`);
      expect(faults, [...log, `Git: ${clashes.map((clash) => clash.name).join('; ')}`].join('\n')).toEqual([]);
    }
  }

  await compare();
  for (const [index, { kind, who, ...details }] of steps.entries()) {
    const actor = players[who % players.length];
    const other = players.find((player) => player !== actor);
    if (kind === 'remove' && !other) continue;
    if (kind === 'remove') {
      await other.agent.send('session/end');
      players = players.filter((player) => player !== other);
    }
    const { name } = actor;
    const command = STEPS[kind]({
      ...details,
      name,
      other: other?.name,
      number: index + 1,
      mark: `@${name}${index + 1}`,
    });
    log.push(`${name}: ${kind}: ${command}`);
    await compare(actor, await actor.agent.shell(command));
  }
  return heard;
}

/** How one agent's knowledge differs from git's, once it has heard some more lines. */
function judge(player, lines, clashes) {
  const faults = [];
  const isMine = ({ author }) => author === player.name;
  const involved = new Set(clashes.filter(({ sides }) => sides.some(isMine)).map(({ file }) => file));
  // A branch that was squashed, or that only inherited a line, has nothing on its way to the trunk.
  const live = clashes.filter(({ sides }) => sides.every(({ isOwn, isTrunk }) => isOwn || isTrunk));
  const owed = live.filter(({ sides }) => sides.some((side) => side.isOwn && isMine(side)));
  const standing = live.filter(({ name }) => player.owed.some((clash) => clash.name === name));

  for (const line of lines) {
    const files = line.match(/\b[xy](?=(-moved)?\.txt)/g) ?? [];
    if (files.length === 0 || !/^(Conflict|Resolved):/.test(line)) faults.push(`an odd message: ${line}`);
    for (const file of files) {
      if (line.startsWith('Conflict')) {
        if (!involved.has(file)) faults.push(`a false alarm in ${file}`);
        player.warned.add(file);
      } else {
        if (!player.warned.delete(file)) faults.push(`"Resolved" with no warning in ${file}`);
        if (standing.some((clash) => clash.file === file)) faults.push(`"Resolved" while it stands in ${file}`);
      }
    }
  }
  for (const { file } of owed) if (!player.warned.has(file)) faults.push(`no warning of ${file}`);
  for (const file of player.warned) if (!involved.has(file)) faults.push(`no "Resolved" for ${file}`);
  player.owed = [...owed, ...standing];
  return faults;
}
