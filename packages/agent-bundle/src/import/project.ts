import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { type Fields, type Files, fieldsOf, jsonFile, textOf } from '@agent-bundle/hosts';
import { problem } from '@agent-bundle/runtime/platform';
import { toKebabCase } from '../compiler/check/kebab-case.ts';
import { unreservedName } from '../compiler/check/reserved-names.ts';
import { semver, withoutLogin } from '../compiler/package-json.ts';
import { hooksFile } from '../compiler/command-hooks/read.ts';
import { configFile } from '../compiler/project.ts';
import { ownFolder } from '../init/vendor.ts';
import { gatherHooks } from './hooks.ts';
import { gatherLanguageServers, languageServersFile } from './language-servers.ts';
import { type Located, manifestFile, marketplaceFile } from './locate.ts';
import { type Note, type Original, readOriginal } from './original.ts';
import { gatherParts } from './parts.ts';
import { withNewName } from './rename.ts';
import { gatherServers } from './servers.ts';

export interface Imported {
  name: string;
  /** What its `package.json` says of the plugin. */
  about: Fields;
  /** All but that file and `vendor/`. */
  files: Files;
  notes: Note[];
}

const packageFields = ['author', 'homepage', 'repository', 'license', 'keywords'];
/** The fields of a manifest that have a place of their own in a project. */
const placedFields = [
  '$schema',
  'name',
  'version',
  'description',
  'skills',
  'commands',
  'agents',
  'hooks',
  'mcpServers',
  'lspServers',
];
/** What a marketplace says of a plugin, and a manifest does not. */
const listingFields = ['source', 'strict', 'category', 'tags'];

/** What only Claude Code loads, and the manifests that another host would read in place of ours. */
const forClaudeAlone =
  /^(monitors\/monitors\.json|(plugin|marketplace|mcp|gemini-extension|qwen-extension)\.json)$|^(output-styles|\.(codex-|cursor-|factory-)?plugin|\.github\/plugin|\.agents\/plugins)\//;

/** A host would load these, if they stayed. */
const loadedByPlace = /^skills\/[^/]+\/SKILL\.md$|^(commands|agents)\/.*\.[Mm][Dd]$/;

const testConfig = `import { defineConfig } from '@rstest/core';
import preset from 'agent-bundle/rstest';

// Without "include", the tests among the plugin's own files would run too.
export default defineConfig({ extends: preset, include: ['tests/**/*.test.ts'], passWithNoTests: true });
`;

/** The project that builds to this plugin, by each file's path in it. */
export function importedProject(located: Located, targets: string[]): Imported {
  const notes: Note[] = [];
  const original = readOriginal(located, notes);
  const parts = gatherParts(original, located.fallbackName);
  const hooks = gatherHooks(original);
  const servers = gatherServers(original);
  const languageServers = gatherLanguageServers(original);
  const hasParts = Object.keys({ ...parts.files, ...servers.declared, ...servers.native }).length > 0 || hooks;
  if (
    !hasParts &&
    !('source' in original.entry) &&
    ![manifestFile, languageServersFile].some((path) => original.files.has(path))
  ) {
    const cause = `${located.folder} is no Claude plugin: it has no ${manifestFile}, skill, command, agent, hook or server.`;
    throw problem('file-unusable', cause, "Name a plugin's folder, or a marketplace.");
  }

  const listed = Object.entries(original.entry).filter(([field]) => !listingFields.includes(field));
  const manifest: Fields = { ...Object.fromEntries(listed), ...original.manifest };
  const oldName = textOf(manifest.name) || located.fallbackName;
  const name = nameOf(oldName, original);
  const description = textOf(manifest.description).trim() || `The ${name} plugin.`;
  const version = versionOf(manifest.version, original);
  const given = Object.fromEntries(packageFields.map((field) => [field, manifest[field]]));
  const about = withoutLogins({ name, version, description, ...given });
  const nativeFields = Object.entries({ ...manifest, mcpServers: undefined }).filter(
    ([field]) => !placedFields.includes(field) && !packageFields.includes(field),
  );
  if (servers.bundles.length > 0) nativeFields.push(['mcpServers', servers.bundles as never]);
  // The build takes only the name of an author from package.json.
  if (Object.keys(fieldsOf(manifest.author)).length > 1) nativeFields.push(['author', manifest.author as never]);

  const config = {
    plugin: { name, description },
    targets,
    verbatim: true,
    ...(Object.keys(servers.declared).length > 0 && { mcpServers: JSON.parse(JSON.stringify(servers.declared)) }),
    ...(Object.keys(languageServers.declared).length > 0 && { lspServers: languageServers.declared }),
  };
  const files: Files = {
    [configFile]: configSource(config),
    'tsconfig.json': tsconfig(),
    'rstest.config.ts': testConfig,
    'README.md': readme(name, description),
    // A plugin's own node_modules are a part of it.
    '.gitignore': '/node_modules/\n/.agent-bundle/*\n!/.agent-bundle/*.json\n',
    ...parts.files,
    ...otherFiles(original, parts.placed, Boolean(hooks)),
    ...(hooks && { [hooksFile]: hooks }),
    ...(nativeFields.length > 0 && { [`native/claude/${manifestFile}`]: jsonFile(Object.fromEntries(nativeFields)) }),
    ...(Object.keys(servers.native).length > 0 && {
      'native/claude/.mcp.json': jsonFile({ mcpServers: servers.native }),
    }),
    ...(Object.keys(languageServers.native).length > 0 && {
      [`native/claude/${languageServersFile}`]: jsonFile(languageServers.native),
    }),
  };
  return { name, about, files: name === oldName ? files : withNewName(files, oldName, name, original), notes };
}

