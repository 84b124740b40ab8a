import { type FormEvent, type KeyboardEvent, type ReactNode, useState } from 'react';
import type { SimulatedCaller } from '../../api.ts';
import { useProject } from '../live.ts';
import { type Reply, settle } from '../server.ts';
import { Card, Empty, Problem } from './basics.tsx';
import { CallerFields, callerOf } from './caller.tsx';
import type { Values } from './field.tsx';

/** One press of the button. */
export interface Run {
  id: string;
  values: Values;
  caller: SimulatedCaller;
  signal: AbortSignal;
}

interface Props<Result> {
  title: string;
  action: string;
  /** Stands in for the result before the first run. */
  empty: string;
  run(run: Run): Promise<Result>;
  show(result: Result): ReactNode;
  showProgress?(id: string): ReactNode;
  children: ReactNode;
}

/** A form that runs something as a simulated agent, beside its last result. */
export function Runner<Result>(props: Props<Result>): ReactNode {
  const { builtAt, diagnostics } = useProject().value!;
  const [{ value, problem, ranAgainst }, setReply] = useState<Reply<Result> & { ranAgainst?: number }>({});
  const [running, setRunning] = useState<{ id: string; cancel(): void }>();

  async function onSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (running) return;
    const [id, control] = [crypto.randomUUID(), new AbortController()];
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Values;
    setRunning({ id, cancel: () => control.abort() });
    const reply = await settle(props.run({ id, values, caller: callerOf(values), signal: control.signal }));
    setReply(control.signal.aborted ? { problem: 'Cancelled.' } : { ...reply, ranAgainst: builtAt });
    setRunning(undefined);
  }

  function onKeyDown(event: KeyboardEvent<HTMLFormElement>): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
  }

  const staleness =
    diagnostics.length > 0
      ? 'Stale: the latest save has errors, so this answer is from an earlier build.'
      : ranAgainst !== builtAt && `Stale: the project has changed since. Press ${props.action} for a new answer.`;

  return (
    <>
      <Card title={props.title}>
        <form className="stack" onSubmit={onSubmit} onKeyDown={onKeyDown}>
          {props.children}
          <CallerFields />
          <div className="row">
            {/* A disabled button would lose the focus. */}
            <button className="primary" aria-disabled={Boolean(running)}>
              {props.action}
            </button>
            {running && (
              <button type="button" onClick={running.cancel}>
                Cancel
              </button>
            )}
            <span className="muted">{running ? 'Running…' : 'Ctrl+Enter'}</span>
          </div>
        </form>
      </Card>
      <div className="result stack" aria-live="polite">
        {running && props.showProgress?.(running.id)}
        <div className="stack" aria-busy={Boolean(running)}>
          <Problem text={problem} />
          {value && staleness && (
            <p role="note" className="problem stale">
              {staleness}
            </p>
          )}
          {value ? props.show(value) : !problem && !running && <Empty>{props.empty}</Empty>}
        </div>
      </div>
    </>
  );
}
