import type { Package } from './packages.ts';

/** Where the files that ship beside a bundle go. */
export interface Destination {
  /** The way from the bundle to the folder of shipped files. */
  folder: '.' | '..';
  /** Whether the plugin has a file of its own at this path there. */
  isTaken(path: string): boolean;
  /** Where in that folder a file of the project lies, if it is in the plugin anyway. */
  placeOf?(file: string): string | undefined;
  /** The packages that other code there loads. */
  packages?: Package[];
}
