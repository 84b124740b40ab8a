import type { ServerResponse } from 'node:http';
import { createTraceBuffer } from '@agent-bundle/runtime/client';
import type { TraceEntry } from '../trace/model.ts';
import type { FeedMessage, ProjectView } from './api.ts';

export interface Feed {
  /** Keeps a response open, and writes the feed to it. */
  attach(response: ServerResponse): void;
  setProject(project: ProjectView): void;
  addEntries(entries: TraceEntry[]): void;
  /** The ids of the notices among them. */
  noticeIds: ReadonlySet<string>;
}

/** Keeps each open page up to date, one line of JSON at a time. A page that does not read is sent no more. */
export function createFeed(): Feed {
  const trace = createTraceBuffer();
  const pages = new Set<() => void>();
  const noticeIds = new Set<string>();
  let project: ProjectView | undefined;

  return {
    noticeIds,
    attach(response) {
      const send = (message: FeedMessage, then?: () => void): void =>
        void response.write(`${JSON.stringify(message)}\n`, then);
      const viewer = trace.attach((entries) => send({ type: 'trace', entries }, viewer.pull));
      let shown: ProjectView | undefined;
      function showProject(): void {
        if (project && project !== shown && !response.writableNeedDrain)
          send({ type: 'project', project: (shown = project) });
      }

      response.writeHead(200, { 'content-type': 'application/x-ndjson' });
      response.on('drain', showProject).on('close', () => {
        viewer.detach();
        pages.delete(showProject);
      });
      pages.add(showProject);
      showProject();
      viewer.pull();
    },
    setProject(next) {
      project = next;
      for (const showProject of pages) showProject();
    },
    addEntries(entries) {
      entries.forEach(trace.put);
      for (const { id, kind } of entries) if (kind === 'notice') noticeIds.add(id);
      trace.flush();
    },
  };
}
