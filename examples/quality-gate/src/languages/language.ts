import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Workspace } from '@agent-bundle/runtime';
import { findProgram, pathWithin } from '@agent-bundle/runtime/paths';

/** A package, module or crate. */
export interface Project {
  folder: string;
  /** The worktree that holds it. */
  root: string;
  /** The outermost folder whose installed tools it may use: the root, or the checkout that the worktree lies in. */
  top: string;
}

export interface Command {
  command: string;
  cwd: string;
  /** For a command that may find nothing to check: what it prints once it has found something. */
  proof?: RegExp;
}

/** Why nothing can be run. */
export interface Skip {
  skipped: string;
}

/** A check by the warm TypeScript. */
export interface WarmCheck {
  /** The module to load from the project's `typescript` package. */
  api: { file: string; isNative: boolean };
  /** The package's own `tsconfig.json`, or else the nearest. */
  own: string;
  /** Each from the file's folder up. */
  configs: string[];
}

/** One thing to do or to say, or several. */
export type Planned<Action> = Action | Skip | (Action | Skip)[];

/** What `auto` means in one language's projects. */
export interface Language {
  /** Its source files. */
  sources: RegExp;
  /** The files that make a folder a project. */
  manifests: string[];
  /** Its tools work only in a project. Otherwise the root of the worktree stands in for one. */
  needsManifest?: boolean;
  /** The files are appended to it. */
  format(project: Project): Command | Skip;
  typecheck(project: Project, file: string): Planned<Command | WarmCheck>;
  test(project: Project): Command | Skip;
}

export function topOf({ root, commonDir }: Workspace): string {
  return pathWithin(dirname(commonDir), root) === undefined ? root : dirname(commonDir);
}

/** A folder and those above it, as far as `top`. */
export function upTo(top: string, folder: string): string[] {
  return pathWithin(top, folder) ? [folder, ...upTo(top, dirname(folder))] : [folder];
}

/** Empty if there is no such file. */
export function textOf(folder: string, name: string): string {
  const file = join(folder, name);
  return existsSync(file) && statSync(file).isFile() ? new TextDecoder().decode(readFileSync(file)) : '';
}

/** The path from `cwd` to the nearest of these, which holds only `..` and our own names, and so needs no quotes. */
export function findInstalled(top: string, cwd: string, paths: string[]): string | undefined {
  const found = upTo(top, cwd).flatMap((folder) => paths.map((path) => join(folder, path)));
  const file = found.find(existsSync);
  return file && relative(cwd, file);
}

/** A command whose program is on `PATH`. */
export function fromPath(command: string, cwd: string, proof?: RegExp): Command | Skip {
  const [program = ''] = command.split(' ');
  return findProgram(program) ? { command, cwd, proof } : notInstalled(program);
}

export function notInstalled(program: string): Skip {
  return { skipped: `${program} is not installed` };
}
