// `@agent-bundle/runtime/shell`: what a command line would run, and the files that it would touch.
export { expandPath } from './disk.ts';
export { type Options, readOptions, splitOptions } from './options.ts';
export { readShell } from './read.ts';
export type { ShellCommand, ShellFile, ShellGap, ShellOptions, ShellReading } from './types.ts';
export { isKnown, locate, UNKNOWN } from './unknown.ts';
export { matchesWildcard } from './wildcards.ts';
export { quote } from './words.ts';
