import { createHash } from 'node:crypto';
import { Agent, agent } from '@agent-bundle/runtime';
import { findProximity } from '../domain/proximity.ts';
import type { Question } from '../domain/questions.ts';
import { planTellings, type Step } from '../domain/telling.ts';
import type { Overlap, Snapshot } from '../domain/topology.ts';
import type { Proposal } from '../git/source.ts';
import { useWorktree } from '../worktree.ts';

const WEEK_SECONDS = 7 * 24 * 3600;
/** Past this, the rest of a large patch's warnings wait as notices, which the host cannot cut. */
const ANSWER_CHARACTERS = 5000;

interface Review {
  proposal?: Proposal;
  /** The calling agent waits for an answer, so its own warnings are returned rather than sent. */
  answering?: boolean;
}

/** Judges the questions, tells both sides what is new or over, and records that they were told. */
export async function review(snapshot: Snapshot, questions: Question[], options: Review = {}): Promise<string[]> {
  if (questions.length === 0) return [];
  const { state } = await agent();
  const source = useWorktree()!.source(snapshot, options.proposal);
  const at = Date.now();
  const answers = await findProximity(snapshot, questions, source, at);
  // Judging takes long enough for the other side to have acted.
  const steps = planTellings((await state.read()).state, answers, { source, at, proposed: !!options.proposal });
  if (steps.length === 0) return [];

  // Notices go first. If this process dies in between, the next review repeats them and the ledger drops the repeats.
  const warnings: string[] = [];
  const overlaps: Record<string, Overlap | null> = {};
  for (const step of steps) {
    await withdraw(step);
    const hasRoom = options.answering && warnings.join('').length < ANSWER_CHARACTERS;
    const told = await tell(step, hasRoom ? (text) => warnings.push(text) : undefined);
    overlaps[step.id] = step.overlap && { ...step.overlap, told: { ...step.overlap.told, ...told } };
  }
  await state.dispatch('judged', overlaps);
  return warnings;
}

async function withdraw({ id, withdraw: withdrawals }: Step): Promise<void> {
  const { notices } = await agent();
  for (const { agentId, facts, retraction } of withdrawals) {
    await notices.withdraw(
      { dedupeKey: dedupeKey(id, facts), recipient: { actorId: agentId } },
      { retraction: retraction && <Agent.Warning>{retraction}</Agent.Warning> },
    );
  }
}

/** The caller's own warning goes through the ledger too, which makes "once" hold when both sides act at one moment. */
async function tell({ id, tell: tellings, overlap }: Step, answer?: (text: string) => void): Promise<Overlap['told']> {
  const { notices, providers } = await agent();
  const told: Overlap['told'] = {};
  for (const { agent: listener, text } of tellings) {
    const answerNow = listener.id === providers.agentTopology.self.id ? answer : undefined;
    if (listener.identified) {
      const notice = await notices.publish({
        recipient: { actorId: listener.id },
        content: <Agent.Warning>{text}</Agent.Warning>,
        dedupeKey: dedupeKey(id, overlap!.facts),
        ttl: WEEK_SECONDS,
        // While the store is local, a warning quotes files.
        exportable: providers.gitWorktree?.clone !== undefined,
      });
      told[listener.id] = notice.id;
      if (answerNow && notice.created && (await notices.acknowledge(notice.id))) answerNow(text);
    } else if (answerNow) {
      told[listener.id] = null;
      answerNow(text);
    }
  }
  return told;
}

function dedupeKey(overlapId: string, facts: readonly string[]): string {
  return createHash('sha256')
    .update(JSON.stringify([overlapId, facts]))
    .digest('base64url');
}
