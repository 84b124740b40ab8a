import { isDeepStrictEqual } from 'node:util';
import { type Fields, type Files, fieldsOf, type Host, jsonFile, type Placement } from '@agent-bundle/hosts';
import { messageOf } from '@agent-bundle/runtime/platform';
import type { Copy } from '../content/copies.ts';
import { decodeText } from '../content/frontmatter.ts';
import { type Refuse, refuser, type Report } from '../diagnostics.ts';

/** The folders of the build's own code. A project may put other files into them. */
const codeFolders = /^(runtime|launcher)(\/|$)/;

const claudeOnly: [RegExp, string][] = [
  [/^bin\//, 'It does not put bin/ on the PATH of its shell.'],
  [/^settings\.json$/, 'It does not read settings.json.'],
  [/^\.lsp\.json$/, 'It does not start the language servers of .lsp.json.'],
  [/^monitors\/monitors\.json$/, 'It does not start the monitors of monitors/monitors.json.'],
  [/^output-styles\//, 'It does not load output-styles/.'],
  [/^themes\/[^/]+\.json$/, 'It does not load themes/.'],
  [/^workflows\/[^/]+\.js$/, 'It does not load workflows/.'],
];

/**
 * One host's whole plugin: what the build `made` for it, with the project's copies. Where both have a file, a native one
 * is merged with ours or replaces it, and one that every host gets gives way. `placements` has one entry for each copy.
 */
export function overlay(
  host: Host,
  made: Files,
  copies: Copy[],
  report: Report,
): { files: Files; placements: Placement[] } {
  const [copied, own] = [{} as Files, { ...made }];
  const folders = new Set(Object.keys(made).flatMap(foldersOf));
  const placements = copies.map(({ source, files, only }): Placement => {
    if (only && only.name !== host.name) return { leftOut: [`Only ${only.title} gets it${keysOf(files)}.`] };
    const [placed, leftOut] = [{} as Files, [] as string[]];
    for (const [path, contents] of Object.entries(files)) {
      const refuse = refuser(report, 'duplicate-name', source);
      const ours = Object.hasOwn(own, path) ? own[path] : undefined;
      const blocker = folders.has(path) ? `${path}/` : foldersOf(path).find((folder) => Object.hasOwn(made, folder));
      if (ours === undefined && !blocker) placed[path] = contents;
      else if (codeFolders.test(path)) refuse(`The build keeps its own code in ${blocker ?? path}.`, `Rename ${path}.`);
      else if (blocker || !(only || path === 'package.json'))
        leftOut.push(`${path} is left out, because the build writes ${blocker ?? 'that file'} for this host.`);
      else if (!path.endsWith('.json')) own[path] = contents;
      else own[path] = mergeFile(path, ours!, contents, Boolean(only), refuser(report, 'config-unreadable', source));
    }
    Object.assign(copied, placed);
    const count = Object.keys(files).length - leftOut.length;
    if (!only && !host.plugin.content.takesAsWritten) leftOut.push(...unloaded(files));
    return { as: `${count} ${count === 1 ? 'file' : 'files'}`, files: placed, leftOut };
  });
  // Each file is written before those that refer to it.
  const files = { ...copied, ...own };
  return { files: { ...packageScope(files), ...files }, placements };
}

/** What a single file of settings holds, so that the summary names each server and field. */
function keysOf(files: Files): string {
  const [[path, contents] = [], ...others] = Object.entries(files);
  if (others.length > 0 || !path?.endsWith('.json')) return '';
  const settings = tryParse(contents!);
  const keys = Object.keys(path.endsWith('mcp.json') ? fieldsOf(settings.mcpServers ?? settings) : settings);
  return keys.length > 0 ? `, with "${keys.join('", "')}"` : '';
}

/** The files that every host gets, and that only Claude Code acts on. */
function unloaded(files: Files): string[] {
  const paths = Object.keys(files);
  return claudeOnly.flatMap(([pattern, sentence]) => (paths.some((path) => pattern.test(path)) ? sentence : []));
}

function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** Node reads a script by the nearest `package.json`, which for a plugin that runs where it lies would be the project's. */
function packageScope(files: Files): Files {
  const mayBeScript = (path: string): boolean => /\.[jt]s$|(^|\/)[^./]+$/.test(path);
  return Object.keys(files).some(mayBeScript) ? { 'package.json': jsonFile({ private: true }) } : {};
}

function parse(contents: Files[string]): Fields {
  return fieldsOf(JSON.parse(decodeText(Buffer.from(contents))));
}

function tryParse(contents: Files[string]): Fields {
  try {
    return parse(contents);
  } catch {
    return {};
  }
}

function mergeFile(path: string, ours: Files[string], theirs: Files[string], theyWin: boolean, refuse: Refuse): string {
  try {
    const [made, given] = [parse(ours), parse(theirs)];
    if (!theyWin) return jsonFile({ ...given, ...made });
    // A file of servers may go without its wrapper.
    const isBare = /^\.?mcp\.json$/.test(path) && !('mcpServers' in given);
    // The names of tools and the installer go by the config's name.
    return jsonFile({
      ...fieldsOf(merge(made, isBare ? { mcpServers: given } : given)),
      name: made.name ?? given.name,
    });
  } catch (error) {
    refuse(`${path} cannot be merged with the build's own: ${messageOf(error)}`, 'Correct its JSON.');
    return '';
  }
}

/** Objects are merged by key, and lists are joined. Otherwise the author's value counts. */
function merge(ours: unknown, theirs: unknown, key = ''): unknown {
  if (ours === undefined || theirs === undefined) return ours ?? theirs;
  const isObject = (value: unknown): boolean => fieldsOf(value) === value;
  if (isObject(ours) && isObject(theirs)) {
    const [made, given] = [fieldsOf(ours), fieldsOf(theirs)];
    const keys = Object.keys({ ...made, ...given });
    return Object.fromEntries(keys.map((each) => [each, merge(made[each], given[each], each)]));
  }
  // A manifest takes one hooks file, or a list of them. Ours is never dropped.
  if (key === 'args' || !(key === 'hooks' || (Array.isArray(ours) && Array.isArray(theirs)))) return theirs;
  const made = [ours].flat();
  return [...made, ...[theirs].flat().filter((item) => !made.some((each) => isDeepStrictEqual(each, item)))];
}
