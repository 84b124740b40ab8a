import { looksLikeSecret } from '@agent-bundle/runtime/secrets';
import type { Objects } from './objects.ts';
import { fileAt, loadPaths } from './trees.ts';
import type { Mergeable } from './work.ts';

/** Whether a file's lines must stay unsaid: by a name, by a private key in it, or since it may be a secret that was moved. */
export async function isSecret(
  objects: Objects,
  works: readonly Mergeable[],
  names: readonly string[],
  texts: (string | undefined)[],
): Promise<boolean> {
  if (names.some(looksLikeSecret) || texts.some((text) => /-----BEGIN [A-Z ]*PRIVATE KEY/.test(text ?? '')))
    return true;
  for (const { commit, bases, paths } of works) {
    const secrets = [...paths].filter(looksLikeSecret);
    if (secrets.length === 0 || !bases[0]) continue;
    await loadPaths(objects, [commit, bases[0]], [...secrets, ...names]);
    const isNew = names.some((name) => !fileAt(objects, bases[0]!, name));
    if (isNew && secrets.some((path) => !fileAt(objects, commit, path))) return true;
  }
  return false;
}
