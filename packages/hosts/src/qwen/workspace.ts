import { resolve } from 'node:path';
import { hostPidVariable, type Tool, type ToolFile } from '@agent-bundle/runtime/host';
import { argumentsOfProcess } from '@agent-bundle/runtime/platform';
import { listOf, textOf } from '../common/fields.ts';
import { expandHome } from '../common/readings.ts';
import { type Layer, valueAt } from '../common/switches.ts';
import { settingsLayers } from './settings.ts';
import { qwenTools } from './tools.ts';

/** A search's files, with what its payload does not tell: the workspace's other folders, and whether it skips ignored files. */
export function widenSearch({ name, input, files }: Tool, cwd: string, env: NodeJS.ProcessEnv): ToolFile[] {
  if (name !== 'grep_search' && name !== 'glob') return files;
  const layers = settingsLayers(env, cwd);
  const others = input.path ? [] : addedFolders(layers, env).map((folder) => resolve(cwd, folder));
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
function addedFolders(layers: Layer[], env: NodeJS.ProcessEnv): string[] {
  const saved = layers.flatMap((layer) => listOf(valueAt(layer, 'context', 'includeDirectories')).map(textOf));
  const expanded = saved.map((folder) =>
    folder.replace(/\$(\w+)|\$\{(\w+)\}/g, (whole, bare, braced) => env[bare ?? braced] ?? whole),
  );
  return [...expanded, ...foldersAmong(argumentsOfProcess(Number(env[hostPidVariable])))].map(expandHome);
}

/** The option takes each word up to the next option, and splits it at commas. */
export function foldersAmong(words: string[]): string[] {
  const values: string[] = [];
  let isInside = false;
  for (const word of words) {
    const option = /^--(?:include-directories|includeDirectories|add-dir|addDir)(?:=(.*))?$/s.exec(word);
    if (word.startsWith('-')) isInside = option !== null;
    if (isInside) values.push(option ? (option[1] ?? '') : word);
  }
  return values.flatMap((value) => value.split(',').map((folder) => folder.trim())).filter(Boolean);
}
