import { hash } from 'node:crypto';
import { Agent, type AgentContext, useAgent } from '@agent-bundle/runtime';
import type { Someone } from '../domain/agents.ts';
import type { Finding } from '../domain/findings.ts';
import { planTellings, type Scope, type Telling } from '../domain/telling.ts';
import { type Snapshot, warning } from '../domain/topology.ts';
import { describeEnd, describeLoss, describeNews } from '../domain/wording.ts';
import { type Store, withNoticesOf } from './stores.ts';

const WEEK_SECONDS = 7 * 24 * 3600;

interface Options {
  /** The caller's own news is returned, for the answer that it is waiting for. */
  isAnswering?: boolean;
}

/** Tells each agent what it has not heard of the findings, and what is over. */
export async function tell(
  state: Store,
  findings: Finding[],
  scope: Scope,
  options: Options = {},
): Promise<string | undefined> {
  const { self } = useAgent().providers.agentTopology;
  // Judging takes long enough for the other side to have acted.
  const { state: snapshot } = await state.read();
  let answer: string | undefined;
  for (const telling of planTellings(snapshot, findings, scope)) {
    const { agent, news, ended, warnings } = telling;
    const listener = snapshot.agents[agent]!;
    const isAnswered = options.isAnswering === true && agent === self.id;

    // Notices go first. If this process dies in between, the next survey repeats them and the ledger drops the repeats.
    if (ended.length > 0 && listener.identified) {
      await withNoticesOf(listener, (notices) => takeBack(notices, snapshot, listener, telling));
    }
    if (news.length > 0 && (listener.identified || isAnswered)) {
      const text = await announce(snapshot, listener, telling, isAnswered);
      if (isAnswered) answer = text;
    } else for (const { key } of news) warnings.delete(key);

    if (warnings.size === 0) continue;
    await state.dispatch('told', {
      agent,
      warnings: [...warnings].map(([key, told]) => [key, told && warning.parse(told)]),
      isMessage: news.length + ended.length > 0,
      resolvedAt: ended.length > 0 ? Date.now() : null,
    });
  }
  return answer;
}

/** Ends the warnings about pieces that can no longer be read, without calling them resolved. */
export async function tellLost(state: Store, lost: string[]): Promise<void> {
  const { state: snapshot } = await state.read();
  for (const [agent, { warnings }] of Object.entries(snapshot.told)) {
    const listener = snapshot.agents[agent];
    const open = Object.entries(warnings).filter(([, { pieces }]) => pieces.some((id) => lost.includes(id)));
    if (!listener || open.length === 0) continue;
    if (listener.identified && listener.status !== 'finished' && !lost.includes(listener.worktree)) {
      const content = <Agent.Warning>{describeLoss(open.map(([, told]) => told))}</Agent.Warning>;
      const dedupeKey = keyFor(snapshot, listener, ['lost', ...open.map(([key]) => key)]);
      await withNoticesOf(listener, (notices) =>
        notices.publish({ recipient: { actorId: agent }, content, dedupeKey, ttl: WEEK_SECONDS }),
      );
    }
    await state.dispatch('told', {
      agent,
      warnings: open.map(([key]) => [key, null]),
      isMessage: true,
      resolvedAt: null,
    });
  }
}

/** Resolves to the text if it is the caller's to hear now. It goes through the ledger even then, so that "once" holds in a race. */
async function announce(
  snapshot: Snapshot,
  listener: Someone,
  { news, warnings }: Telling,
  isAnswered: boolean,
): Promise<string | undefined> {
  const { machine, notices: own, providers } = useAgent();
  const text = describeNews(news, { snapshot, agent: listener.id, now: Date.now(), mayQuote: !machine });
  if (!listener.identified) return text;

  const key = keyFor(
    snapshot,
    listener,
    news.map((each) => each.key),
  );
  const { id, created } = await withNoticesOf(listener, (notices) =>
    notices.publish({
      recipient: { actorId: listener.id },
      content: <Agent.Warning>{text}</Agent.Warning>,
      dedupeKey: key,
      ttl: WEEK_SECONDS,
      wake: !isAnswered && news.some(({ concerns }) => concerns[0]!.finding.kind === 'conflict'),
      // While the store is local, a warning quotes files.
      exportable: machine !== undefined,
    }),
  );
  for (const each of news) {
    const told = warnings.get(each.key)!;
    warnings.set(each.key, { ...told, notices: [...told.notices.slice(-9), { id, key }] });
  }
  if (!isAnswered || !created) return undefined;
  // An answer comes before the notices that go with it, and must not overtake a "Resolved" that may be waiting.
  const lastSeen = providers.agentTopology.snapshot.agents[listener.id]?.seenAt ?? 0;
  const mayOvertake =
    (snapshot.told[listener.id]?.resolvedAt ?? 0) > lastSeen - 60_000 && (await isResolvedWaiting(own));
  return !mayOvertake && (await own.acknowledge(id)) ? text : undefined;
}

async function isResolvedWaiting(notices: AgentContext['notices']): Promise<boolean> {
  return (await notices.inbox()).some(({ state, text }) => state === 'pending' && text.startsWith('Resolved:'));
}

/** A notice is withdrawn once all that it told is over, so that an agent who never read it hears nothing. */
async function takeBack(
  notices: AgentContext['notices'],
  snapshot: Snapshot,
  listener: Someone,
  { ended, warnings }: Telling,
): Promise<void> {
  const recipient = { actorId: listener.id };
  const standing = Object.entries(snapshot.told[listener.id]!.warnings).filter(([key]) => warnings.get(key) !== null);
  const kept = new Set(standing.flatMap(([, told]) => told.notices.map(({ key }) => key)));
  const sent = ended.flatMap((told) => told.notices).sort((a, b) => (a.id < b.id ? -1 : 1));
  // Nobody needs to hear that another agent has stopped writing a file.
  const worthSaying = listener.status === 'finished' ? [] : ended.filter(({ kind }) => kind !== 'sharing');
  const content = worthSaying.length > 0 ? <Agent.Warning>{describeEnd(worthSaying)}</Agent.Warning> : undefined;
  const carrier = sent.find((notice) => worthSaying.some((told) => told.notices.includes(notice)))?.key;

  for (const key of new Set(sent.map((notice) => notice.key))) {
    if (!kept.has(key))
      await notices.withdraw({ dedupeKey: key, recipient }, { retraction: key === carrier ? content : undefined });
  }
  if (carrier && kept.has(carrier)) {
    const dedupeKey = keyFor(snapshot, listener, ['over', ...worthSaying.map(({ names }) => names[0]!)]);
    await notices.publish({ recipient, content, dedupeKey, ttl: WEEK_SECONDS });
  }
}

function keyFor({ told }: Snapshot, { id, startedAt }: Someone, subjects: string[]): string {
  return hash('sha256', JSON.stringify([startedAt, told[id]?.round ?? 0, subjects.toSorted()]), 'base64url').slice(
    0,
    22,
  );
}
