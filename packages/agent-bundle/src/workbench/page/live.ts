import { useSyncExternalStore } from 'react';
import { createTraceModel, type TraceModel } from '../../trace/model.ts';
import type { FeedMessage, ProjectView } from '../api.ts';
import { syncDrafts } from './drafts.ts';
import { post, type Reply, settle } from './server.ts';

const capacity = 10_000;
const reconnectMs = 1000;

const trace = createTraceModel(capacity);
const listeners = new Set<() => void>();
let project: Reply<ProjectView> = {};

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function notify(): void {
  for (const listener of listeners) listener();
}

/** The project as last seen, and why it may be out of date. */
export function useProject(): Reply<ProjectView> {
  return useSyncExternalStore(subscribe, () => project);
}

export function useTrace(): TraceModel {
  useSyncExternalStore(subscribe, () => trace.version);
  return trace;
}

export async function followFeed(): Promise<void> {
  const { problem } = await settle(readFeed());
  project = { ...project, problem: problem ?? 'The connection was lost.' };
  notify();
  setTimeout(followFeed, reconnectMs);
}

async function readFeed(): Promise<void> {
  const reader = (await post('feed', '')).body!.pipeThrough(new TextDecoderStream()).getReader();
  // Before any form is shown.
  await syncDrafts();
  let unfinished = '';
  for (;;) {
    const { value } = await settle(reader.read());
    if (!value || value.done) return;
    const lines = (unfinished + value.value).split('\n');
    unfinished = lines.pop()!;
    for (const message of lines.map((line) => JSON.parse(line) as FeedMessage)) {
      if (message.type === 'project') project = { value: message.project };
      else message.entries.forEach(trace.put);
    }
    notify();
  }
}
