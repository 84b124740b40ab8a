import { join, posix } from 'node:path';
import { type EventName, eventNames } from '@agent-bundle/runtime/host';
import { globSync } from 'tinyglobby';
import { nearest, type Report, suggest } from './diagnostics.ts';
import { explainNativePath, nativeEventNames } from './native-events.ts';
import { findInCode } from './source.ts';

export interface McpSource {
  file: string;
  server: string;
  name: string;
}

/** What a project's file names say. `file` is relative to the project, and each list is in file order. */
export interface Sources {
  events: { file: string; event: EventName }[];
  providers: { file: string; key: string }[];
  tools: McpSource[];
  resources: McpSource[];
  prompts: McpSource[];
  /** Routes with a mistake in their path. They are still compiled, so that their other mistakes show too. */
  strays: { file: string }[];
  /** The module that defines the state. */
  state?: string;
  /** Some module calls `defer`, which needs the store and the hooks that deliver notices. */
  usesDefer: boolean;
}

const routeExtensions = ['.ts', '.tsx', '.js', '.jsx', '.md'];
const mcpKinds = ['tools', 'resources', 'prompts'] as const;
const codeFiles = '**/*.{ts,tsx,js,jsx,mts,cts,mjs,cjs}';
const neverBundled = ['**/*.test.*', '**/*.d.ts', '**/node_modules/**'];
const hideFix = 'If it is not a route, start its name with "_".';

export function discover(root: string, report: Report): Sources {
  const files = globSync(`src/${codeFiles}`, { cwd: root, ignore: [...neverBundled, 'src/skills/**'] }).sort();
  const sources: Sources = {
    events: [],
    providers: [],
    tools: [],
    resources: [],
    prompts: [],
    strays: [],
    state: files.find((file) => /^src\/state\.[jt]sx?$/.test(file)),
    usesDefer: files.some((file) => findInCode(join(root, file), /\bdefer\b\s*[(,}:]/g).length > 0),
  };
  const documents = globSync('src/{events,mcp}/**/*.md', { cwd: root, ignore: [...neverBundled, '**/README.md'] });
  for (const file of [...files, ...documents].sort()) {
    const extension = posix.extname(file);
    const [, folder = '', ...parts] = file.slice(0, -extension.length).split('/');
    const add = Object.hasOwn(folders, folder) && folders[folder];
    if (!add || parts.length === 0 || parts.some((part) => part.startsWith('_'))) continue;
    if (routeExtensions.includes(extension)) add(sources, file, parts, report);
    else {
      const cause = `A route cannot be a ${extension} file.`;
      report('misplaced-file', { file, cause, fix: `Use one of: ${routeExtensions.join(', ')}. ${hideFix}` });
    }
  }
  return sources;
}

export function mcpSources(sources: Sources): McpSource[] {
  return mcpKinds.flatMap((kind) => sources[kind]);
}

type AddFile = (sources: Sources, file: string, parts: string[], report: Report) => void;

const addEvent: AddFile = (sources, file, parts, report) => {
  const [path, parent] = [parts.join('/'), parts.slice(0, -1).join('/')];
  const event = [...eventNames, ...nativeEventNames].find((name) => name === path || name === parent);
  if (event) return void sources.events.push({ file, event });
  sources.strays.push({ file });
  if (parts[0] === 'native') return report('unknown-event', { file, ...explainNativePath(parts) });
  const written = nearest(path, eventNames) || parts.length < 3 ? path : parent;
  const fix = nearest(written, eventNames)
    ? suggest(written, eventNames)
    : `${suggest(written, eventNames)} ${hideFix}`;
  report('unknown-event', { file, cause: `"${written}" is not an event.`, fix });
};

const addProvider: AddFile = (sources, file, [name = '', ...rest], report) => {
  if (rest.length > 0) {
    return report('misplaced-file', { file, cause: 'A provider is one file directly in src/providers.', fix: hideFix });
  }
  const key = name.replace(/[-_. ]+(.)/g, (_, letter: string) => letter.toUpperCase());
  const twin = sources.providers.find((provider) => provider.key === key);
  if (!twin) return void sources.providers.push({ file, key });
  report('duplicate-name', { file, cause: `${twin.file} is also the provider "${key}".`, fix: 'Rename one of them.' });
  sources.strays.push({ file });
};

const addMcpRoute: AddFile = (sources, file, parts, report) => {
  const [server = '', folder = '', name = ''] = parts;
  const kind = parts.length === 3 && mcpKinds.find((known) => known === folder);
  if (kind === 'resources' && file.endsWith('.md')) {
    return report('misplaced-file', { file, cause: 'A resource cannot be a .md file.', fix: `Use .tsx. ${hideFix}` });
  }
  if (kind) return void sources[kind].push({ file, server, name });
  const fix = nearest(folder, mcpKinds) && parts.length === 3 ? suggest(folder, mcpKinds) : hideFix;
  report('misplaced-file', {
    file,
    cause: `An MCP route lives at src/mcp/<server>/{${mcpKinds.join()}}/<name>.tsx.`,
    fix,
  });
};

const folders: Record<string, AddFile> = { events: addEvent, providers: addProvider, mcp: addMcpRoute };
