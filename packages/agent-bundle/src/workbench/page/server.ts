import { useEffect, useState } from 'react';
import type { Procedures } from '../api.ts';

type RequestOf<Name extends keyof Procedures> = Parameters<Procedures[Name]>[0];
export type ResultOf<Name extends keyof Procedures> = Awaited<ReturnType<Procedures[Name]>>;

/** The latest answer or failure. Both are absent until there is one. */
export interface Reply<Value> {
  value?: Value;
  problem?: string;
}

/** Moves the token from the address bar, where a screenshot would show it, to this tab's storage. */
export function takeToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (!token) return;
  sessionStorage.setItem('token', token);
  history.replaceState(null, '', '/');
}

export async function post(name: string, body: string, signal?: AbortSignal): Promise<Response> {
  const headers = { authorization: `Bearer ${sessionStorage.getItem('token')}`, 'content-type': 'application/json' };
  const response = await fetch(`/api/${name}`, { method: 'POST', headers, body, signal }).catch(() => {
    throw new Error(
      'The workbench is not running. Start "agent-bundle dev" again, and open the address that it prints.',
    );
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function ask<Name extends keyof Procedures>(
  name: Name,
  request: RequestOf<Name>,
  signal?: AbortSignal,
): Promise<ResultOf<Name>> {
  return (await post(name, JSON.stringify(request), signal)).json();
}

export function settle<Value>(work: Promise<Value>): Promise<Reply<Value>> {
  return work.then(
    (value) => ({ value }),
    (error: Error) => ({ problem: error.message }),
  );
}

/** Asks whenever the request changes, and with `poll` also every `pollMs`. Meanwhile it keeps the previous reply. */
export function useReply<Name extends keyof Procedures>(
  name: Name,
  request: RequestOf<Name>,
  { poll = false, pollMs = 1000 } = {},
): Reply<ResultOf<Name>> {
  const [reply, setReply] = useState<Reply<ResultOf<Name>>>({});
  const body = JSON.stringify(request);
  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    async function refresh(): Promise<void> {
      const next = await settle(ask(name, JSON.parse(body)));
      if (!isWanted) return;
      setReply(next);
      if (poll) timer = window.setTimeout(refresh, pollMs);
    }
    void refresh();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, body, poll, pollMs]);
  return reply;
}
