import { availableParallelism } from 'node:os';
import { defineConfig } from '@rstest/core';

export default defineConfig({
  exclude: ['**/fixtures/**', 'template/**', 'tests/more-hosts/**'],
  // Most of these tests wait on other processes and on timers, so there is room for more files than cores.
  pool: { maxWorkers: availableParallelism() + 1 },
  testTimeout: 120_000,
  hookTimeout: 120_000,
});
