import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, rs } from '@rstest/core';
import { modelText } from '../../src/document/nodes.ts';
import { rootIdentity } from '../../src/identity/identity.ts';
import { decodeDocument, openRequest } from '../../src/request/index.ts';

export const home = realpathSync(mkdtempSync(join(tmpdir(), 'request-')));
rs.stubEnv('HOME', home);
afterAll(() => rmSync(home, { recursive: true }));

const loaders = (modules) =>
  Object.fromEntries(
    Object.entries(modules).map(([key, given]) => [
      key,
      async () => (typeof given === 'function' ? { default: given } : given),
    ]),
  );

/** Opens a request on an app whose routes and providers are functions or whole modules. */
export function open({ routes = {}, providers = {}, storage = undefined }, { session = 'ada', ...facts } = {}) {
  const request = openRequest(
    { routes: loaders(routes), providers: loaders(providers), storage },
    { ...rootIdentity('toy', session), plugin: 'demo', host: 'toy', cwd: home, pluginRoot: home, ...facts },
    (error) => error.message,
  );

  /** What the model would read of a route. */
  async function textOf(file, { input = undefined, ...config } = {}) {
    const { write, document } = decodeDocument();
    await request.render({ route: { file, ...config }, input }, write);
    return (await document).map(modelText).join('\n');
  }

  return { ...request, textOf };
}
