import { resolve } from 'node:path';
import { toHost } from '@agent-bundle/hosts';
import { createHostHome, hostNames } from 'agent-bundle/test';

/** The large hosts are pinned apart, and `npm run test:more-hosts` installs them. */
export const moreHosts = resolve('../../tools/more-hosts/pinned');

/** A scratch home with these real hosts, each a name or a definition. */
export function homeWith(...hosts) {
  const isUsual = hosts.every((host) => hostNames.includes(toHost(host).name));
  return createHostHome({ hosts, project: isUsual ? '.' : moreHosts });
}
