import type { FoundTarget } from '../install/program.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

/** Whether a host's settings, and its trust, let the plugin's hooks run in `cwd`. */
export async function checkSwitches(target: FoundTarget, plugin: string, cwd: string): Promise<Finding[]> {
  const { name, title, installer, program } = target;
  const switches = await installer.findSwitches(program, plugin, cwd);
  const verdicts = switches.map(({ cause, when, fix }) => {
    const off = `Hooks of this plugin are switched off in ${title}`;
    return when ? warning(`${off} ${when}. ${cause}`, fix) : problem(`${off}. ${cause}`, fix);
  });
  if (verdicts.length === 0) verdicts.push(ok('No setting switches them off.'));
  const findings = verdicts.map((verdict) => ({ check: `${name} hooks`, ...verdict }));
  if (!installer.trust) return findings;

  const untrusted = await installer.trust.countUntrusted(program, plugin, cwd);
  // A host does not say whether it trusts hooks that it has not loaded.
  if (untrusted === 0 && switches.some(({ when }) => !when)) return findings;
  const skipped = `${title} silently skips hooks that you have not trusted: ${untrusted} now.`;
  const trust = untrusted > 0 ? problem(skipped, installer.trust.review) : ok('No hook awaits review.');
  return [...findings, { check: `${name} trust`, ...trust }];
}
