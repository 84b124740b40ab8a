import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { rs } from '@rstest/core';
import which from 'which';
import { cliFile } from '../cli/person.ts';
import { homeWith } from '../hosts/suites/subject.ts';
import { blockOf } from './manual.ts';

export const url = 'https://git.example/acme/guard.git';

/** A fresh home, in which the plugin's URL and the registry lead to what lies in `~/served`. */
export async function createUser(...hosts) {
  const home = await homeWith(...hosts);
  const write = (file: string, contents: string | object) => {
    mkdirSync(dirname(join(home.path, file)), { recursive: true });
    writeFileSync(join(home.path, file), typeof contents === 'string' ? contents : JSON.stringify(contents));
  };
  async function sh(script: string, options = {}) {
    const { code, stdout, stderr } = await home.run(['bash', '-ec', script], options);
    if (code !== 0) throw new Error(`${script}\nexited with ${code}:\n${stdout}${stderr}`);
    return stdout;
  }
  symlinkSync(realpathSync(which.sync('npm')), join(home.bin, 'npm'));
  for (const tool of ['tar', 'gzip']) symlinkSync(which.sync(tool), join(home.bin, tool));
  await sh(`git config --global url."file://$HOME/served/".insteadOf ${dirname(url)}/`);

  const registry = home.start(['node', resolve('tests/shipping/registry.mjs'), 'served/npm'], { timeout: 600_000 });
  await rs.waitUntil(() => registry.output.stdout, { timeout: 30_000 });
  const address = `//127.0.0.1:${registry.output.stdout.trim()}/`;
  write('.npmrc', `registry=http:${address}\n${address}:_authToken=made-up\naudit=false\nupdate-notifier=false\n`);
  return { home, write, sh };
}

const guard = (version: string) => `import { Agent } from '@agent-bundle/runtime';
export const config = { tools: ['shell'] };
export default () => <Agent.Deny>Stopped by ${version}.</Agent.Deny>;`;

/** Has the plugin's project in `~/guard`, and no host. */
export async function createAuthor(targets: string[]) {
  const author = await createUser();
  const { home, write, sh } = author;
  const config = { plugin: { name: 'guard', description: 'Guards.' }, targets, npm: '@acme/guard' };
  write('guard/agent-bundle.config.ts', `export default ${JSON.stringify(config)};`);
  write('guard/.gitignore', 'node_modules/\n.agent-bundle/\n');
  // Stands in for the project's own install.
  writeFileSync(join(home.bin, 'npx'), `#!/bin/sh\nshift\nexec node '${cliFile}' "$@"\n`, { mode: 0o755 });
  await sh(`mkdir node_modules; ln -s '${resolve('.')}' node_modules/agent-bundle
    git init -q --bare served/guard.git; git init -q guard; git -C guard remote add origin ${url}`);
  const cwd = join(home.path, 'guard');

  function edit(version: string) {
    write('guard/package.json', { name: 'guard', version, type: 'module', private: true });
    write('guard/src/events/tool/before.tsx', guard(version));
  }
  return {
    ...author,
    edit,
    cli: (...args: string[]) => home.run(['npx', 'agent-bundle', ...args], { cwd }),
    /** Follows the manual, and returns a folder that holds what the world then sees. */
    async release(version: string, packages: string[] = []) {
      edit(version);
      await sh(blockOf('From git', 'sh'), { cwd });
      await Promise.all(packages.map((host) => sh(blockOf('From npm', 'sh').replace('/pi ', `/${host} `), { cwd })));
      await sh(`cp -r served ${version}`);
      return join(home.path, version);
    },
  };
}
