import { posix } from 'node:path';
import { type Fields, type Files, fieldsOf, jsonFile, listOf } from '@agent-bundle/hosts';
import { hooksFile, strayEvent } from '../compiler/command-hooks/read.ts';
import { declaredObjects, type Original } from './original.ts';

/** All of the plugin's hooks, as one file in Claude Code's format. Undefined if it has none. */
export function gatherHooks(original: Original): Files[string] | undefined {
  const sources = declaredObjects(original, 'hooks', hooksFile).filter(({ path, value }) => {
    if (!path || !strayEvent(value)) return true;
    original.note(path, 'It is left out. Its events are not in an object "hooks", so Claude Code runs none of them.');
    return false;
  });
  if (sources.length === 0) return undefined;
  if (sources.every(({ path }) => path === hooksFile)) return original.files.get(hooksFile);
  const [hooks, modules, others] = [{} as Record<string, unknown[]>, [] as string[], {} as Fields];
  for (const { path, value } of sources) {
    // A manifest lists the events themselves, without the wrapper of a file.
    const {
      hooks: events,
      modules: own,
      ...rest
    } = 'hooks' in value || 'modules' in value ? value : ({ hooks: value } as Fields);
    for (const [event, groups] of Object.entries(fieldsOf(events))) (hooks[event] ??= []).push(...[groups].flat());
    const fromHooks = (module: unknown): string =>
      posix.relative('/hooks', posix.join('/', posix.dirname(path ?? '.'), String(module)));
    modules.push(...listOf(own).map((module) => `./${fromHooks(module)}`));
    Object.assign(others, rest);
  }
  return jsonFile({ ...others, hooks, ...(modules.length > 0 && { modules }) });
}
