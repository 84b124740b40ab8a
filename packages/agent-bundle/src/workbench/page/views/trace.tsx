import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { entryKinds, type TraceEntry, type TraceModel } from '../../../trace/model.ts';
import { useTrace } from '../live.ts';
import { Empty } from '../parts/basics.tsx';
import { useReply } from '../server.ts';
import { Actors } from './trace-actors.tsx';
import { EntryRow } from './trace-entry.tsx';
import { type Filter, matcherOf, noFilter } from './trace-filter.ts';

/** The entries as they stood at a pause. They stay listed even after the trace has dropped them. */
interface Pause {
  entries: TraceEntry[];
  end: number;
}

const pageLength = 200;

export function Trace(): ReactNode {
  const trace = useTrace();
  const [filter, setFilter] = useState(noFilter);
  const [length, setLength] = useState(pageLength);
  const [paused, setPaused] = useState<Pause>();
  const list = useRef<HTMLDivElement>(null);

  const held = paused?.entries.map((entry) => trace.get(entry.id) ?? entry) ?? entriesOf(trace);
  const matching = useStoredNotices(held).filter(matcherOf(filter));
  const narrow = (change: Partial<Filter>): void => setFilter({ ...filter, ...change });
  const pause = (): void => setPaused(paused ?? { entries: held, end: trace.end });

  useLayoutEffect(() => {
    if (!paused) list.current?.scrollTo({ top: list.current.scrollHeight });
  });

  /** Only the button ends a pause: at the foot of the list, what has come since would replace what is being read. */
  function pauseOffTail(): void {
    const { scrollHeight, scrollTop, clientHeight } = list.current!;
    if (scrollHeight - scrollTop - clientHeight > 8) pause();
  }

  function showEarlier(): void {
    // A browser holds the list still as it grows, except at its very top.
    const fromFoot = list.current!.scrollHeight - list.current!.scrollTop;
    flushSync(() => setLength(length + pageLength));
    list.current!.scrollTop = list.current!.scrollHeight - fromFoot;
  }

  const reveal = useCallback(
    (id: string) => {
      flushSync(() => {
        setFilter(noFilter);
        setPaused((earlier) => earlier ?? { entries: entriesOf(trace), end: trace.end });
        setLength((earlier) => Math.max(earlier, trace.end - (trace.positionOf(id) ?? trace.end)));
      });
      const row = document.getElementById(id);
      row?.setAttribute('open', '');
      row?.querySelector('summary')!.focus();
    },
    [trace],
  );

  if (trace.end === 0) return <Empty>Waiting for a hook or a tool call, from a real host or from the simulator.</Empty>;
  return (
    <div className="split fill">
      <Actors actors={trace.actors()} chosen={filter.actor} onChoose={(actor) => narrow({ actor })} />
      <section className="card" aria-label="Entries">
        <header className="row">
          <input
            className="grow"
            type="search"
            aria-label="Filter"
            placeholder="Filter by text, status or actor"
            value={filter.search}
            onChange={({ target }) => narrow({ search: target.value })}
          />
          <select aria-label="Kind" value={filter.kind} onChange={({ target }) => narrow({ kind: target.value })}>
            <option value="">every kind</option>
            {entryKinds.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <button className={paused && 'primary'} onClick={paused ? () => setPaused(undefined) : pause}>
            {paused ? `Follow (${trace.end - paused.end} new)` : 'Pause'}
          </button>
        </header>
        <div className="entries" ref={list} onScroll={pauseOffTail}>
          {matching.length > length && <button onClick={showEarlier}>Show earlier entries</button>}
          {matching.length === 0 && <Empty>No entry matches.</Empty>}
          {matching.slice(-length).map((entry) => (
            <EntryRow key={entry.id} entry={entry} subject={trace.get(entry.about ?? '')} onReveal={reveal} />
          ))}
        </div>
      </section>
    </div>
  );
}

function entriesOf(trace: TraceModel): TraceEntry[] {
  return Array.from({ length: trace.end - trace.start }, (_, index) => trace.at(trace.start + index)!);
}

/** No worker sees a notice expire, lose its recipient or be told on another machine, so its store has the last word. */
function useStoredNotices(entries: TraceEntry[]): TraceEntry[] {
  const { value = [] } = useReply('noticeStatuses', {}, { poll: true });
  const stored = new Map(value.map((status) => [status.id, status]));
  return entries.map((entry) => (entry.kind === 'notice' ? { ...entry, ...stored.get(entry.id) } : entry));
}
