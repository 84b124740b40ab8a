import { createHash, hash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { git, type GitOptions } from '@agent-bundle/runtime/git';
import { LRUCache } from 'lru-cache';
import { readIfThere } from './clone.ts';

/** Reads the objects of some clones, and writes new ones to a scratch folder of its own. */
export interface Objects {
  /** The folder. Its objects lie in `objects`. */
  scratch: string;
  /** Points git at those objects, and away from the person's index. */
  env: Record<string, string>;
  git(args: string[], options?: GitOptions): Promise<string>;
  write(type: 'blob' | 'tree' | 'commit', bytes: Buffer): string;
  /** Reads objects, by any name that git knows, in one call. What is missing stays unread. */
  load(names: Iterable<string>): Promise<void>;
  /** An object that was loaded or written. */
  read(id: string): Buffer | undefined;
  /** Keeps an answer that depends on nothing but its key and the history. */
  remember<Value>(key: string, compute: () => Promise<Value>): Promise<Value>;
  /** The same objects, with other ends to their history. */
  withHistory(history: History): Objects;
}

/** Where history ends, and the parents that some commits are given in place of their own. */
export interface History {
  cuts: string[];
  grafts: [commit: string, parent: string][];
}

export interface ObjectsOptions {
  dataDir: string;
  /** The clones' git directories. The first one's configuration applies. */
  commonDirs: string[];
  /** Any id of the repository, whose length tells its kind of hash. */
  sampleId: string;
}

interface Memory {
  bytes: Map<string, Buffer>;
  size: number;
  answers: LRUCache<string, { value: unknown }>;
}

const MEMORY_BYTES = 48 * 1024 * 1024;
const DAY_MS = 24 * 3600_000;

const memories = new LRUCache<string, Memory>({ max: 4 });

/** Git knows only where its own clone's history is cut, and would look for the missing parents of another's. */
export function openObjects(
  options: ObjectsOptions,
  history: History = { cuts: options.commonDirs.flatMap(cutsOf), grafts: [] },
): Objects {
  const { dataDir, commonDirs, sampleId } = options;
  const today = Math.floor(Date.now() / DAY_MS);
  const scratch = join(dataDir, 'scratch', `${today}`, hash('sha1', commonDirs.toSorted().join('\0')).slice(0, 16));
  const folder = join(scratch, 'objects');
  if (!existsSync(join(folder, 'info/alternates'))) {
    memories.delete(scratch);
    writeWhole(join(folder, 'info/alternates'), commonDirs.map((dir) => `${join(dir, 'objects')}\n`).join(''));
    removeBefore(join(dataDir, 'scratch'), today - 1);
  }
  // A full memory is replaced and never trimmed, so that no object vanishes between `load` and `read`.
  if ((memories.get(scratch)?.size ?? Infinity) > MEMORY_BYTES) {
    memories.set(scratch, { bytes: new Map(), size: 0, answers: new LRUCache({ max: 20_000 }) });
  }
  const memory = memories.get(scratch)!;
  const ends = hash('sha1', JSON.stringify(history));
  const env = {
    GIT_DIR: commonDirs[0]!,
    GIT_OBJECT_DIRECTORY: folder,
    GIT_INDEX_FILE: join(scratch, 'no-index'),
    GIT_LITERAL_PATHSPECS: '1',
    ...(commonDirs.some((dir) => cutsOf(dir).length > 0) && writeHistory(join(scratch, ends), history)),
  };

  function keep(id: string, bytes: Buffer): void {
    if (!memory.bytes.has(id)) memory.size += bytes.length + 200;
    memory.bytes.set(id, bytes);
  }

  return {
    scratch,
    env,
    git: (args, options) => git(args, { cwd: scratch, ...options, env: { ...env, ...options?.env } }),
    read: (id) => memory.bytes.get(id),
    withHistory: (other) => openObjects(options, other),

    write(type, bytes) {
      const header = Buffer.from(`${type} ${bytes.length}\0`);
      const id = createHash(sampleId.length === 64 ? 'sha256' : 'sha1')
        .update(header)
        .update(bytes)
        .digest('hex');
      const file = join(folder, id.slice(0, 2), id.slice(2));
      if (!existsSync(file)) writeWhole(file, deflateSync(Buffer.concat([header, bytes]), { level: 1 }));
      keep(id, bytes);
      return id;
    },

    async load(names) {
      const wanted = [...new Set(names)].filter((name) => !memory.bytes.has(name));
      if (wanted.length === 0) return;
      const input = wanted.map((name) => `${name}\0`).join('');
      const output = await git(['cat-file', '--batch', '-z'], { cwd: scratch, env, input, encoding: 'buffer' });
      let at = 0;
      for (const name of wanted) {
        const [header, id, size] = /^(\w+) \w+ (\d+)\n/.exec(output.toString('latin1', at, at + 100)) ?? [];
        // Git repeats a name that it cannot find, and a path may hold a line break.
        if (!header)
          at = output.indexOf('\n', at + Math.min(Buffer.byteLength(name), name.includes('\n') ? Infinity : 0)) + 1;
        else {
          keep(id!, output.subarray((at += header.length), (at += Number(size))));
          at++;
        }
      }
    },

    async remember<Value>(key: string, compute: () => Promise<Value>) {
      const known = memory.answers.get(ends + key) ?? { value: await compute() };
      memory.answers.set(ends + key, known);
      return known.value as Value;
    },
  };
}

/** Other processes use the same folder, and must never find half a file. */
export function writeWhole(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const draft = join(dirname(file), `tmp_${randomUUID()}`);
  writeFileSync(draft, content);
  renameSync(draft, file);
}

function removeBefore(parent: string, day: number): void {
  for (const name of readdirSync(parent).filter((each) => Number(each) < day)) {
    rm(join(parent, name), { recursive: true, force: true }).catch(console.error);
  }
}

/** The commits at which a shallow clone's history ends. */
export function cutsOf(commonDir: string): string[] {
  return readIfThere(join(commonDir, 'shallow'))?.match(/\w+/g) ?? [];
}

function writeHistory(stem: string, { cuts, grafts }: History): Record<string, string> {
  const env = { GIT_SHALLOW_FILE: `${stem}.shallow`, GIT_GRAFT_FILE: `${stem}.grafts` };
  if (!existsSync(env.GIT_SHALLOW_FILE)) {
    if (grafts.length > 0) writeWhole(env.GIT_GRAFT_FILE, grafts.map((pair) => `${pair.join(' ')}\n`).join(''));
    writeWhole(env.GIT_SHALLOW_FILE, cuts.map((cut) => `${cut}\n`).join(''));
  }
  return env;
}
