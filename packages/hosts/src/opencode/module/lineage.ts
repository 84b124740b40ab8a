import { askHost } from './ask-host.ts';

/** A session's place among its relatives, as fields of a payload. It has none if OpenCode would not tell. */
export interface Lineage {
  /** The root's. */
  session_id?: string;
  agent_id?: string;
  parent_id?: string;
}

/**
 * No hook says whether its session is a subagent's, and a resumed one is never announced. So OpenCode is asked,
 * once for each session. `parentOf` gives null for a root.
 */
export function lineages(parentOf: (session: string) => Promise<string | null>): (session: string) => Promise<Lineage> {
  const known = new Map<string, Lineage>();
  return async function lineageOf(session: string): Promise<Lineage> {
    if (known.has(session)) return known.get(session)!;
    const parent = session ? await askHost(() => parentOf(session)) : undefined;
    const root = parent ? (await lineageOf(parent)).session_id : parent === null ? session : undefined;
    if (!root) return {};
    known.set(session, parent ? { session_id: root, agent_id: session, parent_id: parent } : { session_id: root });
    return known.get(session)!;
  };
}
