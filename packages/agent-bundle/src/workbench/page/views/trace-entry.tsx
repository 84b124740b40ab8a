import { Fragment, memo, type ReactNode } from 'react';
import type { Timing, TraceEntry } from '../../../trace/model.ts';
import { Cell, Status, Text } from '../parts/basics.tsx';
import { clock, duration, shortActor } from '../parts/format.ts';
import { headlineOf, statusOf } from './trace-filter.ts';

interface Props {
  entry: TraceEntry;
  /** The entry that this one answers, while the trace holds it. */
  subject: TraceEntry | undefined;
  onReveal(id: string): void;
}

export const EntryRow = memo(function EntryRow({ entry, subject, onReveal }: Props): ReactNode {
  const { kind, at, actor, host, text, timings, about } = entry;
  const status = statusOf(entry);
  return (
    <details id={entry.id} className={about ? 'entry reply' : 'entry'}>
      <summary className="stack">
        <time className="muted">{clock(at)}</time>
        <Cell className="muted">{actor ? shortActor(actor.id) : host}</Cell>
        <span className="muted">{kind}</span>
        <span className="row">
          <Cell className="strong">{headlineOf(entry)}</Cell>
          <Cell className={kind === 'tool' ? 'code' : ''}>{text}</Cell>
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
        {subject && (
          <button onClick={() => onReveal(subject.id)}>Go to the {subject.kind === 'tool' ? 'call' : 'event'}</button>
        )}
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
