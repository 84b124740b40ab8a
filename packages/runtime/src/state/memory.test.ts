import { test } from '@rstest/core';
import { testDriver } from './conformance/index.ts';
import { memoryDriver } from './memory.ts';

testDriver({
  test,
  createStore() {
    const driver = memoryDriver();
    return () => driver;
  },
});
