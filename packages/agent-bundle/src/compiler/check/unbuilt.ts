import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { refuser } from '../diagnostics.ts';
import { definesState, hideFix, intendedHome } from '../lookalikes.ts';
import type { CheckContext } from './context.ts';

/** Finds routes and state that lie where the build does not look. `bundled` has the real path of each module in use. */
export function checkUnbuilt({ project: { root }, sources, report }: CheckContext, bundled: string[]): void {
  const isBundled = new Set(bundled);
  for (const file of sources.others) {
    const isUsed = isBundled.has(realpathSync(join(root, file)));
    const mayBeState = !sources.state || (!isUsed && /^src\/state(\/index)?\./i.test(file));
    const refuse = refuser(report, 'misplaced-file', file);
    if (mayBeState && definesState(root, file)) {
      const cause = 'It defines a state, and only src/state.ts is built as one.';
      refuse(cause, 'Move it to src/state.ts, or export it from there as the default.');
    } else if (!isUsed) {
      const home = intendedHome(root, file);
      const cause = 'It looks like a part of the plugin, but the build does not look here, and nothing imports it.';
      if (home) refuse(cause, `Move it under ${home}. ${hideFix}`);
    }
  }
}
