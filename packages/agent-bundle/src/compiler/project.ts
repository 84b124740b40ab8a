import { existsSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import * as hostsModule from '@agent-bundle/hosts';
import { type About, type DeclaredServer, type Host, hostNames, type LanguageServer } from '@agent-bundle/hosts';
import * as runtimeModule from '@agent-bundle/runtime/host';
import { type Manifest, postgresSettings, type Setting } from '@agent-bundle/runtime/host';
import { messageOf } from '@agent-bundle/runtime/platform';
import { createJiti } from 'jiti';
import { z } from 'zod';
import * as configModule from '../config.ts';
import { checkFields, type Fields } from './check/values.ts';
import { readOptionDefaults } from './content/claude-options.ts';
import { readDeclaredServers } from './declared-servers.ts';
import { type Kind, type Problem, type Refuse, refuser, type Report } from './diagnostics.ts';
import { readLanguageServers } from './language-servers.ts';
import { readPackageJson } from './package-json.ts';
import { readSettings } from './settings.ts';
import { sourceLine, toJavaScript } from './source.ts';
import { readTargets } from './targets.ts';

export const configFile = 'agent-bundle.config.ts';

/** A project's config. Where a part is invalid it holds a stand-in, so that the other checks can still run. */
export interface Project {
  root: string;
  plugin: Manifest['plugin'];
  author: string;
  about: About;
  /** The names of `hosts`. */
  targets: string[];
  hosts: Host[];
  /** The files that the config is made of, by absolute path. */
  inputs: string[];
  /** The packages that its `package.json` names. */
  dependencies: string[];
  notices: boolean;
  postgres: boolean;
  settings: Setting[];
  mcpServers: Record<string, DeclaredServer>;
  lspServers: Record<string, LanguageServer>;
  /** The defaults of the options that only Claude Code asks for, by key. */
  optionDefaults: Record<string, string>;
  client: 'bash' | 'node';
  npm?: string;
  verbatim: boolean;
}

const configShape = {
  plugin: z.strictObject(
    {
      name: z.string('Name the plugin, as in "my-plugin".'),
      description: z.string('Say in a sentence what the plugin does.').trim().min(1),
    },
    'Write plugin: { name, description }.',
  ),
  targets: z.array(z.unknown(), `List the hosts to build for: ${hostNames.join(', ')}.`).min(1),
  notices: z.boolean('Use true or false.').optional(),
  postgres: z.boolean('Use true or false. The URL is a setting, which the user gives.').optional(),
  settings: z.record(z.string(), z.unknown(), 'Write settings: { key: { type, description } }.').optional(),
  mcpServers: z.record(z.string(), z.unknown(), 'Write mcpServers: { name: { command } }, or { url }.').optional(),
  lspServers: z
    .record(z.string(), z.unknown(), 'Write lspServers: { name: { command, extensionToLanguage } }.')
    .optional(),
  client: z.enum(['bash', 'node']).optional(),
  npm: z
    .string('Give the start of a package name, as in "@acme/guard".')
    .regex(/^(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/)
    .optional(),
  verbatim: z.boolean('Use true or false.').optional(),
};

const defaults = {
  targets: [],
  notices: false,
  postgres: false,
  verbatim: false,
  settings: {},
  mcpServers: {},
  lspServers: {},
  client: 'bash' as const,
};

/** Undefined if the folder is not a project at all. `targets` takes the place of the config's. */
export function loadProject(root: string, report: Report, targets?: Host[]): Project | undefined {
  const refuse = (kind: Kind): Refuse => refuser(report, kind, configFile);
  if (!existsSync(join(root, configFile))) {
    const fix = 'Run this in a plugin project, or name one with --root.';
    return refuse('config-unreadable')(`${root} has no ${configFile}.`, fix);
  }
  const inputs: string[] = [];
  const config = { ...defaults, ...loadConfig(root, inputs, report) };
  const hosts = readTargets(targets ?? config.targets, refuse('config-invalid'));
  const { name = 'plugin', description = '' } = config.plugin ?? {};
  const { version = '0.0.0', author, about = {}, dependencies = [] } = readPackageJson(root, report) ?? {};
  const declared = [config.settings, config.postgres ? postgresSettings : {}];
  return {
    ...config,
    root,
    inputs,
    dependencies,
    plugin: { name, version, description },
    author: author || name,
    about,
    targets: hosts.map((host) => host.name),
    hosts,
    settings: readSettings(name, hosts, declared, refuse('setting-invalid')),
    mcpServers: readDeclaredServers(config.mcpServers, refuse('server-invalid')),
    lspServers: readLanguageServers(config.lspServers, refuse('server-invalid')),
    optionDefaults: readOptionDefaults(root),
  };
}

/** Adds each file that it reads to `inputs`. */
function loadConfig(root: string, inputs: string[], report: Report): Fields<typeof configShape> {
  const jiti = createJiti(root, {
    fsCache: false,
    moduleCache: false,
    interopDefault: false,
    // Otherwise each of their files would be compiled again.
    virtualModules: {
      'agent-bundle/config': configModule,
      '@agent-bundle/hosts': hostsModule,
      '@agent-bundle/runtime/host': runtimeModule,
    },
    transform: ({ source, filename = configFile }) => {
      inputs.push(filename);
      return { code: toJavaScript(source, filename, 'commonjs') };
    },
  });
  try {
    const config = (jiti(join(root, configFile)) as { default?: unknown }).default;
    return checkFields(configShape, config, 'config', refuser(report, 'config-invalid', configFile));
  } catch (error) {
    const fix = 'Correct it, so that it default-exports defineConfig({ … }).';
    report('config-unreadable', { ...placeOfError(error, root, inputs), cause: messageOf(error).trim(), fix });
    return {};
  }
}

/** Where, among the files that the config is made of, an error arose. */
function placeOfError(error: unknown, root: string, inputs: string[]): Pick<Problem, 'file' | 'line'> {
  const fromRoot = (path: string): string => relative(root, path).replaceAll(sep, '/');
  const filename = inputs.at(-1);
  if (filename && messageOf(error).startsWith('Syntax Error')) {
    // SWC does not say where. Jiti's own, slower parser does, in the code that it gives for a broken file.
    const source = readFileSync(filename, 'utf8');
    const code = createJiti(root, { fsCache: false }).transform({ source, filename, ts: true });
    return { file: fromRoot(filename), line: Number(/__JITI_ERROR__.*?"line":(\d+)/.exec(code)?.[1]) || undefined };
  }
  for (const frame of (error instanceof Error && error.stack?.split('\n')) || []) {
    const input = inputs.find((path) => frame.includes(`${path}:`));
    const [, line, column] = /:(\d+):(\d+)\)?$/.exec(frame) ?? [];
    if (input && line) return { file: fromRoot(input), line: sourceLine(input, Number(line), Number(column)) };
  }
  return { file: configFile };
}
