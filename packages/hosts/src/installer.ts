import type { Files } from './content.ts';
import type { ProjectScope } from './project-scope.ts';
import type { Launch } from './simulator.ts';

/** A host's own command, as the person has it. */
export interface HostProgram {
  /** The environment that it runs in, which tells where it keeps its files. */
  env: NodeJS.ProcessEnv & { HOME: string };
  /** Resolves to its standard output, and rejects if it fails. */
  run(args: string[], options?: ProgramOptions): Promise<string>;
}

export interface ProgramOptions {
  cwd?: string;
  /** Added to the environment. */
  env?: Record<string, string>;
  input?: string;
  /** Keeps its input open until its output satisfies this. */
  until?: (stdout: string) => boolean;
}

export interface Installation {
  /** The folder that the host runs the plugin from. */
  folder: string;
  /** False if the person has switched the plugin off. */
  enabled: boolean;
  /** Why the host cannot load it, in the host's words, or the setting that switches it off. */
  error?: string;
  /** The built files that the folder lacks, because the install put what they say elsewhere. */
  moved?: string[];
}

/** Why a host would not run the hooks of a plugin that is installed. */
export interface SwitchedOff {
  cause: string;
  fix: string;
  /** If they run for now, such as "under --profile work". */
  when?: string;
}

/** A marketplace file, and the `source` of its entry for the plugin folder at `path`. */
export interface MarketplaceFormat {
  file: string;
  source(path: string): unknown;
  /** What the file holds besides its plugins. */
  header(plugin: { name: string; description: string }, author: string): object;
  /** Its entry in a plugin's own marketplace repeats the plugin's description. */
  describesEntry?: boolean;
}

/** A JSON file at a repository's root that leads a host to the build in `folder`, which holds these `files`. */
export interface RepositoryManifest {
  file: string;
  fields(files: Files, folder: string): object;
}

/** Puts a built plugin into a host and takes it out, through the host's own command. Each step may be repeated. */
export interface Installer {
  /** The command's name. */
  program: string;
  /** Commands that stand in for it, where the person has only one of those. */
  otherPrograms?: string[];
  /** The version that this adapter was measured against. Absent if the host was never run. */
  testedVersion?: string;
  /** How the person gets the host, or a newer one. */
  upgrade: string;
  /** How a session that is already open gets the plugin. */
  reload: string;
  /** Absent if the host has no marketplaces. */
  marketplace?: MarketplaceFormat;
  /** For a host that would otherwise install another host's build from a repository. */
  repositoryManifest?: RepositoryManifest;
  /** For `install --scope project`. */
  project?: ProjectScope;
  /** The host can install its build from an npm registry. */
  takesNpm?: boolean;
  /** As a session in `cwd` would, which is the home folder by default. */
  find(host: HostProgram, plugin: string, cwd?: string): Promise<Installation | undefined>;
  /** The ids under which it is switched on from other marketplaces. */
  findOthers?(host: HostProgram, plugin: string, cwd: string): Promise<string[]>;
  /** Of several plugins with one name it runs only one, where other hosts run all. */
  runsOneCopy?: boolean;
  /** What keeps a session in `cwd` from running the hooks of an installed plugin that has some. */
  findSwitches(host: HostProgram, plugin: string, cwd: string): SwitchedOff[] | Promise<SwitchedOff[]>;
  /** The folders that plugins were installed from in this way, by each plugin's name at the time. */
  sources(host: HostProgram): Promise<[plugin: string, folder: string][]>;
  /** Replaces an earlier install, and keeps the person's settings for it. */
  install(host: HostProgram, plugin: string, folder: string): Promise<void>;
  /** Resolves to false if it was not installed. */
  uninstall(host: HostProgram, plugin: string): Promise<boolean>;
  /** For a host that keeps secret settings after an uninstall. `folder` is the built plugin, which may be absent. */
  eraseSecrets?(host: HostProgram, plugin: string, folder: string): Promise<void>;
  /** For a host that starts hooks in the user's login shell. */
  shell?: {
    /** A simulator's launch, as it would be for this user. */
    adopt(launch: Launch): Launch;
    /** What is lost because a start-up file of that shell prints, if one does. */
    findNoise(host: HostProgram): string | undefined;
  };
  /** For a host that skips hooks until the person has reviewed them. */
  trust?: {
    countUntrusted(host: HostProgram, plugin: string, cwd: string): Promise<number>;
    /** What the person must do. Nothing here does it for them. */
    review: string;
  };
}

const localSuffix = '-local';

/** Each target's folder is also a marketplace of this name, which lists only itself. */
export function localMarketplace(plugin: string): { name: string; id: string } {
  return { name: plugin + localSuffix, id: `${plugin}@${plugin}${localSuffix}` };
}

/** Picks the local marketplaces out of a host's list, and names each after its plugin. */
export function localSources(marketplaces: [name: string, folder: string][]): [plugin: string, folder: string][] {
  return marketplaces
    .filter(([name]) => name.endsWith(localSuffix))
    .map(([name, folder]) => [name.slice(0, -localSuffix.length), folder]);
}

/** Whether an id names this plugin in some other marketplace than its local one. */
export function isOtherInstall(id: string, plugin: string): boolean {
  return id.startsWith(`${plugin}@`) && id !== localMarketplace(plugin).id;
}
