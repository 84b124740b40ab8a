import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@rstest/core';
import { conditionsMark } from '../../src/platform/conditions.ts';
import { toyWorker } from '../client/toy-worker.ts';

/** `reply` writes, and gives the next bytes, or nothing if the gate hangs up. */
async function knock() {
  const { folder, endpoint } = await toyWorker();
  const socket = connect(endpoint.port, '127.0.0.1');
  await once(socket, 'connect');
  const reply = (text) =>
    new Promise((resolve) => {
      socket.once('data', (bytes) => resolve(String(bytes))).once('close', () => resolve(''));
      socket.write(text);
    });
  return { ...endpoint, folder, reply };
}

test('a client that knows the secret and can write in the folder is admitted, with its first bytes', async () => {
  const { hello, proof, folder, reply } = await knock();
  const [given, nonce] = (await reply(`${hello}\n`)).split(/\s/);
  expect(given).toBe(proof);
  writeFileSync(join(folder, nonce), '');
  expect(await reply('payload')).toBe('hook: payload');
});

test('a client that could only read the secret is turned away', async () => {
  const { hello, proof, reply } = await knock();
  expect(await reply(`${hello}\n`)).toContain(proof);
  expect(await reply('payload')).toBe('');
});

test('a wrong secret is told nothing', async () => {
  const { hello, reply } = await knock();
  expect(await reply(`${'x'.repeat(hello.length)}\n`)).toBe('');
});

test('a hook is served only under the conditions of the worker, which may arrive in pieces', async () => {
  const same = await knock();
  expect(await same.reply(same.hello + conditionsMark)).toBe(' ');
  expect(await same.reply('same\n')).toContain(same.proof);
  const other = await knock();
  expect(await other.reply(`${other.hello}${conditionsMark}other\n`)).toBe('');
});
