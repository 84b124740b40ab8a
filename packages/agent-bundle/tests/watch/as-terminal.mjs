// Preloaded, it makes the pipes of a command pass for a terminal. The key `!` crashes it.
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24, hasColors: () => true });
Object.assign(process.stdin, {
  isTTY: true,
  setRawMode: (isRaw) => (process.stderr.write(isRaw ? '[raw]' : '[cooked]'), process.stdin),
});
process.stdin.on('keypress', (text) => {
  if (text === '!') throw new Error('kaput');
});
