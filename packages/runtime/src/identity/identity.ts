/** A fact that is either known, with where it came from, or missing, with why. Identity is never invented. */
export type Known<Value> =
  { available: true; value: Value; source: 'native' | 'derived' } | { available: false; reason: string };

export interface Session {
  /** The host's session id, which a root and its subagents share. */
  id: string;
}

export interface Actor {
  /** `<host>:<session>`, and `<host>:<session>:<agent>` for a subagent. */
  id: string;
  /** The parent's actor id, or null for a root. */
  parent: Known<string | null>;
}

export interface Workspace {
  /** The real path of the worktree. */
  root: string;
  /** The real path of the git directory that all of the repository's worktrees share. */
  commonDir: string;
}

/** Who made a request. */
export interface Identity {
  session: Known<Session>;
  actor: Known<Actor>;
}

export function known<Value>(value: Value, source: 'native' | 'derived'): Known<Value> {
  return { available: true, value, source };
}

export function unavailable(reason: string): Known<never> {
  return { available: false, reason };
}

export function anonymous(reason: string): Identity {
  return { session: unavailable(reason), actor: unavailable(reason) };
}

export function actorId(host: string, session: string, agent?: string): string {
  return agent ? `${host}:${session}:${agent}` : `${host}:${session}`;
}

export function rootIdentity(host: string, session: string): Identity {
  return {
    session: known({ id: session }, 'native'),
    actor: known({ id: actorId(host, session), parent: known(null, 'native') }, 'native'),
  };
}

export function subagentIdentity(host: string, session: string, agent: string, parent: Known<string>): Identity {
  return {
    session: known({ id: session }, 'native'),
    actor: known({ id: actorId(host, session, agent), parent }, 'native'),
  };
}
