import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findWorkspace, type Settings } from '@agent-bundle/runtime';
import { go } from './languages/go.ts';
import { javascript } from './languages/javascript.ts';
import {
  type Command,
  type Language,
  type Planned,
  type Project,
  type Skip,
  topOf,
  upTo,
  type WarmCheck,
} from './languages/language.ts';
import { other } from './languages/other.ts';
import { python } from './languages/python.ts';
import { rust } from './languages/rust.ts';

/** A file, and the worktree that holds it. Outside git that is the agent's directory. */
export interface Source {
  path: string;
  root: string;
}

/** What to do for some files. */
export interface Step<Action> {
  action: Action | (Skip & { folder: string });
  sources: Source[];
}

const languages = [python, go, rust, javascript, other];

export function formatSteps(sources: Source[], { formatCommand }: Settings): Step<Command>[] {
  // Prettier takes many kinds of file, and the other formatters only their own.
  const formatterOf = (path: string): Language => languages.find((each) => each.sources.test(path)) ?? javascript;
  return stepsFor(sources, formatCommand, formatterOf, (language, project) => language.format(project));
}

export function typecheckSteps(sources: Source[], { typecheckCommand }: Settings): Step<Command | WarmCheck>[] {
  return stepsFor(sources, typecheckCommand, languageOf, (language, project, path) =>
    language.typecheck(project, path),
  );
}

export function testSteps(sources: Source[], { testCommand }: Settings): Step<Command>[] {
  return stepsFor(sources, testCommand, languageOf, (language, project) => language.test(project));
}

export function isCode(path: string): boolean {
  return languages.some(({ sources }) => sources.test(path));
}

/** A file that is no code, such as a manifest or a fixture, belongs to the nearest project. */
function languageOf(path: string, root: string): Language {
  const own = languages.find(({ sources, manifests }) => sources.test(path) || manifests.includes(basename(path)));
  if (own && own !== other) return own;
  const around = (folder: string): Language[] => languages.filter((language) => isProject(folder, language));
  const nearest = upTo(root, dirname(path)).flatMap(around)[0] ?? javascript;
  // C in a crate, a Go module or a Python package is built with it.
  return own && nearest === javascript ? own : nearest;
}

function isProject(folder: string, { manifests }: Language): boolean {
  return manifests.some((name) => existsSync(join(folder, name)));
}

function stepsFor<Action extends object>(
  sources: Source[],
  setting: string,
  pick: (path: string, root: string) => Language,
  plan: (language: Language, project: Project, path: string) => Planned<Action>,
): Step<Action | Command>[] {
  const chosen = setting.trim();
  if (chosen === '' || chosen === 'off') return [];

  function actionsFor({ path, root }: Source): Step<Action | Command>['action'][] {
    if (chosen !== 'auto') return [{ command: chosen, cwd: root }];
    const language = pick(path, root);
    const folder = upTo(root, dirname(path)).find((each) => isProject(each, language));
    if (!folder && language.needsManifest) return [{ skipped: `it has no ${language.manifests[0]}`, folder: root }];
    const workspace = findWorkspace(root);
    const project = { folder: folder ?? root, root, top: workspace.available ? topOf(workspace.value) : root };
    const planned = plan(language, project, path);
    const actions = Array.isArray(planned) ? planned : [planned];
    return actions.map((action) => ('skipped' in action ? { ...action, folder: project.folder } : action));
  }

  const steps = new Map<string, Step<Action | Command>>();
  for (const source of sources) {
    for (const action of actionsFor(source)) {
      const key = JSON.stringify(action);
      if (!steps.has(key)) steps.set(key, { action, sources: [] });
      steps.get(key)!.sources.push(source);
    }
  }
  return [...steps.values()];
}
