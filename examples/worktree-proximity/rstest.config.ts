import { defineConfig } from '@rstest/core';

export default defineConfig({ testTimeout: 120_000, hookTimeout: 120_000 });
