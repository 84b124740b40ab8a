import { defineConfig } from '@rstest/core';

export default defineConfig({
  // Flight's server half loads only under this condition, and only bundled code is resolved with it.
  resolve: { conditionNames: ['react-server', '...'] },
  output: { bundleDependencies: true },
  tools: { swc: { jsc: { transform: { react: { runtime: 'automatic' } } } } },
  testTimeout: 60_000,
});
