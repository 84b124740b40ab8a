import type { RequestFacts } from '../events/request-facts.ts';
import type { ProjectValues, Setting } from '../manifest/settings.ts';
import { describeProblem } from '../platform/problems.ts';
import { readProjectFile } from './project-file.ts';
import { warn } from './storage/warnings.ts';

/** Gives the function that reads the repository's values for one request, when they are first needed. */
export type ProjectSettings = (request: RequestFacts) => () => ProjectValues;

const mistakesShown = 5;
const maxTold = 256;

/** A mistake fails no route. Each session is told of it, and so is each request that has no session. */
export function projectSettings(settings: Setting[]): ProjectSettings {
  const told = new Set<string>();

  function read({ plugin, cwd, session }: RequestFacts): ProjectValues {
    const { path, values, mistakes } = readProjectFile(plugin, settings, cwd);
    if (mistakes.length === 0) return values;
    const more = mistakes.length > mistakesShown ? ` There are ${mistakes.length - mistakesShown} more mistakes.` : '';
    const cause = `${path}: ${mistakes.slice(0, mistakesShown).join(' ')}${more}`;
    const text = describeProblem('setting-invalid', cause, `The ${plugin} plugin ignores that until it is corrected.`);
    const key = session.available ? `${session.value.id} ${text}` : undefined;
    if (!key || !told.has(key)) warn(text);
    if (told.size >= maxTold) told.clear();
    if (key) told.add(key);
    return values;
  }

  return (request) => {
    let values: ProjectValues | undefined;
    return () => (values ??= read(request));
  };
}
