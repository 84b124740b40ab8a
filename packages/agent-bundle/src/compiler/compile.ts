import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, withBuiltIn } from '@agent-bundle/hosts';
import {
  type EventRoute,
  type Manifest,
  needsCommandHooks,
  needsShellFiles,
  runtimeFiles,
} from '@agent-bundle/runtime/host';
import { messageOf } from '@agent-bundle/runtime/platform';
import { programFile } from '../programs/prebuilt.ts';
import { betterSqliteFiles } from './better-sqlite.ts';
import { bundleHosts, type HostCode } from './bundle/hosts.ts';
import { bundleProject } from './bundle/project.ts';
import type { ShippedPackage } from './bundle/shipping/cargo.ts';
import { checkCli } from './check/cli.ts';
import { findBadDeclarations } from './check/declarations.ts';
import { checkEvents } from './check/events.ts';
import { checkFileNames } from './check/file-names.ts';
import { checkModules } from './check/modules.ts';
import { checkNames } from './check/names.ts';
import { checkProviders } from './check/providers.ts';
import { checkServers } from './check/servers.ts';
import { checkServices } from './check/services.ts';
import { checkState, checkStateChange } from './check/state.ts';
import { checkUnbuilt } from './check/unbuilt.ts';
import { checkUnshipped } from './check/unshipped.ts';
import { hooksFileCopy, placeHooks } from './command-hooks/place.ts';
import { readHooksFile } from './command-hooks/read.ts';
import { commandRoutes } from './command-hooks/routes.ts';
import { type Copy, readCopies } from './content/copies.ts';
import { filesOf, type PlacedPart, placeParts } from './content/place.ts';
import { fillPlaceholders } from './content/placeholders.ts';
import { readContent } from './content/read.ts';
import { readNamedFiles } from './content/root-paths.ts';
import { decidesOnly } from './decides-only.ts';
import { mayDefer } from './defer.ts';
import type { Report } from './diagnostics.ts';
import { discover, routeSources, type Sources } from './discover.ts';
import { asNpmPackage } from './emit/npm-package.ts';
import { overlay } from './emit/overlay.ts';
import { targetFiles } from './emit/target.ts';
import { type Artifact, artifactFolder } from './emit/write.ts';
import type { ModuleToInspect } from './inspect.ts';
import { createManifest } from './manifest.ts';
import { type CompiledMarkdown, compileMarkdown } from './markdown.ts';
import { mayRefuse } from './may-refuse.ts';
import { configFile, type Project } from './project.ts';
import type { StateLock } from './state-lock.ts';
import { findDatabases, usesDatabase, withInbox } from './storage.ts';
import type { Toolchain } from './toolchain.ts';
import { usesWake, wakeFiles } from './wake.ts';

/** A project in memory. It may be written only if nothing was reported. */
export interface Compilation {
  project: Project;
  sources: Sources;
  manifest: Manifest;
  parts: PlacedPart[];
  copies: Copy[];
  artifact: Artifact;
  /** The packages that ship whole, and the skill that loads each, if the routes do not. */
  packages: (ShippedPackage & { skill?: string })[];
  /** The project's files that ship because its code may read them. */
  ownFiles: string[];
  databases: ReturnType<typeof findDatabases>;
  hostModules: HostCode['modules'];
  /** What `state.lock.json` must now hold, if that is not what it holds. */
  stateLock: StateLock | undefined;
  /** The code that the bundler was given beside the project's own. A stand-in is under the path of its file. */
  generated: { entry: string; standIns: Record<string, string> };
}

