import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Installation, neverRunNote } from '@agent-bundle/hosts';
import { type Manifest, readManifest, runtimeFiles } from '@agent-bundle/runtime/host';
import { messageOf } from '@agent-bundle/runtime/platform';
import { globSync } from 'tinyglobby';
import { type Built, targetFolder } from '../built.ts';
import { hasContents } from '../compiler/emit/write.ts';
import { forwardedTo } from '../dev/shim.ts';
import { describeOtherInstalls, effectOfCopies } from '../install/other-installs.ts';
import type { InstallTarget } from '../install/program.ts';
import type { Team } from '../ship/team.ts';
import { type Finding, isOlder, ok, problem, type Verdict, versionIn, warning } from './finding.ts';
import { checkGuards } from './guards.ts';
import { checkProjectInstall } from './project-install.ts';
import { checkSwitches } from './switches.ts';

/** One host's version, the plugin's install in it, and whether its hooks would run in `cwd`. */
export async function checkHost(target: InstallTarget, built: Built, team: Team, cwd: string): Promise<Finding[]> {
  const project = checkProjectInstall(target, team, cwd);
  const findings = await checkOnMachine(target, built, cwd, project?.status === 'ok' ? team : undefined);
  if (project) findings.push({ check: `${target.name} project`, ...project });
  const note = neverRunNote(target);
  const fix = `In ${target.title}, try a harmless call that a guard should stop, and one that it should let through.`;
  return note ? [...findings, { check: `${target.name} support`, ...warning(note, fix) }] : findings;
}

/** `team` is the repository, if its own settings give the plugin to a session in `cwd`. */
async function checkOnMachine(target: InstallTarget, built: Built, cwd: string, team?: Team): Promise<Finding[]> {
  const { name, title, installer, program } = target;
  if (!program) return [{ check: name, ...warning(`${title} is not on PATH.`, installer.upgrade) }];
  const findings: Finding[] = [];
  try {
    const version = versionIn(await program.run(['--version']));
    const tested = installer.testedVersion;
    const old = warning(`${version} is older than ${tested}, the version tested.`, installer.upgrade);
    findings.push({ check: name, ...(tested && isOlder(version, tested) ? old : ok(version)) });

    const installation = await installer.find(program, built.manifest.plugin.name, cwd);
    if (team && !installation) {
      const { plugin, hooks } = built.manifest;
      // A host with its own review is asked only about a local install.
      const isAsked = hooks[name]?.length && !installer.trust;
      if (isAsked) findings.push(...(await checkSwitches({ ...target, program }, plugin.name, cwd)));
      // Only a plugin that lies in the repository is known to be this build.
      const guards = team.path && (await checkGuards(target, targetFolder(built.root, name), cwd));
      return guards ? [...findings, { check: `${name} guards`, ...guards }] : findings;
    }
    if (team && installation?.enabled) {
      const both = `${title} has your own install, and the project's too. ${effectOfCopies(installer)}`;
      findings.push({ check: `${name} copies`, ...warning(both, `Run "agent-bundle uninstall --host ${name}".`) });
    }
    const install = checkInstall(target, installation, built);
    findings.push({ check: `${name} install`, ...install });
    const others = team ? [] : await describeOtherInstalls({ ...target, program }, built.manifest.plugin.name, cwd);
    for (const other of others) {
      findings.push({
        check: `${name} install`,
        ...warning(other, 'Keep one copy. Only the local one is checked here.'),
      });
    }
    if (!installation || install.status === 'problem') return findings;

    const { plugin, hooks } = readManifest(forwardedTo(installation.folder) ?? installation.folder);
    if (!hooks[name]?.length) return findings;
    findings.push(...(await checkSwitches({ ...target, program }, plugin.name, cwd)));
    const noise = installer.shell?.findNoise(program);
    const silence = 'Make its start-up file, such as ~/.zshenv or BASH_ENV, print nothing.';
    if (noise) findings.push({ check: `${name} hooks`, ...warning(noise, silence) });
    const guards = await checkGuards(target, installation.folder, cwd);
    return guards ? [...findings, { check: `${name} guards`, ...guards }] : findings;
  } catch (error) {
    const fix = `Check that "${installer.program}" works, then run "agent-bundle install --host ${name}".`;
    return [...findings, { check: `${name} install`, ...problem(messageOf(error), fix) }];
  }
}

function checkInstall({ name, title }: InstallTarget, installation: Installation | undefined, built: Built): Verdict {
  const install = `Run "agent-bundle install --host ${name}".`;
  if (!installation) return warning('Not installed.', install);
  if (!installation.enabled) {
    const detail = `Installed, but switched off. ${installation.error ?? ''}`.trim();
    return problem(detail, `Enable ${built.manifest.plugin.name} in ${title}.`);
  }
  if (installation.error) return problem(`${title} cannot load it: ${installation.error}`, install);
  const forwarded = forwardedTo(installation.folder);
  const folder = forwarded ?? installation.folder;
  if (!existsSync(join(folder, runtimeFiles.manifest)))
    return problem(`It runs from ${folder}, which is gone.`, install);

  const installed = readManifest(folder);
  const label = ({ plugin, build }: Manifest): string => `${plugin.version} (build ${build})`;
  if (installed.build !== built.manifest.build) {
    return warning(`${label(installed)} is installed, and ${label(built.manifest)} is built.`, install);
  }
  // The build's hash covers its code, and not its skills or other static parts.
  const artifact = targetFolder(built.root, name);
  const changed = globSync('**', { cwd: artifact, dot: true, ignore: installation.moved ?? [] }).find(
    (path) => !hasContents(join(folder, path), readFileSync(join(artifact, path))),
  );
  if (changed) return warning(`${changed} has changed since the install.`, install);
  return ok(forwarded ? 'For development: it follows the artifact.' : label(installed));
}
