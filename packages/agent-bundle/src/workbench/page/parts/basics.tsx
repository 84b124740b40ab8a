import { printable } from '@agent-bundle/runtime/platform';
import type { ReactNode } from 'react';

/** Each is a colour of `base.css`. */
type Tone = 'good' | 'bad' | 'warn' | 'info' | 'muted';

/** Decisions, and the states of calls and notices. */
const statusesByTone: [Tone, string[]][] = [
  ['good', ['allow', 'done', 'attempted', 'acknowledged']],
  ['bad', ['deny', 'denied', 'failed', 'error']],
  ['warn', ['ask', 'asked', 'pending']],
  ['info', ['continue', 'rewrite', 'running']],
];

/** More than this would only freeze the page. */
const maxShownLength = 200_000;

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" style={{ color: `var(--${tone})` }}>
      {children}
    </span>
  );
}

export function Status({ is }: { is: string }): ReactNode {
  const [tone = 'muted'] = statusesByTone.find(([, statuses]) => statuses.includes(is)) ?? [];
  return <Badge tone={tone}>{is}</Badge>;
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Problem({ text }: { text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p role="alert" className="problem">
      {text}
    </p>
  );
}

export function Card({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className="row">
        <h2>{printable(title)}</h2>
        <span className="muted">{aside}</span>
      </header>
      {children}
    </section>
  );
}

/** Anybody's text within a line. It runs in its own direction, and marks that would reorder the line are spelled out. */
export function Cell({ className = '', children: text }: { className?: string; children: string }): ReactNode {
  return <bdi className={`clip ${className}`}>{printable(text)}</bdi>;
}

/** Anybody's text, as it is. With no text it shows nothing, not even its label. */
export function Text({ label, children: text }: { label?: string; children: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <div className="text">
      {label && <h3>{label}</h3>}
      <pre>{text.slice(0, maxShownLength)}</pre>
      {text.length > maxShownLength && <p className="muted">Cut here: the whole text is {text.length} characters.</p>}
    </div>
  );
}

export function TextCard({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <Card title={title}>
      <Text>{text}</Text>
    </Card>
  );
}

export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details className="disclosure">
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

/** One of a list of things to look at. */
export function Choice(props: { isChosen: boolean; onChoose(): void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className="choice row" aria-pressed={props.isChosen} onClick={props.onChoose}>
      {props.children}
    </button>
  );
}
