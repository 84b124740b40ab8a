import { log } from '../../platform/log.ts';
import type { Peer } from '../../platform/peer.ts';
import { spawnRenderer, suspectVariables } from '../../wire/renderer-process.ts';
import {
  environmentKey,
  type Kinship,
  kinshipOf,
  type RouteEnvironment,
  splitVariables,
} from '../../wire/environment.ts';
import { type Claimant, type Member, needsAnother, pickRenderer, type Purpose, shelves } from './placement.ts';
import { startReaper } from '../../platform/reaper.ts';
import type { Move } from '../messages.ts';
import { attachRenderer, type Renderer } from './renderer.ts';

export interface Pool {
  /** Lends a renderer of this environment, as soon as one is free or has started. It rejects once it is no longer wanted. */
  acquire(environment: RouteEnvironment, purpose: Purpose, isWanted: () => boolean): Promise<Renderer>;
  /** Takes a renderer back, and runs the jobs in it when there is room. */
  release(renderer: Renderer): void;
  /** Takes in a renderer that a client started beside this worker. */
  adopt(key: string, process: Peer): void;
  evictIdle(): void;
  hasWaiters(): boolean;
  isBusy(): boolean;
  /** Resolves when every renderer has closed its stores and gone. */
  stop(): Promise<void>;
}

interface Waiter extends Claimant {
  environment: RouteEnvironment;
  purpose: Purpose;
  /** The renderer that is getting ready for it. */
  offer?: Member | undefined;
  isWanted(): boolean;
  resolve(renderer: Renderer): void;
  reject(error: unknown): void;
}

/** Jobs and MCP calls may run for an hour, so together they cannot take all: the rest is for hooks. */
const limits = { renderers: 128, job: 64, call: 32 };
/** A person who reads or thinks for a minute gets the memory back, and pays for it with one start. */
const idleMs = 60_000;
/** For a renderer that may be at work still, or has loaded much. */
const longIdleMs = 5 * 60_000;
/** For the extra renderers that a burst left at one environment. */
const spareIdleMs = 30_000;
/** Idle renderers of one family that could not take another environment. */
const maxPinned = 4;
/** An environment that has come this often belongs to a session, and is not counted among those. */
const settledRequests = 8;
const maxKnownKeys = 256;
const maxPatienceMs = 500;
/** A renderer that takes longer to get ready is stuck in an earlier request's callback. */
const offerMs = 500;
const retryMs = 10;