/** Discover, bundle, check, and lay out each target's files. It writes nothing into the project. */
export async function compile(project: Project, toolchain: Toolchain, report: Report): Promise<Compilation> {
  const knownHosts = withBuiltIn(project.hosts);
  const sources = discover(project.root, report, knownHosts);
  const markdown = compileMarkdown(project.root, sources, knownHosts, report);
  const bundle = await bundleProject(project, sources, markdown.modules, toolchain.bundler);
  // Reading the project has reported that one already.
  for (const problem of bundle.problems) if (problem.file !== 'package.json') report('compile-failed', problem);
  for (const [kind, problem] of bundle.shipment.problems) report(kind, problem);
  const badDeclarations = findBadDeclarations(project.root, toolchain.bundler.inputs().files);
  for (const problem of badDeclarations) report('compile-failed', problem);
  const isLoadable = bundle.isBuilt && badDeclarations.length === 0;
  const { storage, entry, compiled } = bundle;
  const toLoad: ModuleToInspect[] = [...routeSources(sources), ...sources.providers, ...sources.services];
  if (sources.state) toLoad.push({ file: sources.state, isState: true });
  const [inspections, renderer] = await Promise.all([
    toolchain.inspector.inspect(toLoad.filter(({ file }) => isLoadable && !markdown.isRefused(file))),
    bundle.shippedFiles(),
  ]);
  const modules = checkModules(inspections, bundle.brokenFiles, report);

  const context = { project, sources, modules, report: markdown.report };
  const refuses = (file: string): boolean =>
    file.endsWith('.md')
      ? markdown.mayRefuse(file)
      : mayRefuse(project.root, file, sources, toolchain.bundler.inputs().files);
  const routes = checkEvents(context, refuses).map((route) => markDecidesOnly(route, project, markdown));
  const servers = withInbox(checkServers(context), storage);
  const cli = sources.cli.length > 0 ? checkCli(context) : undefined;
  const copies = readCopies(project.root, report, knownHosts);
  const shared: Files = Object.assign({}, ...copies.map(({ files, only }) => !only && files));
  const hooksFile = readHooksFile(project.root, report);
  const serverNames = [...servers.map(({ name }) => name), ...Object.keys(project.mcpServers)];
  const events = [...routes, ...commandRoutes(hooksFile?.events ?? [], project.hosts, serverNames, shared)];
  const defined = checkState(context);
  const state = defined && { id: defined.id, version: defined.version, lifetime: defined.lifetime };
  // Under `dev` a schema changes with every save, and no user has stored any of them.
  const stateLock = defined && toolchain.mode === 'production' ? checkStateChange(context, defined) : undefined;
  checkProviders(context);
  checkServices(context);
  checkNames(context);

  const { codecs, wakers, modules: hostModules } = await bundleHosts(project, report);
  const wakes = (storage.notices && usesWake(toolchain.bundler.inputs().files)) || undefined;
  const code: Files = {
    ...renderer,
    ...codecs,
    [runtimeFiles.dispatcher]: readFileSync(programFile('dispatcher')),
    [runtimeFiles.client]: readFileSync(programFile('client')),
    ...(project.hosts.some(({ module }) => module) && { [runtimeFiles.connect]: readFileSync(programFile('connect')) }),
    ...(needsCommandHooks({ events }) && { [runtimeFiles.commandHooks]: readFileSync(programFile('command-hooks')) }),
    ...(wakes && wakeFiles(wakers)),
    ...(sources.services.length > 0 && { [runtimeFiles.serviceKeeper]: readFileSync(programFile('service-keeper')) }),
    ...(needsShellFiles({ events }) && { [runtimeFiles.shellFiles]: readFileSync(programFile('shell-files')) }),
    ...(servers.length > 0 && { [runtimeFiles.mcp]: readFileSync(programFile('mcp')) }),
    ...(bundle.elicits && { [runtimeFiles.forms]: readFileSync(programFile('forms')) }),
    ...(cli && { [runtimeFiles.cli]: readFileSync(programFile('cli')) }),
  };
  const { notices } = storage;
  const elicits = bundle.elicits || undefined;
  const database = usesDatabase(toolchain.bundler.inputs().files) || undefined;
  const talks = bundle.talks.length > 0 ? bundle.talks : undefined;
  const notAtEnd = (file: string): boolean =>
    !sources.events.some((route) => route.event === 'session/end' && join(project.root, route.file) === file);
  const defersOnlyAtEnd =
    notices && !project.notices && !toolchain.bundler.inputs().files.filter(notAtEnd).some(mayDefer);
  const manifest = createManifest(
    project,
    { events, servers, cli, notices, wakes, elicits, state, talks, database },
    code,
    defersOnlyAtEnd,
  );
  const built = project.targets.map((target) => join(project.root, artifactFolder, target));
  const betterSqlite = sources.state || notices || database ? await betterSqliteFiles(project, built, report) : {};
  const written = await readContent(project, report, knownHosts);
  // An imported plugin's braces are its own text.
  const content = project.verbatim && !cli ? written : fillPlaceholders(written, Boolean(cli), report);
  // What a broken module imports is unknown.
  if (compiled)
    checkUnbuilt(context, [...toolchain.bundler.inputs().files, ...content.skills.flatMap(({ inputs }) => inputs)]);
  const parts = placeParts(project, manifest, content);
  copies.push(...readNamedFiles(project, content, copies, report));
  checkUnshipped(project.root, copies, report);
  const copied = copies.map(({ source, only }): PlacedPart => ({
    kind: only ? 'native' : 'files',
    source,
    targets: {},
  }));
  if (hooksFile) {
    copies.push(hooksFileCopy(hooksFile));
    parts.unshift(...placeHooks(hooksFile, project.hosts, manifest, shared));
  }
  const targets = project.hosts.map((host) => {
    // Under `dev`, the host has hooks for routes that are yet to be written.
    const runsCode =
      cli || servers.length > 0 || manifest.hooks[host.name]!.length > 0 || toolchain.mode === 'development';
    try {
      const files = targetFiles(
        host,
        { project, manifest, hostModules },
        runsCode ? { ...betterSqlite, ...code } : undefined,
      );
      const whole = overlay(host, { ...filesOf(parts, host.name), ...files }, copies, report);
      for (const [index, part] of copied.entries()) part.targets[host.name] = whole.placements[index]!;
      return [host.name, asNpmPackage(whole.files, host, project, report)];
    } catch (error) {
      const cause = `The host "${host.name}" could not write its files: ${messageOf(error)}`;
      report('config-invalid', { file: configFile, cause, fix: 'Correct its plugin.files or its codec.encode.' });
      return [host.name, {}];
    }
  });
  parts.push(...copied);
  checkFileNames(parts, project.verbatim, report);
  const generated = { entry, standIns: markdown.modules };
  return {
    project,
    sources,
    manifest,
    parts,
    copies,
    packages: [
      ...bundle.shipment.packages,
      ...content.skills.flatMap(({ name, packages }) => packages.map((each) => ({ ...each, skill: name }))),
    ],
    ownFiles: bundle.shipment.ownFiles,
    databases: database ? findDatabases(project.root, toolchain.bundler.inputs().files) : [],
    hostModules,
    artifact: Object.fromEntries(targets),
    stateLock,
    generated,
  };
}

function markDecidesOnly(route: EventRoute, { root, hosts }: Project, markdown: CompiledMarkdown): EventRoute {
  const { event, file, targets } = route;
  const isNeeded = hosts.some(
    ({ name, capabilities }) => targets.includes(name) && capabilities.events[event]?.context === false,
  );
  if (event !== 'tool/before' || !isNeeded) return route;
  const proof = file.endsWith('.md')
    ? markdown.decidesOnly(file) && { askMayHoldContext: false }
    : decidesOnly(join(root, file));
  return proof ? { ...route, decidesOnly: proof } : route;
}
