import { hash } from 'node:crypto';
import { join } from 'node:path';
import { agent, useAgent } from '@agent-bundle/runtime';
import { writeWhole } from '@agent-bundle/runtime/platform';
import { requestRound } from '../check/turns.ts';
import { audienceOf } from '../domain/audience.ts';
import type { Finding } from '../domain/findings.ts';
import { mapPair, type Pair } from '../domain/merge.ts';
import { printable } from '../domain/names.ts';
import type { Scope } from '../domain/telling.ts';
import { findMergeBreaks } from '../git/breaks.ts';
import { checkPair, findingOfCheck, nameOfCheck } from '../git/check.ts';
import { readIfThere } from '../git/clone.ts';
import type { Survey } from '../git/survey.ts';
import { judgePairs, look } from './look.ts';
import { joinFamily } from './stores.ts';
import { tell } from './tell.tsx';

const JOB_SECONDS = 3600;
/** The most that the check of one pair takes, with time to spare. */
const PAIR_SECONDS = 1000;

/** A finding, and the commits of which it is true. */
interface Failure {
  finding: Finding;
  commits: Pair<string>;
}

/** Runs the person's check command, if there is one. The job has no key, or busy agents would cancel every run. */
export function checkLater(): void {
  const { settings, defer } = useAgent();
  const command = settings.check.trim();
  if (!command) return;
  defer(
    async () => {
      const lastStart = Date.now() + (JOB_SECONDS - PAIR_SECONDS) * 1000;
      const { commonDir } = (await agent()).providers.gitWorktree!;
      const queue = join(useAgent().dataDir, 'checks', hash('sha1', `${commonDir}\0${command}`));
      await requestRound(queue, async () => {
        if (Date.now() < lastStart) await checkAll(command, lastStart);
      });
    },
    { timeout: JOB_SECONDS },
  );
}

/** The failures that were found of the work as it is now. This runs nothing. */
export function recallFailedChecks(found: Survey): Finding[] {
  const failures = JSON.parse(readIfThere(recordOf(found)) ?? '[]') as Failure[];
  const commitOf = (piece: string): unknown => found.works.find(({ id }) => id === piece)?.commit;
  return failures
    .filter(({ finding, commits }) => finding.sides.every(({ piece }, side) => commitOf(piece) === commits[side]))
    .map(({ finding }) => finding);
}

function recordOf({ sites }: Survey): string {
  const clones = sites.map(({ commonDir }) => commonDir).sort();
  return join(useAgent().dataDir, 'checks', `${hash('sha1', clones.join('\0'))}.json`);
}

async function checkAll(command: string, lastStart: number): Promise<void> {
  const { dataDir, signal } = await agent();
  const state = await joinFamily();
  const { state: snapshot } = await state.read();
  const found = await look(snapshot, []);
  const options = { command, folder: join(dataDir, 'checks', 'runs'), signal };
  const failures: Failure[] = [];
  const findings = (): Finding[] => failures.map(({ finding }) => finding);
  /** The pairs of which it cannot be said that their merge passes. */
  const open: Pair<string>[] = [];
  const scope: Scope = { at: found.at, complete: [], unsure: new Set() };

  await judgePairs(found, async (objects, works) => {
    const isWanted = audienceOf(snapshot, findingOfCheck(command, works, ''), found.at).length > 0;
    const result = isWanted && Date.now() < lastStart ? await checkPair(objects, works, options) : undefined;
    if (result?.status === 'passed') return [];
    if (result?.status === 'unstarted') await noteTrouble(command, `does not start: ${result.excerpt}`);
    if (result?.status === 'timed out') await noteTrouble(command, 'did not finish in time.');
    const output = result?.status === 'broken' ? result.excerpt : undefined;
    const breaks = output === undefined ? [] : await findMergeBreaks(objects, works);
    // Where the parser has named the file, the agents know already.
    if (output === undefined || breaks.some(({ sides }) => output.includes(sides[1].paths[0]!))) {
      open.push(mapPair(works, ({ id }) => id));
      return [];
    }
    failures.push({ finding: findingOfCheck(command, works, output), commits: mapPair(works, ({ commit }) => commit) });
    // The other pairs may take minutes.
    await tell(state, findings(), scope);
    return [];
  });

  writeWhole(recordOf(found), JSON.stringify(failures));
  for (const error of new Set(found.failures.values())) console.error(error);
  if (!(await found.isCurrent())) return;
  await tell(state, findings(), {
    ...scope,
    complete: ['check'],
    unsure: new Set(found.failures.keys()),
    // Another session may have another command, and another machine runs its own checks.
    spares: ({ names, pieces }) =>
      names[0] !== nameOfCheck(command) ||
      !pieces.every(found.isHere) ||
      open.some((pair) => pair.every((id) => pieces.includes(id)) || isHeir(pair, pieces)),
  });

  /** Whether a pair may hold what was warned of, now that one of the pieces has become a branch or has landed. */
  function isHeir(pair: Pair<string>, pieces: readonly string[]): boolean {
    const hasWork = (id: string): boolean => found.works.some((work) => work.id === id && work.paths.size > 0);
    return !pieces.every(hasWork) && pair.some((id) => pieces.includes(id));
  }
}

/** Silence would pass for a check that passes, so the agent hears once that it cannot. */
async function noteTrouble(command: string, trouble: string): Promise<void> {
  const { notices, actor, machine } = await agent();
  if (!actor.available) return;
  const cause = machine ? trouble.replace(/:.*/s, '.') : trouble.slice(0, 300);
  await notices.publish({
    recipient: { actorId: actor.value.id },
    content: printable(`Unchecked: tell the user that the check command \`${nameOfCheck(command)}\` ${cause}`),
    dedupeKey: hash('sha1', `check ${command}`),
    exportable: machine !== undefined,
  });
}
