import { MAX_VALUE, overBudget } from '../budgets.ts';
import type { Fields } from '../program.ts';
import { show } from './values.ts';

/**
 * What a document renders. The author's `markup` is kept apart from computed `text`, so that a reader of structure can
 * keep that text from being taken for Markdown. An `element` is one of `Agent.*`.
 */
export type Piece =
  { kind: 'markup' | 'text'; text: string } | { kind: 'element'; name: string; props: Fields; children: Piece[] };

export function textOf(pieces: readonly Piece[]): string {
  const read = (piece: Piece): string =>
    piece.kind === 'element' ? textOf(piece.children) || show(piece.props.value) : piece.text;
  return pieces.map(read).join('');
}

/** Drops the line breaks that end the author's markup. Computed text is never changed. */
export function trimEnd(pieces: readonly Piece[]): Piece[] {
  const kept = [...pieces];
  for (let last = kept.at(-1); last?.kind === 'markup'; last = kept.at(-1)) {
    const text = last.text.trimEnd();
    kept.pop();
    if (text) return [...kept, { kind: 'markup', text }];
  }
  return kept;
}

/** Collects pieces, up to a size. */
export class Output {
  readonly pieces: Piece[] = [];
  readonly #limit: number;
  #size = 0;
  /** Indentation that is written only if something follows it. */
  #indent = '';
  /** The last two characters. A start counts as a blank line. */
  #tail = '\n\n';

  constructor(limit = MAX_VALUE) {
    this.#limit = limit;
  }

  /** Where something between two paragraphs rendered nothing, their blank lines become one. */
  markup(text: string): void {
    if (this.#tail.endsWith('\n') && this.pieces.at(-1)?.kind !== 'text') {
      text = text.replace(/^\n+/, this.#tail === '\n\n' ? '' : '\n');
    }
    this.add({ kind: 'markup', text });
  }

  add(piece: Piece): void {
    const text = textOf([piece]);
    if (!text && piece.kind !== 'element') return;
    if (this.#indent) this.pieces.push({ kind: 'markup', text: this.#indent });
    this.#size += this.#indent.length + text.length;
    if (this.#size > this.#limit) throw overBudget('The output', this.#limit, 'characters');
    this.pieces.push(piece);
    this.#indent = '';
    this.#tail = (this.#tail + (text.slice(-2) || ' ')).slice(-2);
  }

  /** Starts whole lines. The function that it returns ends them, if anything was written. */
  openLines(indent: string): () => void {
    const count = this.pieces.length;
    this.#indent ||= indent;
    return () => {
      this.#indent = '';
      if (this.pieces.length > count) this.#endLine();
    };
  }

  /** The break is always markup, even where a text brought it, so that no text can join two of the author's lines. */
  #endLine(): void {
    const last = this.pieces.at(-1)!;
    if (last.kind === 'text' && last.text.endsWith('\n')) {
      this.pieces.splice(-1, 1, { kind: 'text', text: last.text.slice(0, -1) }, { kind: 'markup', text: '\n' });
    } else if (last.kind !== 'markup' || !last.text.endsWith('\n')) {
      this.add({ kind: 'markup', text: '\n' });
    }
  }

  /** The line being written, as far as a few pieces hold it. */
  lastLine(): string {
    const text = textOf(this.pieces.slice(-16));
    return text.slice(text.lastIndexOf('\n') + 1);
  }
}
