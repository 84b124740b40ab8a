import { expect } from '@rstest/core';

const body = (screen) => screen.slice(screen.findIndex((row) => row.startsWith('──')) + 1, -1);
const topStep = (screen) => Number(/step (\d+)/.exec(body(screen)[0])?.[1]);
const changedRows = (before, after) => after.flatMap((row, index) => (row === before[index] ? [] : [index]));

/** What the journey's evidence must show. */
export const claims = {
  'presentation choice'({ presented }) {
    const headings = {
      session: 'Notification',
      prompt: 'Prompt',
      tool: 'Bash running',
      decision: 'Denied',
      context: 'Told the model',
      notice: 'Notice to codex:two pending',
      error: 'Error in src/events/stop.tsx',
    };
    const shown = body(presented).join('\n').split('00:00:00').slice(1);
    expect(shown).toEqual(
      Object.entries(headings).map(([kind, heading]) => expect.stringMatching(`${heading}[^]*text of the ${kind}`)),
    );
  },

  override({ presented }) {
    expect(presented.filter((row) => row.includes('Prompt in the project’s own words'))).toHaveLength(1);
  },

  structure({ structure: at }) {
    expect(at.Fenced).toMatchObject({ bold: true, italic: false });
    expect(at.failed).toMatchObject({ bold: false, italic: true });
    const code = at.screen.slice(at.Fenced.row + 1, at.Heading.row).map((row) => row.trim());
    expect(code).toEqual(['│ if true; then', '│   echo *star*', '│ fi']);
    expect(at.screen[at.Heading.row + 1]).toBe('');
    expect(at['**Second**']).toMatchObject({ row: at.Heading.row + 2, column: at.Heading.column, bold: false });
  },

  replacement({ replacement: { before, after } }) {
    const rows = changedRows(before, after);
    expect(rows.map((row) => [before[row], after[row]])).toEqual([
      [expect.stringContaining('Replaced running'), expect.stringContaining('Replaced done')],
      [expect.stringContaining('codex:two pending'), expect.stringContaining('codex:two attempted')],
    ]);
  },

  collapse({ collapse }) {
    expect(collapse.everDrawn).toEqual(['attempt 4']);
  },

  scroll({ scroll: { tail, scrolled, afterNews, followed } }) {
    expect(body(tail).at(-1)).toContain('step 49');
    expect(topStep(scrolled)).toBe(topStep(tail) - 3);
    expect(body(afterNews)).toEqual(body(scrolled));
    expect(afterNews.at(-1)).toContain('paused, 5 below');
    expect(body(followed).at(-1)).toContain('step 51');
  },

  resize({ resize: { before, narrow, back } }) {
    expect(topStep(narrow)).toBe(topStep(before));
    const rewrapped = body(narrow).join(' ').replace(/ +/g, ' ');
    expect(rewrapped).toContain(`step ${topStep(before)} has more words than a narrow terminal can hold`);
    expect(narrow.at(-1)).toContain('q quit');
    expect(back).toEqual(before);
  },

  repaint({ repaint: { bytes, before, after, updateAlone, repaintAlone } }) {
    expect(updateAlone.flatMap((row, index) => (row ? [index] : []))).toEqual(changedRows(before, after));
    expect(repaintAlone).toEqual(after);
    expect(Math.max(bytes.update, bytes.added) / bytes.repaint).toBeLessThanOrEqual(1 / 10);
  },

  'reads only presentations'({ files }) {
    const kinds = ['Context', 'Decision', 'Error', 'Notice', 'Prompt', 'Session', 'Tool'];
    expect(files.filter((file) => file !== 'feed' && file !== 'recording')).toEqual([
      ...kinds.map((kind) => `presentations/Session/Message/${kind}.md`),
      'src/components/Seal.md',
      'src/components/Session/Message/Prompt.md',
    ]);
  },
};

export function brokenClaims(evidence) {
  return Object.keys(claims).filter((name) => {
    try {
      return void claims[name](evidence);
    } catch {
      return true;
    }
  });
}
