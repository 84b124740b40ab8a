import { realpathSync } from 'node:fs';
import { messageOf } from '@agent-bundle/runtime/platform';
import type { Host } from '@agent-bundle/hosts';
import { findSettings, hasSettings } from '../ship/settings.ts';
import { settingsOf, type Team } from '../ship/team.ts';
import { ok, problem, type Verdict, warning } from './finding.ts';

/** Undefined if the repository's settings do not name the plugin. */
export function checkProjectInstall(host: Host, team: Team, cwd: string): Verdict | undefined {
  try {
    const found = findSettings(team.root, settingsOf(host, team.plans(host)));
    if (!found) return undefined;
    const [scope, plan] = [host.installer!.project!, team.plans(host)[0]!];
    if (!hasSettings(team.root, scope.settings(plan))) {
      const fix = `Run "agent-bundle install --scope project --host ${host.name}".`;
      return warning(`${found} is not what a project install would write now.`, fix);
    }
    if (scope.onlyAtRoot && realpathSync.native(cwd) !== team.root) {
      return warning(`${host.title} does not read ${found} from a subfolder.`, `Start it in ${team.root}.`);
    }
    return ok(`For the project, in ${found}. ${scope.next(plan)}`);
  } catch (error) {
    const { problem: cause = messageOf(error) } = error as { problem?: string };
    return problem(cause, 'Correct that file.');
  }
}