/** `logFile` is the open file that renderers write to. Only those of a plugin that opens no store are shared. */
export function createPool(logFile: number, isStateless: boolean = false): Pool {
  const members = new Map<Renderer, Member>();
  const waiters = new Set<Waiter>();
  /** Of each environment that was asked for lately. */
  const kinships = new Map<string, Kinship>();
  let reap: ReturnType<typeof startReaper> | undefined;
  let retry: NodeJS.Timeout | undefined;
  let onEmpty: (() => void) | undefined;
  // A short wait beats a start. It follows the last start, so that an overloaded machine does not pile on processes.
  let patienceMs = 20;

  const present = (): Member[] => [...members.values()].filter(({ status }) => status !== 'leaving');
  const having = (status: Member['status']): Member[] => present().filter((member) => member.status === status);
  const longestIdle = (): Member[] => having('idle').sort((a, b) => a.since - b.since);
  const hasJobs = ({ renderer }: Member): boolean => renderer.condition.hasJobs;
  const updateReaper = (): void => reap?.([...members.keys()].map(({ pid }) => pid));
  // A renderer that has run no route leaves by itself. So a new worker starts the shell only once a route is running.
  const ensureReaper = (): void => {
    reap ??= startReaper();
    updateReaper();
  };

  function mark(member: Member, status: Member['status']): void {
    Object.assign(member, { status, since: Date.now() });
  }

  function retire(member: Member, reason: string): void {
    mark(member, 'leaving');
    member.renderer.retire(reason);
  }

  function release(renderer: Renderer): void {
    const member = members.get(renderer);
    if (member && member.status !== 'leaving') mark(member, 'idle');
    schedule();
  }

  function adopt(key: string, process: Peer, isSecondTry: boolean = false): void {
    const renderer = attachRenderer(process, () => {
      members.delete(renderer);
      updateReaper();
      if (members.size === 0) onEmpty?.();
      setImmediate(schedule);
    });
    const since = Date.now();
    const shelved = isStateless ? new Set<string>() : undefined;
    members.set(renderer, { renderer, key, ...kinshipOf(key), shelved, status: 'starting', since, served: 0 });
    updateReaper();
    renderer.ready.then(
      () => {
        patienceMs = Math.min(maxPatienceMs, (Date.now() - since) / 2);
        release(renderer);
      },
      (error: unknown) => {
        const waiter = [...waiters].find((one) => one.key === key);
        const suspects = waiter && !isSecondTry ? suspectVariables(waiter.environment) : [];
        if (!waiter || suspects.length === 0) return turnAway(key, error);
        log(`Node did not start with the hook's ${suspects.join(' and ')}, so routes run without.`);
        start(waiter, suspects);
      },
    );
  }

  function start({ key, environment }: Waiter, omit: string[] = []): void {
    try {
      adopt(key, spawnRenderer(environment, logFile, omit), omit.length > 0);
    } catch (error) {
      turnAway(key, error);
    }
  }

  function turnAway(key: string, error: unknown): void {
    for (const waiter of waiters) if (waiter.key === key && waiters.delete(waiter)) waiter.reject(error);
  }

  function lend(member: Member, waiter: Waiter): void {
    waiters.delete(waiter);
    member.served++;
    waiter.resolve(member.renderer);
    if (!reap) setImmediate(ensureReaper);
  }

  /** No route has run until the renderer says that it is ready, so the waiter can always turn to another. */
  async function offer(member: Member, waiter: Waiter): Promise<void> {
    const { renderer, served } = member;
    const { key, family } = waiter;
    const moves = served === 0 || member.key !== key;
    mark(member, waiter.purpose);
    if (!moves && renderer.condition.isClean) return lend(member, waiter);

    const withdraw = (): void => {
      if (waiter.offer === member) waiter.offer = undefined;
    };
    waiter.offer = member;
    const timer = setTimeout(withdraw, offerMs);
    try {
      const move = moves ? moveOf(member, waiter) : undefined;
      await renderer.prepare(move);
      withdraw();
      if (renderer.condition.spent || renderer.condition.isPinned) return release(renderer);
      if (move) Object.assign(member, { key, family, served: 0 });
      if (move?.shelveAs) member.shelved?.add(move.shelveAs);
      member.shelved?.delete(key);
      if (waiters.has(waiter)) lend(member, waiter);
      else release(renderer);
    } catch (error) {
      withdraw();
      // The next new renderer would do no better.
      if (served === 0) turnAway(key, error);
    } finally {
      clearTimeout(timer);
    }
  }

  function schedule(): void {
    tendIdle();
    let calls = having('call').length;
    for (const waiter of waiters) {
      if (!waiter.isWanted() && waiters.delete(waiter)) waiter.reject(new Error('It no longer needs a renderer.'));
      else if (!waiter.offer && (waiter.purpose === 'hook' || calls++ < limits.call)) place(waiter);
    }
    clearTimeout(retry);
    if (waiters.size > 0) retry = setTimeout(schedule, retryMs);
  }

  function place(waiter: Waiter): void {
    const member = pickRenderer(present(), waiter);
    if (member) void offer(member, waiter);
    else if (needsAnother(present(), waiter, patienceMs) && makeRoom()) start(waiter);
  }

  /** A job is a closure, so it waits in its own renderer, which goes on serving requests until there is room. */
  function tendIdle(): void {
    const pinned = new Map<string, number>();
    for (const member of having('idle').reverse()) {
      const { renderer, family } = member;
      const { spent, isPinned } = renderer.condition;
      if (hasJobs(member)) {
        if (having('job').length >= limits.job) continue;
        mark(member, 'job');
        renderer.work().then(() => release(renderer), schedule);
      } else if (spent) retire(member, spent);
      else if (isPinned && member.served < settledRequests) {
        pinned.set(family, (pinned.get(family) ?? 0) + 1);
        if (pinned.get(family)! > maxPinned) retire(member, 'Its environment has not come again.');
      }
    }
  }

  /** Waiting jobs give way to a request last of all, and their actors are told. */
  function makeRoom(): boolean {
    if (present().length < limits.renderers) return true;
    const idle = longestIdle();
    const member = idle.find((one) => !hasJobs(one)) ?? idle[0];
    if (member) retire(member, 'The pool is full.');
    return member !== undefined;
  }

  return {
    adopt,
    release,
    acquire: (environment, purpose, isWanted) =>
      new Promise((resolve, reject) => {
        const key = environmentKey(environment);
        const known = kinships.get(key);
        const kinship = known ?? kinshipOf(key);
        if (!known && kinships.set(key, kinship).size > maxKnownKeys) kinships.delete(kinships.keys().next().value!);
        waiters.add({
          key,
          ...kinship,
          isNew: !known,
          since: Date.now(),
          environment,
          purpose,
          isWanted,
          resolve,
          reject,
        });
        schedule();
      }),
    evictIdle() {
      for (const member of longestIdle()) {
        const { isRooted, isLarge } = member.renderer.condition;
        const isSpare = present().filter(({ key }) => key === member.key).length > 2;
        const limit = isSpare ? spareIdleMs : isRooted || isLarge ? longIdleMs : idleMs;
        if (!hasJobs(member) && Date.now() - member.since > limit) retire(member, 'It was idle.');
      }
    },
    stop: () =>
      new Promise((resolve) => {
        onEmpty = resolve;
        if (members.size === 0) resolve();
        for (const member of present()) retire(member, 'Its worker stopped.');
      }),
    hasWaiters: () => waiters.size > 0,
    isBusy: () =>
      waiters.size > 0 || present().some((member) => !['starting', 'idle'].includes(member.status) || hasJobs(member)),
  };
}

function moveOf(member: Member, waiter: Waiter): Move {
  const { cwd, variables } = waiter.environment;
  return {
    key: waiter.key,
    cwd,
    variables: { ...splitVariables(variables).loose, PWD: cwd },
    shelveAs: shelves(member, waiter) ? member.key : undefined,
  };
}
