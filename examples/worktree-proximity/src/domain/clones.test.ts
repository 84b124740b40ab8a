import { expect, test } from '@rstest/core';
import { cloneOf, folderOf, nameIn } from './clones.ts';

test.each(['/work/app', 'C:\\work\\app', 'c:\\work'])('%s keeps its name, in a clone or in none', (folder) => {
  expect([cloneOf(folder), folderOf(folder)]).toEqual([undefined, folder]);
  const name = nameIn('0a1b2c3d', folder);
  expect([cloneOf(name), folderOf(name)]).toEqual(['0a1b2c3d', folder]);
});
