import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { hideFix } from '../discover.ts';
import { definesState, intendedHome } from '../lookalikes.ts';
import type { CheckContext } from './context.ts';

/** Finds routes and state that lie where the build does not look. `bundled` has the real path of each module in use. */
export function checkUnbuilt({ project: { root }, sources, report }: CheckContext, bundled: string[]): void {
  const isBundled = new Set(bundled);
  for (const file of sources.others) {
    const isUsed = isBundled.has(realpathSync(join(root, file)));
    const mayBeState = !sources.state || (!isUsed && /^src\/state(\/index)?\./i.test(file));
    if (mayBeState && definesState(root, file)) {
      const cause = 'It defines a state, and only src/state.ts is built as one.';
      report('misplaced-file', {
        file,
        cause,
        fix: 'Move it to src/state.ts, or export it from there as the default.',
      });
      continue;
    }
    const home = !isUsed && intendedHome(root, file);
    if (!home) continue;
    const cause = 'It looks like a part of the plugin, but the build does not look here, and nothing imports it.';
    report('misplaced-file', { file, cause, fix: `Move it under ${home}. ${hideFix}` });
  }
}
