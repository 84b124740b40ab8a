/** For each claim, one edit to a compiled module that breaks it. The edit is made in memory, as the module loads. */
export const controls = {
  'presentation choice': {
    module: 'watch/presentations.js',
    from: 'componentFor(entry.kind)',
    to: "componentFor(entry.kind === 'error' ? 'context' : entry.kind)",
  },
  override: {
    module: 'watch/presentations.js',
    from: 'await preferred(',
    to: 'await fallback(',
  },
  structure: {
    module: 'watch/view/typeset.js',
    from: 'inert(block.value)',
    to: "inert(block.value).replace(/\\s+/g, ' ')",
  },
  replacement: {
    module: 'watch/view/view.js',
    from: 'projections.get(entry)',
    to: '[...projections].find(([{ id }]) => id === entry.id)?.[1]',
  },
  collapse: {
    module: 'watch/terminal.js',
    from: 'process.stdout.write(bytes, resolve)',
    to: 'resolve(process.stdout.write(bytes))',
  },
  scroll: {
    module: 'watch/view/view.js',
    from: 'take(entries) {',
    to: 'take(entries) { anchor = undefined;',
  },
  resize: {
    module: 'watch/view/view.js',
    from: 'resize(newSize) {',
    to: 'resize(newSize) { anchor = undefined;',
  },
  repaint: {
    module: 'watch/view/view.js',
    from: 'return screen(frame)',
    to: 'return createScreen()(frame)',
  },
  'reads only presentations': {
    module: 'watch/view/view.js',
    from: 'async draw() {',
    to: "async draw() { process.getBuiltinModule('fs').readFileSync('notes.txt');",
  },
};
