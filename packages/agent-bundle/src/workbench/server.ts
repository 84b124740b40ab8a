import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { neverRunNote } from '@agent-bundle/hosts';
import type { EventName } from '@agent-bundle/runtime/host';
import { problem } from '@agent-bundle/runtime/platform';
import { leftOutByHost, summaryRows } from '../cli/summary.ts';
import type { Compilation } from '../compiler/compile.ts';
import type { DevSession, DevState } from '../dev/session.ts';
import { type Follower, followTrace } from '@agent-bundle/runtime/client';
import type { BuildView } from './api.ts';
import { draftProcedures } from './drafts.ts';
import { createFeed } from './feed.ts';
import { createHandler } from './http.ts';
import { createSimulator } from './simulator.ts';
import { storeProcedures } from './stores.ts';

export interface Workbench {
  /** With its token, which is in the fragment so that no request's address holds it. */
  url: string;
  close(): Promise<void>;
}

/**
 * Serves the workbench for a project under development, on loopback. Port 0 is any free one.
 *
 * @example
 * const workbench = await startWorkbench(await startDev('my-plugin'));
 * console.log(workbench.url);
 */
export async function startWorkbench(dev: DevSession, port: number = 0): Promise<Workbench> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = { EADDRINUSE: 'is in use', EACCES: 'is not open to your user' }[error.code!];
    throw cause ? problem('port-unusable', `Port ${port} ${cause}.`) : error;
  });

  function built(): Compilation {
    const { lastGood } = dev.current();
    if (!lastGood) throw new Error('The project has not been built yet. See its diagnostics.');
    return lastGood;
  }

  const token = randomBytes(16).toString('base64url');
  const feed = createFeed();
  const simulator = createSimulator(dev.root, built);
  const procedures = {
    ...simulator.procedures,
    ...draftProcedures(dev.root),
    ...storeProcedures(built, simulator.storesOf, feed.noticeIds),
  };
  server.on('request', createHandler(token, procedures, feed));

  let followers: Follower[] = [];
  let shown: Compilation | undefined;
  function show({ result, lastGood, milliseconds }: DevState): void {
    const plugin = lastGood?.manifest.plugin.name;
    if (plugin && plugin !== shown?.manifest.plugin.name) {
      for (const follower of followers) follower.close();
      followers = [undefined, simulator.home].map((home) => followTrace({ plugin, home, onEntries: feed.addEntries }));
    }
    if (shown && shown.manifest.build !== lastGood?.manifest.build) void simulator.retire(shown).catch(console.error);
    shown = lastGood;
    const diagnostics = result.ok ? [] : result.diagnostics;
    feed.setProject({ build: lastGood && viewOf(lastGood), diagnostics, milliseconds, builtAt: Date.now() });
  }
  show(dev.current());
  const unsubscribe = dev.subscribe(show);

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#token=${token}`,
    async close() {
      unsubscribe();
      for (const follower of followers) follower.close();
      server.close().closeAllConnections();
      await simulator.close();
    },
  };
}

function viewOf(compilation: Compilation): BuildView {
  return {
    manifest: compilation.manifest,
    hosts: compilation.project.hosts.map((host) => ({
      name: host.name,
      title: host.title,
      events: Object.keys(host.capabilities.events) as EventName[],
      neverRun: neverRunNote(host),
    })),
    routes: summaryRows(compilation),
    leftOut: leftOutByHost(compilation),
  };
}
