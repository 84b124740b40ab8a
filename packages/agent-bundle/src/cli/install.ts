import { type Host, neverRunNote, withBuiltIn } from '@agent-bundle/hosts';
import { messageOf, problem, problems } from '@agent-bundle/runtime/platform';
import { findBuilt, findHosts, readConfig, targetFolder } from '../built.ts';
import { hooksFile } from '../compiler/command-hooks/read.ts';
import { build } from '../compiler/build.ts';
import { retireShim, writeShim } from '../dev/shim.ts';
import { checkSwitches } from '../doctor/switches.ts';
import { uninstallFormerNames } from '../install/former-names.ts';
import { describeOtherInstalls } from '../install/other-installs.ts';
import { type FoundTarget, installTargets } from '../install/program.ts';
import { purge } from '../install/purge.ts';
import { stopWorkers } from '@agent-bundle/runtime/client';
import { printFailure } from './build.ts';
import { formatOutcome, type HostOutcome } from './host-outcome.ts';
import { indent, type Options, plural, print } from './output.ts';
import { namedHosts, pluginNameOf } from './project.ts';
import { sqliteNote } from './summary.ts';

type Step = (target: FoundTarget) => Promise<Pick<HostOutcome, 'status' | 'next'>>;

export async function installCommand(options: Options & { host?: string[]; dev?: boolean }): Promise<void> {
  refuseCwd(options);
  const result = await build(options.root);
  if (!result.ok) return printFailure(options, result.diagnostics);
  const { root, plugin, hosts } = result.project;

  const outcomes = await inEachHost(hosts, options.host, async (target) => {
    const { name, installer, program } = target;
    const former = await uninstallFormerNames(target, root, plugin.name);
    await installer.install(program, plugin.name, options.dev ? writeShim(result, target) : targetFolder(root, name));
    if (!options.dev) retireShim(root, name);
    const hasHooks = Boolean(result.manifest.hooks[name]?.length) || hooksFile in result.artifact[name]!;
    const obstacles = await findObstacles(target, plugin.name, hasHooks);
    const others = await describeOtherInstalls(target, plugin.name, process.cwd());
    const notes = [...obstacles, ...others, ...former.map(formerNote), installer.reload, neverRunNote(target)];
    return { status: 'installed', next: notes.filter((note) => note !== undefined) };
  });

  const foundNone = outcomes.every(({ status }) => status === 'not found');
  if (foundNone) process.exitCode = 1;
  const sqlite = sqliteNote(result);
  print(options, { ok: !process.exitCode, plugin, development: Boolean(options.dev), hosts: outcomes }, () => [
    `${plugin.name} ${plugin.version}${options.dev ? ', for development' : ''}\n`,
    ...outcomes.flatMap(formatOutcome),
    ...(sqlite ? [`\n${sqlite}`] : []),
    ...(options.dev && !foundNone ? ['\nWhile "agent-bundle dev" runs, each save reaches these hosts.'] : []),
  ]);
  const cause = 'Nothing was installed: none of the hosts that this project targets is on PATH.';
  if (foundNone) throw problem('program-failed', cause, 'Install one, or add it to PATH.');
}

export async function uninstallCommand(options: Options & { host?: string[]; purge?: boolean }): Promise<void> {
  refuseCwd(options);
  const plugin = await pluginNameOf(options.root);
  const built = findBuilt(options.root);
  const hosts = built ? await findHosts(built.root, built.targets) : (await readConfig(options.root)).hosts;
  const outcomes = await inEachHost(withBuiltIn(hosts), options.host, async (target) => {
    const { name, installer, program } = target;
    const former = await uninstallFormerNames(target, options.root, plugin);
    if (options.purge) await installer.eraseSecrets?.(program, plugin, targetFolder(options.root, name));
    const wasInstalled = await installer.uninstall(program, plugin);
    retireShim(options.root, name);
    const others = await describeOtherInstalls(target, plugin, process.cwd());
    return wasInstalled || former.length > 0
      ? { status: 'uninstalled', next: [...others, ...former.map(formerNote), 'End its open sessions.'] }
      : { status: 'not installed', next: others };
  });
  await stopWorkers(plugin);

  const purges = options.purge && !process.exitCode;
  const removed = purges ? purge(plugin) : [];
  const kept = options.purge
    ? 'Its state is kept, because a host failed.'
    : 'Its state is kept. To remove that too, add --purge.';
  print(options, { ok: !process.exitCode, hosts: outcomes, removed }, () => [
    ...outcomes.flatMap(formatOutcome),
    purges ? `\nRemoved ${plural(removed.length, 'folder')} of state and logs.` : `\n${kept}`,
    ...removed.map((folder) => indent(folder)),
  ]);
}

/** Whoever names a repository does not mean their own home. */
function refuseCwd(options: object): void {
  if ('cwd' in options) throw problem('usage', '--cwd goes only with --scope project.');
}

/** What would keep the plugin from working in a session started here. */
async function findObstacles(target: FoundTarget, plugin: string, hasHooks: boolean): Promise<string[]> {
  const installation = await target.installer.find(target.program, plugin, process.cwd());
  if (!installation?.enabled) return [`It is switched off in ${target.title}. Enable it there.`];
  const findings = hasHooks ? await checkSwitches(target, plugin, process.cwd()) : [];
  return findings.flatMap((finding) => (finding.status === 'ok' ? [] : `${finding.detail} ${finding.fix}`));
}

function formerNote(name: string): string {
  return `Its former name, ${name}, is uninstalled. The state under that name is kept.`;
}

/** One host's failure stops no other. A missing host is a failure only if the person named it. */
async function inEachHost(candidates: Host[], values: string[] | undefined, step: Step): Promise<HostOutcome[]> {
  const all = installTargets(candidates);
  const named = namedHosts(values, all);
  return Promise.all(
    (named ? installTargets(named) : all).map(async (target): Promise<HostOutcome> => {
      const { name: host, installer, program } = target;
      if (!program && !named) return { host, status: 'not found', next: [] };
      const [code, retry] = problems['program-failed'];
      try {
        if (!program) throw new Error(`There is no "${installer.program}" on PATH.`);
        return { host, ...(await step({ ...target, program })) };
      } catch (error) {
        process.exitCode = 1;
        const fix = program ? retry : `To get it: ${installer.upgrade}`;
        return { host, status: 'failed', code, error: messageOf(error), next: [fix] };
      }
    }),
  );
}
