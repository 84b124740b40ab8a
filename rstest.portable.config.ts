// `npm run test:portable`: the tests that make sense on this system. The scripts in `.ci` have the rest.
import { readdirSync, readFileSync } from 'node:fs';
import { allPackages } from './rstest.fast.config.ts';

/** A test file that names any of these is for Linux alone. */
const linuxOnly = [
  // Real hosts, which are kept off the network by a namespace.
  /createHostHome|runHost|\/person\.ts|\/suites\//,
  // Linux's own views of processes and mounts.
  /['`]\/proc\/|\.processes\(\)|unshare|bindfs/,
  // What `.ci/run` installs.
  /hasPostgres|chromium/,
];

/**
 * Windows also leaves out what expects POSIX: its paths, as in captured payloads, its shell, links, modes or signals,
 * or that an open file can be deleted. The Wine suite stands in for these.
 */
const posixOnly: Record<string, string[]> = {
  runtime: [
    'src/store/location/{list,repository}.test.ts',
    'src/store/sqlite/driver.test.ts',
    'tests/pipeline/patterns.test.ts',
    'tests/platform/{files,processes}.test.ts',
    'tests/store/{killed-writers,stored-format}.test.ts',
  ],
  hosts: [
    'src/{common/hook-line,common/patch,droid/codec,gemini/tools}.test.ts',
    'tests/{copilot,cursor,opencode,payloads,pi,qwen,readings}.test.ts',
  ],
  markdown: ['tests/{properties,vfs}.test.ts'],
  'agent-bundle': ['src/compiler/discover.test.ts', 'tests/*/**', 'tests/!(checkout).test.ts'],
};

function linuxTestsOf(name: string): string[] {
  const files = ['src', 'tests'].flatMap((top) =>
    readdirSync(`packages/${name}/${top}`, { recursive: true }).map((file) => `${top}/${file}`.replaceAll('\\', '/')),
  );
  const textOf = (file: string): string => readFileSync(`packages/${name}/${file}`, 'utf8');
  return files.filter((file) => /\.test\.tsx?$/.test(file) && linuxOnly.some((need) => need.test(textOf(file))));
}

export default allPackages((name) => [
  ...linuxTestsOf(name),
  ...(process.platform === 'win32' ? (posixOnly[name] ?? []) : []),
]);
