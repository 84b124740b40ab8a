import { type ReactNode, type UIEvent, useLayoutEffect, useRef, useState } from 'react';
import { entryKinds, participants, type TraceEntry, type TraceModel } from '../../../trace/model.ts';
import { useTrace } from '../live.ts';
import { Card, Choice, Empty } from '../parts/basics.tsx';
import { shortActor } from '../parts/format.ts';
import { EntryRow, headlineOf } from './trace-entry.tsx';

type Filter = (entry: TraceEntry) => boolean;

const pageLength = 200;

export function Trace(): ReactNode {
  const trace = useTrace();
  const [actor, setActor] = useState<string>();
  const [kind, setKind] = useState('');
  const [search, setSearch] = useState('');
  const [length, setLength] = useState(pageLength);
  /** Once the person scrolls away from the tail, the list ends here, so that what they read stays put. */
  const [pausedAt, setPausedAt] = useState<number>();
  const list = useRef<HTMLDivElement>(null);

  const matches: Filter = (entry) =>
    (!actor || participants(entry).includes(actor)) &&
    (!kind || entry.kind === kind) &&
    `${headlineOf(entry)} ${entry.text}`.toLowerCase().includes(search.toLowerCase());
  const entries = lastMatches(trace, pausedAt ?? trace.end, length, matches);
  const pause = (): void => setPausedAt(pausedAt ?? trace.end);

  useLayoutEffect(() => {
    if (pausedAt === undefined) list.current?.scrollTo({ top: list.current.scrollHeight });
  });

  function onScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent): void {
    if (scrollHeight - scrollTop - clientHeight > 8) pause();
    else setPausedAt(undefined);
  }

  if (trace.end === 0) return <Empty>Waiting for a hook or a tool call, from a real host or from the simulator.</Empty>;
  return (
    <div className="split fill">
      <Card title="Actors">
        <div className="choices">
          <Choice isChosen={!actor} onChoose={() => setActor(undefined)}>
            Everyone
          </Choice>
          {trace.actors().map(({ id, depth, status, agentType, entries: total }) => (
            <Choice key={id} isChosen={id === actor} onChoose={() => setActor(id)}>
              <span role="img" title={status} className={`dot ${status}`} style={{ marginLeft: depth * 14 }} />
              <span className="grow clip" title={id}>
                {shortActor(depth > 0 ? id.slice(id.lastIndexOf(':') + 1) : id)}{' '}
                <span className="muted">{agentType}</span>
              </span>
              <span className="muted">{total}</span>
            </Choice>
          ))}
        </div>
      </Card>
      <section className="card" aria-label="Entries">
        <header className="row">
          <input
            className="grow"
            type="search"
            aria-label="Filter"
            placeholder="Filter"
            onChange={(event) => setSearch(event.target.value)}
          />
          <select aria-label="Kind" onChange={(event) => setKind(event.target.value)}>
            <option value="">every kind</option>
            {entryKinds.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <button onClick={pausedAt === undefined ? pause : () => setPausedAt(undefined)}>
            {pausedAt === undefined ? 'Pause' : `Follow (${trace.end - pausedAt} new)`}
          </button>
        </header>
        <div className="entries" ref={list} onScroll={onScroll}>
          {entries.length === length && (
            <button onClick={() => setLength(length + pageLength)}>Show earlier entries</button>
          )}
          {entries.length === 0 && <Empty>No entry matches.</Empty>}
          {entries.map((entry) => (
            <EntryRow key={entry.id} entry={entry} />
          ))}
        </div>
      </section>
    </div>
  );
}

function lastMatches(trace: TraceModel, end: number, limit: number, matches: Filter): TraceEntry[] {
  const found: TraceEntry[] = [];
  for (let position = end - 1; position >= trace.start && found.length < limit; position--) {
    const entry = trace.at(position)!;
    if (matches(entry)) found.push(entry);
  }
  return found.reverse();
}
