// `npm run test:fast`: the tests of all packages in one run, each under its package's own config.
import { resolve } from 'node:path';
import { defineConfig, type RstestConfig } from '@rstest/core';
import agentBundle from './packages/agent-bundle/rstest.config.ts';
import hosts from './packages/hosts/rstest.config.ts';
import markdown from './packages/markdown/rstest.config.ts';
import runtime from './packages/runtime/rstest.config.ts';

/** Left to `npm test`: what builds a plugin, takes many seconds, or needs a host, a browser or a database server. */
const slow: Record<string, string[]> = {
  runtime: ['tests/store/killed-writers.test.ts', 'src/store/postgres/**', 'src/store/location/follow-shared.test.ts'],
  'agent-bundle': ['tests/**', 'src/test/**'],
};

export function allPackages(exclude: (name: string) => string[]): RstestConfig {
  return defineConfig({
    pool: { maxWorkers: '100%' },
    projects: Object.entries({ runtime, hosts, markdown, 'agent-bundle': agentBundle }).map(([name, config]) => ({
      extends: config,
      name,
      root: `packages/${name}`,
      exclude: exclude(name),
      env: { PACKAGE_FOLDER: resolve('packages', name) },
      setupFiles: [resolve('tools/enter-package.js')],
      silent: 'passed-only',
    })),
  });
}

export default allPackages((name) => slow[name] ?? []);
