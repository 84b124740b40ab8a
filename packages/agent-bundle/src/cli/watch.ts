import { createTraceModel } from '../trace/model.ts';
import { jsonLine, plainLines, printLines } from '../watch/lines.ts';
import { loadPresentations } from '../watch/presentations.ts';
import { createRecording, recordedSource } from '../watch/recording.ts';
import { liveSource, type Source } from '../watch/source.ts';
import { showOnTerminal } from '../watch/terminal.ts';
import { concerns } from '../watch/view/names.ts';
import type { Options } from './output.ts';

interface WatchOptions extends Options {
  actor?: string;
  record?: string;
  from?: string;
}

export async function watchCommand(options: WatchOptions): Promise<void> {
  const { root, actor, from, json } = options;
  // Imported late, because a replay needs no project and starts sooner without the code that reads one.
  const name = from ?? (await (await import('./project.ts')).pluginNameOf(root));
  const present = json ? undefined : loadPresentations(root);
  const source = screened(from === undefined ? liveSource(name) : recordedSource(from), options);

  if (!present) return printLines(source, jsonLine);
  const isInteractive = process.stdout.isTTY && process.stdin.isTTY && process.env.TERM !== 'dumb';
  if (!isInteractive) return printLines(source, (entry) => plainLines(entry, present));
  return showOnTerminal(source, actor === undefined ? name : `${name}, only ${actor}`, present);
}

/** Passes on, and records, each revision that concerns the actor. A worker that is reached again repeats itself. */
function screened(source: Source, { actor, record }: WatchOptions): Source {
  const save = record === undefined ? undefined : createRecording(record);
  const seen = createTraceModel();
  return (sink, signal) => {
    const take: typeof sink.take = (entries) => {
      const news = entries.filter((entry) => (actor === undefined || concerns(entry, actor)) && seen.put(entry));
      save?.(news);
      return sink.take(news);
    };
    return source({ ...sink, take }, signal);
  };
}
