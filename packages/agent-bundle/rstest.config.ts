import { defineConfig } from '@rstest/core';

export default defineConfig({
  exclude: ['**/fixtures/**', 'template/**', 'tests/more-hosts/**'],
  // Most of these tests wait on other processes, so even two cores have room for two files.
  pool: { maxWorkers: '100%' },
  testTimeout: 120_000,
  hookTimeout: 120_000,
});
