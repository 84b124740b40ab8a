import { type ReactNode, useId } from 'react';
import { setDraft, useDraft } from '../drafts.ts';

/** What a form's controls hold, by name. */
export type Values = Record<string, string>;

export interface FieldProps {
  label: string;
  name: string;
  /** Fields with one name hold one value, in whichever form, unless their scopes differ. */
  scope?: string;
  hint?: string;
  /** Makes it a menu. An option is its value, or its value and its label. */
  options?: readonly (string | readonly [string, string])[];
  /** Makes it a box of this many lines. */
  rows?: number;
  defaultValue?: string;
  placeholder?: string;
  required?: boolean;
}

const keyOf = ({ scope = '', name }: FieldProps): string => `${scope}:${name}`;

function choicesOf({ options }: FieldProps): (readonly [string, string])[] | undefined {
  return options?.map((option) => (typeof option === 'string' ? [option, option] : option));
}

/** What a field holds. A choice that its menu no longer offers does not count. */
export function useValue(field: FieldProps): string {
  const offered = choicesOf(field)?.map(([value]) => value);
  const candidates = [useDraft(keyOf(field)), field.defaultValue, offered?.[0]];
  return candidates.find((value) => value !== undefined && (offered?.includes(value) ?? true)) ?? '';
}

export function Field(field: FieldProps): ReactNode {
  const { label, name, hint, rows, placeholder, required } = field;
  const id = useId();
  const control = {
    id,
    name,
    placeholder,
    value: useValue(field),
    'aria-describedby': hint && `${id}-hint`,
    'aria-required': required,
    spellCheck: false,
    onChange: ({ target }: { target: { value: string } }) => setDraft(keyOf(field), target.value),
  };
  const choices = choicesOf(field)?.map(([value, text]) => <option key={value} value={value} label={text} />);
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
