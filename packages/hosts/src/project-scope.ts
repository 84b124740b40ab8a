import type { Fields } from './common/fields.ts';

/** Where a teammate's host gets the plugin. */
export type ProjectSource =
  /** The plugin's project, from the root of the team's repository: `.`, or a path that starts with `./`. */
  | { path: string }
  /** Another repository. `branch` holds only this host's build, and is absent where a marketplace leads to that. */
  | { url: string; branch?: string };

export interface ProjectPlan {
  /** The root of the team's repository. */
  root: string;
  plugin: string;
  /** The name of the marketplace at `source`, for a host that has them. */
  marketplace: string;
  source: ProjectSource;
  /** Every host that the plugin is built for. */
  targets: string[];
}

/** A part of a JSON or TOML file, which `install` writes and `uninstall` takes out. */
export type ProjectSetting = {
  /** From the root of the team's repository. */
  file: string;
  path: string[];
  /** Whether what else the file holds depends on it, so that it must stay. */
  isNeeded?(settings: Fields): boolean;
} & (
  | {
      /** An object is laid over the one that is there. */
      value: unknown;
    }
  | {
      /** The plugin's entries of the list at `path`. */
      entries: unknown[];
      /** Knows the entries of another build, which these replace. */
      isOurs?(entry: unknown): boolean;
      /** For a list whose entries may have options: such an entry without them. */
      withoutOptions?(entry: unknown): unknown;
    }
);

/** What `install --scope project` does for a host. It starts no program. */
export interface ProjectScope {
  /** None if the host has no way to take the plugin from a repository's settings. */
  settings(plan: ProjectPlan): ProjectSetting[];
  /** What is left for each teammate to do. Without settings, that is the whole install. */
  next(plan: ProjectPlan): string;
  /** The host reads those settings only in a session that starts at the repository's root. */
  onlyAtRoot?: boolean;
}

/** The branch of a plugin's repository that `agent-bundle release` fills with one host's build. */
export function releaseBranch(host: string): string {
  return `plugin-${host}`;
}

/** A host's build inside the team's repository. */
export function buildIn({ path }: { path: string }, host: string): string {
  return `${path}/artifact/${host}`;
}