function otherFiles({ files, note }: Original, placed: Set<string>, hasHooks: boolean): Files {
  const others: Files = {};
  for (const [path, bytes] of files) {
    if (placed.has(path) || [manifestFile, '.mcp.json', languageServersFile, hooksFile].includes(path)) continue;
    if ([marketplaceFile, '.gitattributes', '.generated.json'].includes(path))
      note(path, 'It is left out, because the build writes its own.');
    else if (loadedByPlace.test(path))
      note(path, 'It is left out, because the manifest keeps Claude Code from loading it.');
    else if (forClaudeAlone.test(path)) others[`native/claude/${path}`] = bytes;
    else others[hasHooks && path.startsWith('hooks/') ? path : `files/${path}`] = bytes;
    if (/^skills\/([^/]+\/([^/]+\/)+SKILL|[^/]+\/skill|(?!README)[^/]+)\.md$/.test(path))
      note(path, 'Claude Code does not load it as a skill, so it ships as a plain file.');
  }
  return others;
}

/** The project is committed, and an address may hold a token. */
function withoutLogins(fields: Fields): Fields {
  return JSON.parse(JSON.stringify(fields), (_key, each) =>
    typeof each === 'string' ? withoutLogin(each) : each,
  ) as Fields;
}

function nameOf(written: string, { note }: Original): string {
  const standard = toKebabCase(written, 64) ?? 'my-plugin';
  const name = unreservedName(standard);
  const why = name === standard ? 'other hosts take only kebab-case' : 'that name is reserved';
  if (name !== written) note('name', `"${written}" is now "${name}", because ${why}. Its parts have that prefix.`);
  return name;
}

function versionOf(written: unknown, { note }: Original): string {
  if (typeof written === 'string' && semver.test(written)) return written;
  const [, major, minor = 0, patch = 0] = /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?/.exec(String(written)) ?? [];
  const version = major ? [major, minor, patch].map(Number).join('.') : '0.1.0';
  note('version', `It is now ${version}, because hosts update a plugin by a version of three numbers.`);
  return version;
}

/** It extends nothing, so that the project builds before its dependencies are installed. */
function tsconfig(): string {
  const usual = readFileSync(join(ownFolder, 'tsconfig.plugin.json'), 'utf8').replaceAll('${configDir}/', '');
  const { exclude, ...rest } = JSON.parse(usual) as { exclude: string[] };
  // A skill's scripts are not compiled, and may be for another runtime.
  return jsonFile({ ...rest, exclude: [...exclude, 'src/skills'] });
}

function configSource(config: object): string {
  const literal = inspect(config, { depth: null, breakLength: 110, maxArrayLength: null, maxStringLength: null });
  return `import { defineConfig } from 'agent-bundle/config';\n\nexport default defineConfig(${literal});\n`;
}

function readme(name: string, description: string): string {
  return `# ${name}

${description}

It is built with agent-bundle, for the hosts that \`targets\` lists in \`${configFile}\`.

| Folder | What it holds |
|---|---|
| \`src/\` | Skills, commands and agents, and any routes that you add |
| \`hooks/\` | Command hooks, in Claude Code's format |
| \`files/\` | What every host gets at the plugin's root |
| \`native/<host>/\` | What only that host gets |
| \`vendor/\` | agent-bundle itself. Commit it |

\`\`\`sh
npm run build             # also lists what each host cannot take
npx agent-bundle install
\`\`\`
`;
}
