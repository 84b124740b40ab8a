import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@rstest/core';
import { shakeHands } from '../../src/client/handshake.ts';
import { joinSession } from '../../src/client/session.ts';
import { dismiss, probe, recordedWorkers, settle } from '../../src/client/workers.ts';
import { writeEndpoint } from '../../src/wire/endpoint.ts';
import { build, toyWorker } from './toy-worker.ts';

describe('a handshake', () => {
  test('gives a socket that the gate has admitted', async () => {
    const { folder, endpoint } = await toyWorker();
    const { socket } = await shakeHands(folder, endpoint);
    socket.write('payload');
    expect(String(await once(socket, 'data'))).toBe('hook: payload');
  });

  test.each([
    ['a listener that lacks the proof', { proof: 'another' }],
    ['a damaged port', { port: NaN }],
  ])('gives nothing for %s', async (_name, change) => {
    const { folder, endpoint } = await toyWorker();
    expect(await shakeHands(folder, { ...endpoint, ...change })).toBeUndefined();
  });

  test('gives nothing for a worker whose folder has just been removed', async () => {
    const { folder, endpoint } = await toyWorker();
    rmSync(folder, { recursive: true });
    expect(await shakeHands(folder, endpoint)).toBeUndefined();
  });
});

describe('a session', () => {
  test('carries messages both ways in order, until the worker hangs up', async () => {
    const received = [];
    const session = await joinSession(await toyWorker(), (message) => received.push(message));
    const messages = [{ type: 'call', request: 'é'.repeat(100_000) }, { type: 'watch' }];
    for (const message of [...messages, { type: 'settle' }]) session.send(message);
    await session.closed;
    expect(received).toEqual(messages);
    expect(session.isCurrent()).toBe(false);
  });

  test.each([
    ['replaced', ({ folder, endpoint }) => writeEndpoint(folder, { ...endpoint, hello: 'successor' })],
    ['dismissed', dismiss],
  ])('is no longer current once its worker is %s', async (_name, end) => {
    const worker = await toyWorker();
    const session = await joinSession(worker);
    expect(session.isCurrent()).toBe(true);
    end(worker);
    expect(session.isCurrent()).toBe(false);
  });
});

describe('the workers of a plugin', () => {
  test('are those of this machine that have an endpoint', async () => {
    const { plugin, home, folder, endpoint } = await toyWorker();
    const foreign = join(dirname(folder), `another-machine-${build}-1`);
    mkdirSync(foreign);
    writeEndpoint(foreign, endpoint);
    mkdirSync(`${folder}-starting`);
    expect(recordedWorkers(plugin, home)).toEqual([{ folder, build, endpoint }]);
    expect(recordedWorkers('other', home)).toEqual([]);
  });

  test('are running while they answer, and gone after, when there is nothing to wait for', async () => {
    const worker = await toyWorker();
    await settle(worker);
    expect(await probe(worker)).toBe('running');
    await worker.stop();
    await settle(worker);
    expect(await probe(worker)).toBe('gone');
  });
});
