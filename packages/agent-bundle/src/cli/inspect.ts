import type { Hook } from '@agent-bundle/runtime/host';
import type { SentNotice } from '@agent-bundle/runtime/notices';
import { printable, problem } from '@agent-bundle/runtime/platform';
import { validate } from '../compiler/build.ts';
import { readStores, type StoresFound } from '../stores.ts';
import { printFailure } from './build.ts';
import { formatBytes, formatTable, indent, type Options, paint, print, sizeOf } from './output.ts';
import { requireBuilt } from './project.ts';
import { formatSummary } from './summary.ts';

interface InspectOptions extends Options {
  state?: boolean;
  notices?: boolean;
  cwd: string;
}

export async function inspectCommand(options: InspectOptions): Promise<void> {
  if (options.state || options.notices) return inspectStore(options);
  const result = await validate(options.root);
  if (!result.ok) return printFailure(options, result.diagnostics);
  const { hooks, ...manifest } = result.manifest;
  const targets = result.project.targets.map((target) => {
    const files = result.artifact[target]!;
    const paths = Object.keys(files).sort();
    const sizes = Object.fromEntries(paths.map((path) => [path, Buffer.byteLength(files[path]!)]));
    return { target, bytes: sizeOf(files), files: sizes, hooks: hooks[target] ?? [] };
  });
  print(options, { ok: true, ...manifest, providers: result.sources.providers, targets }, () => [
    `${manifest.plugin.name} ${manifest.plugin.version}, build ${manifest.build}\n`,
    formatSummary(result),
    ...targets.flatMap(({ bytes, files, hooks }, index) => [
      `\n${paint('bold', result.project.hosts[index]!.title)}  ${formatBytes(bytes)}`,
      indent(formatTable([...hooks.map(hookRow), ...Object.entries(files).map(fileRow)])),
    ]),
  ]);
}

function hookRow({ id, tools, blocks, timeout }: Hook): string[] {
  return ['hook', tools ? `${id} (${tools.join(', ')})` : id, `${timeout} s${blocks ? ', blocks on failure' : ''}`];
}

function fileRow([path, size]: [string, number]): string[] {
  return ['file', path, formatBytes(size)];
}

async function inspectStore(options: InspectOptions): Promise<void> {
  const { manifest } = requireBuilt(options.root);
  const { name } = manifest.plugin;
  if (options.state && !manifest.state)
    throw problem('nothing-stored', `${name} has no state.`, 'It would be defined in src/state.ts.');
  if (options.notices && !manifest.notices)
    throw problem('nothing-stored', `${name} has no notices.`, 'They need "notices: true" in its config.');
  const { location, caveat, state, notices } = await readStores(manifest, options.cwd);

  print(options, { location, caveat, ...(options.state && { state }), ...(options.notices && { notices }) }, () => [
    paint('dim', location),
    ...(caveat ? [caveat] : []),
    ...(options.state ? [`\n${state ? formatState(state) : 'Nothing has been committed here.'}`] : []),
    ...(options.notices ? [`\n${notices.map(formatNotice).join('\n\n') || 'There are no notices here.'}`] : []),
  ]);
}

function formatState({ id, version, revision, value }: NonNullable<StoresFound['state']>): string {
  return `${paint('bold', id)}  version ${version}, revision ${revision}\n${printable(JSON.stringify(value, null, 2))}`;
}

function formatNotice({ state, sender, recipient, createdAt, text }: SentNotice): string {
  const route = `${sender ?? 'an unknown sender'} → ${Object.values(recipient).join()}`;
  return `${paint('bold', state)}  ${printable(route)}  ${new Date(createdAt).toISOString()}\n${indent(text)}`;
}
