import { watchChildren } from '../platform/groups.ts';
import { keepSecret, log } from '../platform/log.ts';
import { becomePeer } from '../platform/peer.ts';
import type { App } from '../request/app.ts';
import { openChannel } from '../wire/channel.ts';
import { structuredFrames } from '../wire/structured.ts';
import { createErrorDescriber } from '../worker/renderer/locate.ts';
import { toFailure } from './failure.ts';
import { type Instance, startInstance } from './instance.ts';
import type { FromService, ToService } from './messages.ts';

/** A service's own process: serves its keeper on descriptor 3. `bundle` is its own file. */
export function serveService(app: App, bundle: string): void {
  const describeError = createErrorDescriber(bundle);
  const socket = becomePeer().once('close', () => process.exit());
  const send = openChannel<ToService, FromService>(socket, structuredFrames, (message) => void receive(message));
  let instance: Instance;

  async function receive(message: ToService): Promise<void> {
    switch (message.type) {
      case 'start':
        instance = startInstance(message.service, { ...message, app, cwd: message.root });
        return instance.started.then(
          (config) => send({ type: 'started', idle: config?.idle }),
          (error: unknown) => send({ type: 'not-started', failure: toFailure(error, bundle) }),
        );
      case 'call': {
        const { id, method, args } = message;
        // Sending fails too, for a value that cannot be copied.
        return instance
          .call(method, args)
          .then((value) => send({ type: 'result', id, value }))
          .catch((error: unknown) => send({ type: 'failure', id, failure: toFailure(error, bundle) }));
      }
      case 'ping':
        return send({ type: 'pong' });
      case 'leave':
        await instance.close();
        app.databases?.forEach((database) => database.close());
        process.exit();
    }
  }

  process.on('uncaughtException', (error) => {
    log(`error Uncaught, in a service: ${describeError(error)}`);
    process.exit(1);
  });
  for (const name of app.secretVariables ?? []) keepSecret(process.env[name]);
  watchChildren((pids) => send({ type: 'children', pids }));
  Error.stackTraceLimit = 30;
}
