import { type FormEvent, type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { Logged, SimulatedCaller } from '../../api.ts';
import { type Reply, settle } from '../server.ts';
import { Card, Disclosure, Empty, Problem, Text } from './basics.tsx';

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
  const choices = options?.map((option) => (typeof option === 'string' ? [option, option] : option));
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {required && <span className="muted"> required</span>}
      {choices ? (
        <select {...control}>
          {choices.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea {...control} rows={rows} />
      ) : (
        <input {...control} autoComplete="off" />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export interface Submission<Value> extends Reply<Value> {
  isBusy: boolean;
  submit(values: Values): void;
}

export function useSubmission<Value>(send: (values: Values) => Promise<Value>): Submission<Value> {
  const [reply, setReply] = useState<Reply<Value>>({});
  const [isBusy, setBusy] = useState(false);
  async function submit(values: Values): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setReply(await settle(send(values)));
    setBusy(false);
  }
  return { ...reply, isBusy, submit };
}

/** A form that runs something as a simulated agent. Unlike React's form actions, it keeps what was typed. */
export function RunForm(props: { action: string; submission: Submission<unknown>; children: ReactNode }): ReactNode {
  const { isBusy, submit } = props.submission;
  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.currentTarget)) as Values);
  }
  function onKeyDown(event: KeyboardEvent<HTMLFormElement>): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit();
  }
  return (
    <form onSubmit={onSubmit} onKeyDown={onKeyDown}>
      {props.children}
      <Disclosure summary="Caller">
        <Field label="Session" name="session" placeholder="1" hint="Its id is simulated-<this>." />
        <Field label="Subagent" name="agent" placeholder="none: the root agent" />
        <Field label="Directory" name="cwd" placeholder="the project’s folder" />
      </Disclosure>
      <div className="actions">
        {/* A disabled button would lose the focus. */}
        <button className="primary" aria-disabled={isBusy}>
          {props.action}
        </button>
        <span className="muted">{isBusy ? 'Running…' : 'Ctrl+Enter'}</span>
      </div>
    </form>
  );
}

/** Stands beside a form, and shows what its last run gave and logged. `empty` is shown before the first. */
export function RunResult(props: { submission: Submission<Logged>; empty: string; children: ReactNode }): ReactNode {
  const { isBusy, problem, value } = props.submission;
  return (
    <div className="result" aria-live="polite" aria-busy={isBusy}>
      <Problem text={problem} />
      {!value && !problem && <Empty>{props.empty}</Empty>}
      {props.children}
      {value?.log && (
        <Card title="Log">
          <Text>{value.log}</Text>
        </Card>
      )}
    </div>
  );
}

export function callerOf({ session = '', agent = '', cwd = '' }: Values): SimulatedCaller {
  return { session, agent, cwd };
}
