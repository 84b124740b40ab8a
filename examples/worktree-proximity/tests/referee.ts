import { execFileSync } from 'node:child_process';
import { sh } from './repository.ts';

/** Each edit writes a line such as `@b7`: its author, and a number of its own. */
const MARK = /@[a-z]\d+/g;

// One row for each piece: its kind, its branch, a commit that holds all of it, and for a stash the head below it.
const PIECES = `
for folder in ../w-*; do (cd "$folder"; work=$(git stash create); echo "worktree \${folder#../} \${work:-$(git rev-parse HEAD)}"); done
git for-each-ref --format='%(if)%(worktreepath)%(then)in %(worktreepath)%(else)branch%(end) %(refname:short) %(objectname)' refs/heads
git stash list --format='stash %gs %H %P'
git rev-parse main origin/main`;

/**
 * What git alone says of a repository: the pairs of marks that meet between conflict markers, when any two pieces are
 * merged. It shares no code with the plugin.
 */
export function findClashes(main, landed) {
  const rows = sh(main, PIECES).trim().split('\n');
  const trunks = [...new Set(rows.splice(-2))].map((commit) => ({ kind: 'trunk', commit }));
  const pieces = [...trunks, ...rows.flatMap((row) => readPiece(row, rows))];
  const pairs = pieces
    .flatMap((ours, index) => pieces.slice(index + 1).map((theirs) => [ours, theirs]))
    .filter(([ours, theirs]) => ours.commit !== theirs.commit && !isOwnStash(ours, theirs));
  if (pairs.length === 0) return [];

  const run = (args, input) => execFileSync('git', args, { cwd: main, input, encoding: 'utf8' });
  const input = pairs.map(([ours, theirs]) => `${ours.commit} ${theirs.commit}\n`).join('');
  const merged = run(['merge-tree', '--stdin', '--name-only', '--no-messages'], input);
  const trees = Array.from(merged.matchAll(/[01]\0([\da-f]{40})\0/g), ([, tree]) => tree);
  if (trees.length !== pairs.length) throw new Error(`Git did not merge every pair: ${merged}`);

  const wanted = [...trees, ...trunks.map(({ commit }) => commit), ...pieces.flatMap(({ below }) => below ?? [])];
  const found = sh(main, `git grep -E '^(@|[<=>]{7})' ${[...new Set(wanted)].join(' ')} || true`).split('\n');
  const linesOf = (id) => found.filter((line) => line.startsWith(id)).map((line) => line.slice(41));
  const marksOf = (id) => linesOf(id).join().match(MARK) ?? [];
  for (const { commit } of trunks) for (const mark of marksOf(commit)) landed.add(mark);

  return pairs.flatMap((pair, index) => {
    const text = linesOf(trees[index]).join('\n');
    return Array.from(text.matchAll(/^(\w)\S*:<{7}.*\n([^=]*)={7}\n([^>]*)>{7}/gm), ([, file, ...texts]) => {
      const sides = pair.map(({ kind, below }, side) => {
        const mark = texts[side].match(MARK)?.[0];
        const isInherited = !mark || landed.has(mark) || (below && marksOf(below).includes(mark));
        return { mark, author: mark?.[1], isTrunk: kind === 'trunk', isOwn: kind !== 'trunk' && !isInherited };
      });
      return { file, sides, name: `${file} ${sides.map(({ mark }) => mark).sort()}` };
    });
  });
}

function readPiece(row, rows) {
  const [kind, ...fields] = row.split(' ');
  if (kind === 'branch') return { kind, branch: fields[0], commit: fields[1] };
  if (kind === 'stash') {
    const [, branch, commit, below] = / On (\S+): \S+ (\w+) (\w+)/.exec(row);
    return { kind, branch, commit, below };
  }
  if (kind !== 'worktree') return [];
  const checkedOut = rows.find((each) => each.startsWith('in ') && each.includes(`/${fields[0]} `));
  return { kind, branch: checkedOut.split(' ').at(-2), commit: fields[1] };
}

const isOwnStash = (ours, theirs) => ours.branch === theirs.branch && [ours.kind, theirs.kind].includes('stash');
