import { defineConfig } from '@rstest/core';

export default defineConfig({ include: ['tests/**/*.test.ts'], testTimeout: 300_000, hookTimeout: 300_000 });
