import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';

/** A terminal without a window, so that tests look at what a person would see and never at the bytes. */
export function createEmulator({ columns, rows }) {
  // A terminal's driver turns each line feed into a new line, in Node's raw mode too.
  const terminal = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
  terminal.loadAddon(new unicode11.Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  const lineAt = (row) => terminal.buffer.active.getLine(terminal.buffer.active.baseY + row);
  const textAt = (row, from = 0) => lineAt(row).translateToString(false, from, terminal.cols);
  const screen = () => Array.from({ length: terminal.rows }, (_, row) => textAt(row).trimEnd());

  /** Where a text first stands, in cells. */
  function find(text) {
    const row = screen().findIndex((line) => line.includes(text));
    if (row < 0) return undefined;
    let column = 0;
    while (textAt(row, column + 1).includes(text)) column++;
    const cell = lineAt(row).getCell(column);
    return { row, column, bold: !!cell.isBold(), italic: !!cell.isItalic(), coloured: !cell.isFgDefault() };
  }

  return {
    terminal,
    screen,
    find,
    write: (bytes) => new Promise((resolve) => terminal.write(bytes, resolve)),
    isRestored: () => terminal.buffer.active.type === 'normal' && terminal.modes.wraparoundMode,
  };
}
