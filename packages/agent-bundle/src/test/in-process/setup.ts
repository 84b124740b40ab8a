// The preset runs this before each test file.
import { afterAll } from '@rstest/core';
import { registry } from 'agent-bundle/rstest/registry';

// @ts-expect-error The preset provides this module.
registry.loadProject = () => import('#agent-bundle/project');

afterAll(async () => {
  await Promise.all(registry.cleanUps.splice(0).map((cleanUp) => cleanUp()));
});
