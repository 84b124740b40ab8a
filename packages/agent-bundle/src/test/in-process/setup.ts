// The preset runs this before each test file.
import { afterAll } from '@rstest/core';
import { registry } from 'agent-bundle/rstest/registry';

// @ts-expect-error The preset provides this module.
registry.loadProject = () => import('#agent-bundle/project');

afterAll(async () => {
  // A plugin's services and databases close before its folders go.
  for (const cleanUp of registry.cleanUps.splice(0).reverse()) await cleanUp();
});
