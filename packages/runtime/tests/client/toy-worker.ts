import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, rs } from '@rstest/core';
import { machinePrefix, pluginFolders } from '../../src/platform/folders.ts';
import { openChannel } from '../../src/wire/channel.ts';
import { jsonFrames } from '../../src/wire/json-frames.ts';
import { writeEndpoint } from '../../src/wire/endpoint.ts';
import { createGate, newSecret } from '../../src/worker/dispatcher/gate.ts';

export const build = '0123456789abcdef';

/**
 * A real gate on loopback, recorded in a scratch home, until the test ends. Behind it a hook gets its bytes back, and a
 * session its messages, but for `settle`, at which it hangs up.
 */
export async function toyWorker() {
  const home = mkdtempSync(join(tmpdir(), 'client-'));
  rs.stubEnv('HOME', home);
  const plugin = 'demo';
  const folder = join(pluginFolders(plugin, home).run, `${machinePrefix()}${build}-1`);
  mkdirSync(folder, { recursive: true });

  const secrets = { hello: newSecret(), proof: newSecret() };
  const gate = createGate({
    folder,
    ...secrets,
    conditions: 'same\n',
    onHook: (socket) => socket.on('data', (bytes) => socket.end(`hook: ${bytes}`)),
    onSession(socket) {
      const send = openChannel(socket, jsonFrames, (message) =>
        message.type === 'settle' ? socket.end() : send(message),
      );
    },
  });
  const sockets = [];
  const server = createServer(gate).on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = { port: server.address().port, ...secrets, pid: process.pid };
  writeEndpoint(folder, endpoint);

  function stop() {
    for (const socket of sockets) socket.destroy();
    return new Promise((resolve) => server.close(resolve));
  }
  onTestFinished(() => stop().then(() => rmSync(home, { recursive: true })));
  return { home, plugin, folder, endpoint, stop };
}
