import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { type Host, type ProjectPlan, withBuiltIn } from '@agent-bundle/hosts';
import { messageOf, problem, problems } from '@agent-bundle/runtime/platform';
import { readConfig } from '../built.ts';
import { build } from '../compiler/build.ts';
import { artifactFolder } from '../compiler/emit/write.ts';
import { ignoredAmong } from '../ship/git.ts';
import { changeSettings } from '../ship/settings.ts';
import { findTeam, settingsOf, type Team } from '../ship/team.ts';
import { printFailure } from './build.ts';
import { formatOutcome, type HostOutcome } from './host-outcome.ts';
import { indent, type Options, print } from './output.ts';
import { namedHosts, requireProject } from './project.ts';

type ProjectOptions = Options & { host?: string[]; cwd?: string; dev?: boolean; purge?: boolean };

export async function installForProject(options: ProjectOptions): Promise<void> {
  if (options.dev) throw problem('usage', '--dev is for your own machine, and cannot go with --scope project.');
  const result = await build(options.root);
  if (!result.ok) return printFailure(options, result.diagnostics);
  const { root, plugin, hosts, targets } = result.project;
  const team = requireTeam(options.cwd ?? '.', { root, plugin: plugin.name, targets });

  const outcomes = inEachHost(hosts, options.host, (host) => installIn(team, host));
  const installed = outcomes.filter(({ status }) => status === 'installed');
  const isRefused = outcomes.some(({ status }) => status === 'not supported') && options.host;
  if (isRefused || installed.length === 0) process.exitCode = 1;
  const commit = team.path
    ? `Commit these files, and all that the build wrote.`
    : `Commit these files, and push the plugin's build.`;
  print(options, { ok: !process.exitCode, plugin, scope: 'project', repository: team.root, hosts: outcomes }, () => [
    indent(`${plugin.name} ${plugin.version}, for everyone who clones ${team.root}\n`, 0),
    ...outcomes.flatMap(formatOutcome),
    ...(installed.length > 0 ? [`\n${commit}`] : []),
  ]);
}

export async function uninstallForProject(options: ProjectOptions): Promise<void> {
  if (options.purge) throw problem('usage', '--purge is for your own machine, and cannot go with --scope project.');
  requireProject(options.root);
  const { root, plugin, hosts, targets } = await readConfig(options.root);
  const team = requireTeam(options.cwd ?? '.', { root, plugin: plugin.name, targets });
  const outcomes = inEachHost(withBuiltIn(hosts), options.host, (host) => {
    const files = changeSettings(team.root, [], settingsOf(host, team.plans(host)));
    return { status: files.length > 0 ? 'uninstalled' : 'not installed', files, next: [] };
  });
  print(options, { ok: !process.exitCode, scope: 'project', repository: team.root, hosts: outcomes }, () =>
    outcomes.flatMap(formatOutcome),
  );
}

function requireTeam(...[cwd, project]: Parameters<typeof findTeam>): Team {
  const team = findTeam(cwd, project);
  if (team.root === realpathSync.native(homedir())) {
    const cause = `${team.root} is your home, where hosts would take the settings for your own.`;
    throw problem('usage', cause, "Name the team's repository with --cwd.");
  }
  if (team.hasSource) return team;
  throw problem('source-missing', `The plugin is not in ${team.root}, and has no git URL that a teammate could use.`);
}

function installIn(team: Team, host: Host): Omit<HostOutcome, 'host'> {
  const [plan, ...others] = team.plans(host) as [ProjectPlan, ...ProjectPlan[]];
  const [scope, settings] = [host.installer?.project, settingsOf(host, [plan])];
  const branch = 'url' in plan.source && plan.source.branch;
  const next = [
    ...(scope && branch ? [`It needs the branch ${branch}, which "agent-bundle release" pushes.`] : []),
    scope?.next(plan) ?? `Each teammate runs, in the plugin's project: npx agent-bundle install --host ${host.name}`,
  ];
  if (settings.length === 0) {
    return { status: 'not supported', next: [`No project setting gives ${host.title} this plugin.`, ...next] };
  }
  changeSettings(team.root, settings, settingsOf(host, others));
  const files = [...new Set(settings.map(({ file }) => file))];
  const ignored = ignoredAmong(team.root, [
    ...files,
    ...(team.path ? [`${team.path}/${artifactFolder}/${host.name}`] : []),
  ]);
  return {
    status: 'installed',
    files,
    next: [...ignored.map((path) => `Git ignores ${path}, so no clone gets it.`), ...next],
  };
}

/** One host's failure stops no other. */
function inEachHost(
  candidates: Host[],
  values: string[] | undefined,
  step: (host: Host) => Omit<HostOutcome, 'host'>,
): HostOutcome[] {
  const all = candidates.filter(({ installer }) => installer);
  return (namedHosts(values, all) ?? all).map((host) => {
    try {
      return { host: host.name, ...step(host) };
    } catch (error) {
      process.exitCode = 1;
      const [code, retry] = problems['file-unusable'];
      const { problem: cause = messageOf(error), remedy = retry } = error as { problem?: string; remedy?: string };
      return { host: host.name, status: 'failed', code, error: cause, next: [remedy] };
    }
  });
}
