export type Version = 1 | 2;

/** Both versions have the same command, so only what `opencode --version` prints tells them apart. */
export function versionOf(printed: string): Version {
  return /^\D*[01]\./.test(printed) ? 1 : 2;
}
