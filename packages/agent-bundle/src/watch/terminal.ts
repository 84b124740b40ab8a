import { once } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@agent-bundle/runtime/platform';
import { onExit } from 'signal-exit';
import type { Source } from './source.ts';
import { commandFor } from './view/keys.ts';
import { enterScreen, leaveScreen, type Size } from './view/screen.ts';
import { colourless, inColour } from './view/text.ts';
import type { Present } from './view/typeset.ts';
import { createView, type View } from './view/view.ts';

/** The least time between frames. Whatever comes in meanwhile is drawn together. */
const restMs = 25;

/** Shows a source on the whole terminal until the person quits. If the source fails, what it gave stays in view. */
export async function showOnTerminal(source: Source, title: string, present: Present): Promise<void> {
  const { stdin, stdout } = process;
  const view = createView({ title, present, size: sizeOf(stdout), paint: stdout.hasColors() ? inColour : colourless });
  const quit = new AbortController();
  const changes = new EventTarget();
  const changed = (): void => void changes.dispatchEvent(new Event('change'));

  const restore = takeOver();
  stdout.on('resize', () => (view.resize(sizeOf(stdout)), changed()));
  stdin.on('end', () => quit.abort());
  stdin.on('keypress', (_text, key: Key) => {
    const command = commandFor(key);
    if (command === 'quit') return quit.abort();
    if (command) view.obey(command);
    changed();
  });
  quit.signal.addEventListener('abort', changed);

  const setStatus = (status: string): void => (view.setStatus(status), changed());
  const fed = source({ take: (entries) => (view.take(entries), changed()), setStatus }, quit.signal);
  fed.catch((error: unknown) => setStatus(`stopped: ${messageOf(error)}`));
  try {
    await drawOnChange(view, changes, quit.signal);
  } finally {
    quit.abort();
    restore();
  }
  await fed;
}

/** One frame at a time, and none while the terminal has yet to take the last. */
async function drawOnChange(view: View, changes: EventTarget, quit: AbortSignal): Promise<void> {
  while (!quit.aborted) {
    const change = once(changes, 'change');
    const bytes = await view.draw();
    if (bytes) await new Promise((resolve) => process.stdout.write(bytes, resolve));
    await sleep(restMs);
    await change;
  }
}

/** Gives the function that hands the terminal back. A signal or a crash calls it too. */
function takeOver(): () => void {
  const { stdin, stdout } = process;
  const forget = onExit(restore);
  function restore(): void {
    forget();
    stdout.write(leaveScreen);
    stdin.setRawMode(false).pause();
  }
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stdout.write(enterScreen);
  return restore;
}

/** A terminal that was never given a size reports none. */
function sizeOf({ columns, rows }: NodeJS.WriteStream): Size {
  return { columns: columns || 80, rows: rows || 24 };
}
