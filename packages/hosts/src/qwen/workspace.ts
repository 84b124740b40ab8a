import { resolve } from 'node:path';
import { hostPidVariable, type Tool, type ToolFile } from '@agent-bundle/runtime/host';
import { argumentsOfProcess, keepsArgumentsWhole, sharesHostPid } from '@agent-bundle/runtime/platform';
import { listOf, textOf } from '../common/fields.ts';
import { expandHome, mayExist } from '../common/readings.ts';
import { type Layer, valueAt } from '../common/switches.ts';
import { settingsLayers } from './settings.ts';
import { qwenTools } from './tools.ts';

/** A search's files, with what its payload does not tell: the workspace's other folders, and whether it skips ignored files. */
export function widenSearch({ name, input, files }: Tool, cwd: string, env: NodeJS.ProcessEnv): ToolFile[] {
  if (name !== 'grep_search' && name !== 'glob') return files;
  const layers = settingsLayers(env, cwd);
  const others = input.path ? [] : addedFolders(layers, cwd, env).map((folder) => resolve(cwd, folder));
  const elsewhere = [...new Set(others)]
    .filter((path) => path !== cwd)
    .flatMap((path) => qwenTools.tools[name]!.files!({ ...input, path }, cwd));
  const includesIgnored = layers.some(
    (layer) => valueAt(layer, 'context', 'fileFiltering', 'respectGitIgnore') === false,
  );
  return [...files, ...elsewhere].map((file) =>
    file.search ? { ...file, search: { ...file.search, includesIgnored } } : file,
  );
}

/** `/directory add` saves its folder in the project's settings. */
function addedFolders(layers: Layer[], cwd: string, env: NodeJS.ProcessEnv): string[] {
  const saved = layers.flatMap((layer) => listOf(valueAt(layer, 'context', 'includeDirectories')).map(textOf));
  const expanded = saved.map((folder) =>
    folder.replace(/\$(\w+)|\$\{(\w+)\}/g, (whole, bare, braced) => env[bare ?? braced] ?? whole),
  );
  const isFolder = (name: string): boolean => !keepsArgumentsWhole && mayExist(expandHome(name), cwd);
  return [...expanded, ...foldersAmong(hostArguments(env), isFolder)].map(expandHome);
}

/** By session too, because a later process may get the same id. */
const knownArguments = new Map<string, string[]>();

function hostArguments(env: NodeJS.ProcessEnv): string[] {
  if (sharesHostPid()) return argumentsOfProcess(Number(env[hostPidVariable]));
  // The process that the person started, which passes its arguments on.
  const pid = Number(env.QWEN_CODE_LAUNCHER_PID);
  const key = `${pid} ${env.QWEN_CODE_SESSION_ID}`;
  if (!knownArguments.has(key)) knownArguments.set(key, argumentsOfProcess(pid));
  return knownArguments.get(key)!;
}

const maxWordsInName = 12;

/**
 * The option takes each word up to the next option, and splits it at commas. Where the system has split a name at
 * its spaces, `isFolder` says which runs of words to put together again.
 */
export function foldersAmong(words: string[], isFolder: (name: string) => boolean): string[] {
  const values: string[] = [];
  let isInside = false;
  for (const word of words) {
    const option = /^--(?:include-directories|includeDirectories|add-dir|addDir)(?:=(.*))?$/s.exec(word);
    // A lone dash may be part of a name, as in "OneDrive - Acme".
    if (/^-./.test(word)) isInside = option !== null;
    if (isInside) values.push(option ? (option[1] ?? '') : word);
  }
  const runs = values.flatMap((_, start) => {
    const next = values.slice(start, start + maxWordsInName);
    return next.slice(1).map((_word, more) => next.slice(0, more + 2).join(' '));
  });
  return [...new Set([...namesIn(values), ...namesIn(runs).filter(isFolder)])];
}

function namesIn(values: string[]): string[] {
  return values.flatMap((value) => value.split(',').map((folder) => folder.trim())).filter(Boolean);
}
