import { useSyncExternalStore } from 'react';
import type { Drafts } from '../api.ts';
import { ask, settle } from './server.ts';

const listeners = new Set<() => void>();
let saved: Drafts = {};
/** What the server has yet to confirm. The tab holds it across a reload, also while `dev` is not running. */
let unsaved: Drafts = JSON.parse(sessionStorage.getItem('unsaved') ?? '{}');
let isSaving = false;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function setUnsaved(next: Drafts): void {
  unsaved = next;
  for (const listener of listeners) listener();
  try {
    sessionStorage.setItem('unsaved', JSON.stringify(unsaved));
  } catch {
    // The tab's storage is full. The server still gets it.
  }
}

/** Sends what has changed, one request at a time, and takes what the server holds. */
export async function syncDrafts(): Promise<void> {
  if (isSaving) return;
  isSaving = true;
  const { value } = await settle(ask('drafts', { changes: unsaved }));
  isSaving = false;
  if (!value) return;
  saved = value;
  setUnsaved(Object.fromEntries(Object.entries(unsaved).filter(([key, text]) => saved[key] !== text)));
  if (Object.keys(unsaved).length > 0) await syncDrafts();
}

export function setDraft(key: string, text: string): void {
  setUnsaved({ ...unsaved, [key]: text });
  void syncDrafts();
}

/** What was last typed or chosen under this key, in this run of `dev` or an earlier one. */
export function useDraft(key: string): string | undefined {
  return useSyncExternalStore(subscribe, () => unsaved[key] ?? saved[key]);
}
