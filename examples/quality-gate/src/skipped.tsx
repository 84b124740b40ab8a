import { basename } from 'node:path';
import { Agent } from '@agent-bundle/runtime';
import { pathWithin } from '@agent-bundle/runtime/paths';
import type { ReactNode } from 'react';
import { isNews } from './session.ts';
import { isCode, type Source } from './steps.ts';

interface SkippedProps {
  /** Such as "no tests ran". */
  what: string;
  why: string;
  folder: string;
  sources: readonly Source[];
}

/** Tells the person, once a session, that changed code went unchecked. */
export async function Skipped({ what, why, folder, sources }: SkippedProps): Promise<ReactNode> {
  const code = sources.find(({ path }) => isCode(path));
  if (!code) return null;
  const text = `quality-gate: ${what} in ${pathWithin(code.root, folder) || basename(folder)}, because ${why}.`;
  return (await isNews(text)) && <Agent.Message>{text}</Agent.Message>;
}
