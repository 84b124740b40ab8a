// All of this package's tests take too long for one run, so `STAGE` picks a share. Each file is in exactly one.
import { defineConfig } from '@rstest/core';
import usual from './rstest.config.ts';

const commandsAndHosts = ['tests/{cli,workbench}/**/*.test.ts', 'tests/hosts/!(matrix).test.ts'];
const slowest = ['tests/hosts/conformance.test.ts', 'tests/cli/install.test.ts', 'tests/shipping/**/*.test.ts'];

const stages = {
  /** `npm test` */
  first: { exclude: [...usual.exclude, ...commandsAndHosts, ...slowest] },
  /** `.ci/run` */
  second: { include: commandsAndHosts, exclude: [...usual.exclude, ...slowest] },
  /** `.ci/long` */
  long: { include: slowest },
  /** `npm run test:more-hosts`: the hosts that are too large for `npm test` to fetch. */
  'more-hosts': { include: ['tests/more-hosts/**/*.test.ts'], exclude: [] },
};

export default defineConfig({ ...usual, ...stages[process.env.STAGE ?? 'first'] });
