import { posix } from 'node:path';
import { type Host, withBuiltIn } from '@agent-bundle/hosts';
import { type EventName, eventNames } from '@agent-bundle/runtime/host';
import { nearest, type Problem, type Report, reportDuplicate, suggest } from './diagnostics.ts';
import { hideFix, looksLikePart, mayBeService } from './lookalikes.ts';
import { explainNativePath, nativeEventNames } from './native-events.ts';
import { listSources } from './source-tree.ts';

export interface McpSource {
  file: string;
  server: string;
  name: string;
}

/** What a project's file names say. `file` is relative to the project, and each list is in file order. */
export interface Sources {
  events: { file: string; event: EventName }[];
  providers: { file: string; key: string }[];
  services: { file: string; service: string }[];
  tools: McpSource[];
  resources: McpSource[];
  prompts: McpSource[];
  cli: { file: string; name: string }[];
  /** Routes with a mistake in their path. They are still compiled, so that their other mistakes show too. */
  strays: { file: string }[];
  /** The module that defines the state. */
  state?: string;
  /** The files outside all folders that the build reads. */
  others: string[];
}

const codeExtensions = ['.ts', '.tsx', '.js', '.jsx'];
const mcpKinds = ['tools', 'resources', 'prompts'] as const;
/** Other steps read these. */
const otherFolders = ['skills', 'commands', 'agents', 'components'];

export function discover(root: string, report: Report, hosts: Host[] = withBuiltIn()): Sources {
  const sources: Sources = {
    events: [],
    providers: [],
    tools: [],
    resources: [],
    prompts: [],
    cli: [],
    services: [],
    strays: [],
    others: [],
  };
  for (const { file, fault } of listSources(root)) {
    const [, folder = '', ...parts] = file.slice(0, file.length - posix.extname(file).length).split('/');
    const add = Object.hasOwn(folders, folder) && folders[folder];
    const isRead = add || otherFolders.includes(folder);
    if (fault) {
      if (isRead || ['', 'state'].includes(folder))
        report('misplaced-file', { file, cause: fault, fix: 'Mend it, or remove it.' });
    } else if (/^src\/state\.[jt]sx?$/.test(file)) {
      if (sources.state) reportDuplicate(report, file, `${sources.state} is also the state.`, 'Remove one of them.');
      sources.state ??= file;
    } else if (mayBeService(root, file)) {
      addService(sources, file, parts, report, hosts);
    } else if (!isRead || parts.length === 0 || /^src\/(commands|agents)\/.*\.[jt]sx?$/.test(file)) {
      sources.others.push(file);
    } else if (add && posix.basename(file) !== 'README.md') {
      const misnamed = whyMisnamed(file, folder);
      if (!misnamed) add(sources, file, parts, report, hosts);
      else if (looksLikePart(root, file)) report('misplaced-file', misnamed);
    }
  }
  return sources;
}

function whyMisnamed(file: string, folder: string): Problem | undefined {
  const what = folder === 'providers' ? 'provider' : 'route';
  if (file.includes('/.')) {
    return { file, cause: `No name in the path of a ${what} can start with ".".`, fix: `Rename it. ${hideFix}` };
  }
  const extension = posix.extname(file);
  const extensions = what === 'route' ? [...codeExtensions, '.md'] : codeExtensions;
  if (extensions.includes(extension)) return undefined;
  const cause = `A ${what} cannot be a ${extension ? `${extension} file` : 'file without an extension'}.`;
  return { file, cause, fix: `Use one of: ${extensions.join(', ')}. ${hideFix}` };
}

export function mcpSources(sources: Sources): McpSource[] {
  return mcpKinds.flatMap((kind) => sources[kind]);
}

export function routeSources(sources: Sources): { file: string }[] {
  return [...sources.events, ...mcpSources(sources), ...sources.cli, ...sources.strays];
}

type AddFile = (sources: Sources, file: string, parts: string[], report: Report, hosts: Host[]) => void;

const addEvent: AddFile = (sources, file, parts, report, hosts) => {
  const [path, parent] = [parts.join('/'), parts.slice(0, -1).join('/')];
  const event = [...eventNames, ...nativeEventNames(hosts)].find((name) => name === path || name === parent);
  if (event) return void sources.events.push({ file, event });
  sources.strays.push({ file });
  if (parts[0] === 'native') return report('unknown-event', { file, ...explainNativePath(parts, hosts) });
  const written = nearest(path, eventNames) || parts.length < 3 ? path : parent;
  const fix = suggest(written, eventNames) + (nearest(written, eventNames) ? '' : ` ${hideFix}`);
  report('unknown-event', { file, cause: `"${written}" is not an event.`, fix });
};

const addProvider: AddFile = (sources, file, [name = '', ...rest], report) => {
  if (rest.length > 0) {
    return report('misplaced-file', { file, cause: 'A provider is one file directly in src/providers.', fix: hideFix });
  }
  const key = toCamelCase(name);
  const twin = sources.providers.find((provider) => provider.key === key);
  if (!twin) return void sources.providers.push({ file, key });
  reportDuplicate(report, file, `${twin.file} is also the provider "${key}".`);
  sources.strays.push({ file });
};

const addService: AddFile = (sources, file, [name = ''], report) => {
  const service = toCamelCase(name);
  const twin = sources.services.find((each) => each.service === service);
  if (twin) reportDuplicate(report, file, `${twin.file} is also the service "${service}".`);
  else sources.services.push({ file, service });
};

function toCamelCase(name: string): string {
  return name.replace(/[-_. ]+(.)/g, (_, letter: string) => letter.toUpperCase());
}

const addMcpRoute: AddFile = (sources, file, parts, report) => {
  const [server = '', folder = '', name = ''] = parts;
  const kind = parts.length === 3 && mcpKinds.find((known) => known === folder);
  if (kind === 'resources' && file.endsWith('.md')) {
    return report('misplaced-file', { file, cause: 'A resource cannot be a .md file.', fix: `Use .tsx. ${hideFix}` });
  }
  if (kind) return void sources[kind].push({ file, server, name });
  const fix = nearest(folder, mcpKinds) && parts.length === 3 ? suggest(folder, mcpKinds) : hideFix;
  const cause = `An MCP route lives at src/mcp/<server>/{${mcpKinds.join()}}/<name>.tsx.`;
  report('misplaced-file', { file, cause, fix });
};

const addCliRoute: AddFile = (sources, file, [name = '', ...rest], report) => {
  if (rest.length === 0 && !file.endsWith('.md')) return void sources.cli.push({ file, name });
  report('misplaced-file', { file, cause: 'A CLI route is one file of code directly in src/cli.', fix: hideFix });
};

const folders: Record<string, AddFile> = {
  events: addEvent,
  providers: addProvider,
  mcp: addMcpRoute,
  cli: addCliRoute,
};
