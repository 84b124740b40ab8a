import { realpathSync } from 'node:fs';
import { withBuiltIn } from '@agent-bundle/hosts';
import { system } from '@agent-bundle/runtime/platform';
import { findBuilt, findHosts } from '../built.ts';
import type { Finding, Verdict } from '../doctor/finding.ts';
import { checkHost } from '../doctor/hosts.ts';
import { checkBash, checkNode } from '../doctor/machine.ts';
import { checkArtifact, checkErrors, checkStore, checkWorkers } from '../doctor/plugin.ts';
import { installTargets } from '../install/program.ts';
import { findTeam } from '../ship/team.ts';
import { indent, type Options, paint, plural, print } from './output.ts';
import { namedHosts, requireProject } from './project.ts';

const colours = { ok: 'green', warning: 'yellow', problem: 'red' } as const;

export async function doctorCommand(options: Options & { host?: string[]; cwd: string }): Promise<void> {
  requireProject(options.root);
  const built = findBuilt(options.root);
  // The check of the artifact reports a config that cannot be read.
  const hosts = built ? await findHosts(built.root, built.targets).catch(() => []) : withBuiltIn();
  const targets = installTargets(namedHosts(options.host, hosts) ?? hosts);
  // Before the drills, which start workers of their own.
  const workers = built && (await checkWorkers(built.manifest));
  const team = built && findTeam(options.cwd, { ...built, plugin: built.manifest.plugin.name });
  const checks = [
    named('node', built && checkNode(built)),
    named('bash', system.hasBash ? checkBash() : undefined),
    named('artifact', checkArtifact(options.root, built)),
    ...targets.map((target) => (built && team ? checkHost(target, built, team, realpathSync(options.cwd)) : [])),
    named('worker', workers),
    named('store', built && checkStore(built, options.cwd)),
    named('errors', built && checkErrors(built.manifest)),
  ];
  const findings = (await Promise.all(checks)).flat();

  const count = (status: Finding['status']): number => findings.filter((finding) => finding.status === status).length;
  if (count('problem') > 0) process.exitCode = 1;
  print(options, { ok: count('problem') === 0, findings }, () => [
    ...findings.map(formatFinding),
    `\n${plural(count('problem'), 'problem')}, ${plural(count('warning'), 'warning')}.`,
  ]);
}

async function named(check: string, verdict: Verdict | Promise<Verdict> | undefined): Promise<Finding[]> {
  return verdict ? [{ check, ...(await verdict) }] : [];
}

function formatFinding(finding: Finding): string {
  const { status, check, detail } = finding;
  const text = status === 'ok' ? detail : `${detail}\nFix: ${finding.fix}`;
  return `${paint(colours[status], status.padEnd(9))}${check.padEnd(16)} ${indent(text, 26).trimStart()}`;
}
