import { Fragment, memo, type ReactNode } from 'react';
import type { Timing, TraceEntry } from '../../../trace/model.ts';
import { Status, Text } from '../parts/basics.tsx';
import { clock, duration, shortActor } from '../parts/format.ts';

/** What stands before an entry's text. */
export function headlineOf(entry: TraceEntry): string {
  switch (entry.kind) {
    case 'session':
      return entry.event;
    case 'tool':
      return entry.name;
    case 'context':
      return `for the ${entry.audience}`;
    case 'notice':
      return `to ${shortActor(Object.values(entry.recipient)[0]!)}`;
    case 'error':
      return entry.where;
    default:
      return '';
  }
}

function statusOf(entry: TraceEntry): string | undefined {
  if ('state' in entry) return entry.state;
  return entry.kind === 'decision' ? entry.decision : entry.kind === 'error' ? 'error' : undefined;
}

export const EntryRow = memo(function EntryRow({ entry }: { entry: TraceEntry }): ReactNode {
  const { kind, at, actor, host, text, timings, about } = entry;
  const status = statusOf(entry);
  return (
    <details className={about ? 'entry reply' : 'entry'}>
      <summary className="stack">
        <time className="muted">{clock(at)}</time>
        <span className="muted clip">{actor ? shortActor(actor.id) : host}</span>
        <span className="muted">{kind}</span>
        <span className="clip">
          <b>{headlineOf(entry)}</b> {kind === 'tool' ? <code>{text}</code> : text}
        </span>
        <span>{status && <Status is={status} />}</span>
        <span className="muted number">
          {timings.length > 0 && duration(timings.reduce((sum, { ms }) => sum + ms, 0))}
        </span>
      </summary>
      <div className="entry-body stack">
        <Text>{text}</Text>
        {entry.kind === 'tool' && <Text label="Result">{entry.output}</Text>}
        {entry.kind === 'notice' && <Text label="Delivered to">{entry.deliveredTo.join('\n')}</Text>}
        {timings.length > 0 && <Timings timings={timings} />}
        <small>{actor?.id ?? `${host} did not tell who was acting.`}</small>
      </div>
    </details>
  );
});

function Timings({ timings }: { timings: Timing[] }): ReactNode {
  const longest = Math.max(...timings.map(({ ms }) => ms));
  const row = (name: ReactNode, ms: number): ReactNode => (
    <>
      {name}
      <span className="bar" style={{ width: `${(100 * ms) / longest}%` }} />
      <span className="muted number">{duration(ms)}</span>
    </>
  );
  return (
    <div className="timings">
      {timings.map(({ event, ms, routes }, index) => (
        <Fragment key={index}>
          {row(<b>{event}</b>, ms)}
          {routes.map((route) => (
            <Fragment key={route.file}>{row(<code>{route.file}</code>, route.ms)}</Fragment>
          ))}
        </Fragment>
      ))}
    </div>
  );
}
