import { type FormEvent, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { Logged, SimulatedCaller } from '../../api.ts';
import { type Reply, settle } from '../server.ts';
import { Card, Disclosure, Empty, Problem, TextCard } from './basics.tsx';

/** What a form's controls hold, by name. */
export type Values = Record<string, string>;

export interface FieldProps {
  label: string;
  name: string;
  hint?: string;
  /** Makes it a menu. An option is its value, or its value and its label. */
  options?: readonly (string | readonly [string, string])[];
  /** Makes it a box of this many lines. */
  rows?: number;
  defaultValue?: string;
  placeholder?: string;
  required?: boolean;
  onChange?(value: string): void;
}

export function Field({ label, hint, options, rows, required, onChange, ...rest }: FieldProps): ReactNode {
  const id = useId();
  const control = {
    ...rest,
    id,
    'aria-describedby': hint && `${id}-hint`,
    'aria-required': required,
    spellCheck: false,
    onChange: (event: { target: { value: string } }) => onChange?.(event.target.value),
  };
  const choices = options
    ?.map((option) => (typeof option === 'string' ? [option, option] : option))
    .map(([value, text]) => <option key={value} value={value} label={text} />);
  const box = rows ? <textarea {...control} rows={rows} /> : <input {...control} autoComplete="off" />;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {required && <span className="muted"> required</span>}
      {choices ? <select {...control}>{choices}</select> : box}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface RunnerProps<Result> {
  title: string;
  action: string;
  /** Stands in for the result before the first run. */
  empty: string;
  run(values: Values, caller: SimulatedCaller): Promise<Result>;
  show(result: Result): ReactNode;
  children: ReactNode;
}

/** A form that runs something as a simulated agent, beside its last result. Unlike React's form actions, it keeps what was typed. */
export function Runner<Result extends Logged>(props: RunnerProps<Result>): ReactNode {
  const [{ value, problem }, setReply] = useState<Reply<Result>>({});
  const [isBusy, setBusy] = useState(false);

  async function onSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    const form = Object.fromEntries(new FormData(event.currentTarget)) as Values;
    const {
      session = '',
      agent = '',
      cwd = '',
      'caller-transcript': transcript,
      'caller-answer': answer,
      ...values
    } = form;
    setReply(await settle(props.run(values, { session, agent, cwd, transcript, answer })));
    setBusy(false);
  }

  function onKeyDown(event: KeyboardEvent<HTMLFormElement>): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
  }

  return (
    <>
      <Card title={props.title}>
        <form className="stack" onSubmit={onSubmit} onKeyDown={onKeyDown}>
          {props.children}
          <Disclosure summary="Caller">
            <Field label="Session" name="session" placeholder="1" hint="Its id is simulated-<this>." />
            <Field label="Subagent" name="agent" placeholder="none: the root agent" />
            <Field label="Directory" name="cwd" placeholder="the project’s folder" />
            <Field
              label="Transcript"
              name="caller-transcript"
              rows={3}
              hint="Lines such as “user: …” and “assistant: …”."
            />
            <Field label="Model’s answer" name="caller-answer" rows={2} hint="What model.ask gets." />
          </Disclosure>
          <div className="row">
            {/* A disabled button would lose the focus. */}
            <button className="primary" aria-disabled={isBusy}>
              {props.action}
            </button>
            <span className="muted">{isBusy ? 'Running…' : 'Ctrl+Enter'}</span>
          </div>
        </form>
      </Card>
      <div className="result stack" aria-live="polite" aria-busy={isBusy}>
        <Problem text={problem} />
        {value ? props.show(value) : !problem && <Empty>{props.empty}</Empty>}
        {value?.log && <TextCard title="Log" text={value.log} />}
      </div>
    </>
  );
}
