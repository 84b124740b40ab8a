import { defineConfig } from '@rstest/core';

export default defineConfig({ exclude: ['**/fixtures/**', 'template/**'], testTimeout: 120_000, hookTimeout: 120_000 });
