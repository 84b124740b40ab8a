import { defineConfig } from '@rstest/core';

export default defineConfig({ exclude: ['**/fixtures/**'], testTimeout: 120_000, hookTimeout: 120_000 });
