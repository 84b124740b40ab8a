import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from '@rstest/core';
import { readUntil } from '../../src/worker/dispatcher/inbound.ts';
import { openMemos } from '../../src/worker/dispatcher/memos.ts';
import { needsAnother, pickRenderer } from '../../src/worker/dispatcher/placement.ts';

describe('a message from a client', () => {
  function read(chunks, limit = 100) {
    const socket = Object.assign(new EventEmitter(), { write() {} });
    const reading = readUntil(socket, 'END', limit);
    for (const chunk of chunks) socket.emit('data', Buffer.from(chunk));
    socket.emit('close');
    return reading.then(({ bytes, size }) => [bytes.toString(), size]);
  }

  test('ends at a terminator that is split over chunks, and not at one in its middle', async () => {
    expect(await read(['aENDb', 'éE', 'N', 'D'])).toEqual(['aENDbé', 7]);
  });

  test('is dropped beyond the limit, but still measured', async () => {
    expect(await read(['1234', '5678', '9END'], 4)).toEqual(['1234', 9]);
  });

  test('fails if the client hangs up first', async () => {
    await expect(read(['aEN'])).rejects.toThrow('went away');
  });
});

describe('placement', () => {
  const minute = 60_000;
  const member = (key, { spent, isPinned, ...fields } = {}) => ({
    key,
    family: 'f',
    status: 'idle',
    since: Date.now(),
    served: 1,
    renderer: { condition: { spent, isPinned } },
    ...fields,
  });
  const claimant = (key, fields = {}) => ({ key, family: 'f', isNew: false, since: Date.now(), ...fields });
  const picked = (members, ...who) => pickRenderer(members, claimant(...who))?.key;

  test('an environment gets its own renderer, and a new one borrows the least used', () => {
    const members = [member('a', { served: 9 }), member('b', { served: 2 }), member('c', { served: 5 })];
    expect(picked(members, 'a', { isNew: true })).toBe('a');
    expect(picked(members, 'z', { isNew: true })).toBe('b');
  });

  test('a renderer that is busy, spent, pinned or of another family is not lent', () => {
    const members = [{ status: 'job' }, { spent: 'It leaks.' }, { isPinned: true }, { family: 'g' }];
    expect(
      picked(
        members.map((fields) => member('a', fields)),
        'z',
        { isNew: true },
      ),
    ).toBeUndefined();
  });

  test('an environment that comes again borrows only in a family of eight', () => {
    const family = (size) => Array.from({ length: size }, () => member('a'));
    expect([picked(family(7), 'z'), picked(family(8), 'z')]).toEqual([undefined, 'a']);
  });

  test('another renderer starts when there is none, or when waiting has not helped', () => {
    const starts = (members, fields = {}) => needsAnother(members, claimant('a', fields), minute);
    const busy = (fields = {}) => member('a', { status: 'hook', ...fields });
    const longAgo = { since: Date.now() - 11 * minute };
    expect(starts([])).toBe(true);
    expect(starts([busy(), busy(longAgo)])).toBe(false);
    expect(starts([busy(longAgo)])).toBe(true);
    expect(starts([busy()], longAgo)).toBe(true);
    expect(starts([busy({ status: 'starting', ...longAgo })], longAgo)).toBe(false);
  });
});

describe('memos', () => {
  const folder = mkdtempSync(join(tmpdir(), 'memos-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  test('are shared with another worker', () => {
    const [one, other] = [openMemos(join(folder, 'memos')), openMemos(join(folder, 'memos'))];
    one.set('../key', { n: 1 });
    one.append('list', 1);
    other.append('list', 2);
    expect([other.get('../key'), one.list('list')]).toEqual([{ n: 1 }, [1, 2]]);
    other.delete('../key');
    expect(one.get('../key')).toBeUndefined();
  });

  test('are kept in memory when the disk refuses them', () => {
    writeFileSync(join(folder, 'file'), '');
    const memos = openMemos(join(folder, 'file/memos'));
    memos.set('key', 1);
    memos.append('list', 2);
    expect([memos.get('key'), memos.list('list')]).toEqual([1, [2]]);
  });
});
