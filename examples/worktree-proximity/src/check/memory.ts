import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { removePath, writeWhole } from '@agent-bundle/runtime/platform';
import type { Run } from './run.ts';

const MAX_RESULTS = 500;

function fileOf(folder: string, key: string): string {
  return join(folder, `${createHash('sha256').update(key).digest('hex')}.json`);
}

export function recall(folder: string, key: string): Run | undefined {
  const file = fileOf(folder, key);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Run) : undefined;
}

export function remember(folder: string, key: string, run: Run): Run {
  writeWhole(fileOf(folder, key), JSON.stringify(run));
  const files = readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? join(folder, name) : []));
  const newestFirst = files.toSorted((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  for (const file of newestFirst.slice(MAX_RESULTS)) removePath(file);
  return run;
}
