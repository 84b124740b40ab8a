import type { ReactNode } from 'react';
import type { SimulatedCaller } from '../../api.ts';
import { Disclosure } from './basics.tsx';
import { Field, type FieldProps, useValue, type Values } from './field.tsx';

const fields: FieldProps[] = [
  { label: 'Session', name: 'caller.session', placeholder: '1', hint: 'Its id is simulated-<this>.' },
  { label: 'Subagent', name: 'caller.agent', placeholder: 'none: the root agent' },
  { label: 'Its parent', name: 'caller.parent', placeholder: 'the root agent', hint: 'The subagent that started it.' },
  { label: 'Directory', name: 'caller.cwd', placeholder: 'the project’s folder' },
  { label: 'Transcript', name: 'caller.transcript', rows: 3, hint: 'Lines such as “user: …” and “assistant: …”.' },
  { label: 'Model’s answer', name: 'caller.answer', rows: 2, hint: 'What model.ask gets.' },
];

/** One caller serves every form. What is set shows even while it is closed, since it may be from another day. */
export function CallerFields(): ReactNode {
  const summary = (
    <>
      Caller
      {fields.map((field) => (
        <Mention key={field.name} {...field} />
      ))}
    </>
  );
  return (
    <Disclosure summary={summary}>
      {fields.map((field) => (
        <Field key={field.name} {...field} />
      ))}
    </Disclosure>
  );
}

function Mention(field: FieldProps): ReactNode {
  const value = useValue(field);
  return (
    value && (
      <span className="muted">
        {' · '}
        {field.label.toLowerCase()} <bdi>{!field.rows && value}</bdi>
      </span>
    )
  );
}

export function callerOf(values: Values): SimulatedCaller {
  const text = (name: keyof SimulatedCaller): string => values[`caller.${name}`]!;
  return {
    session: text('session'),
    agent: text('agent'),
    parent: text('parent'),
    cwd: text('cwd'),
    transcript: text('transcript'),
    answer: text('answer'),
  };
}
