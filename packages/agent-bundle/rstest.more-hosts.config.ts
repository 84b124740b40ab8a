// `npm run test:more-hosts`: the real-host tests of the hosts that are too large for `npm test` to fetch.
import { defineConfig } from '@rstest/core';
import usual from './rstest.config.ts';

export default defineConfig({ ...usual, include: ['tests/more-hosts/**/*.test.ts'], exclude: [] });
