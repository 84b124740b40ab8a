// Generated modules that import only the run-time half of each host.
import type { Host } from '@agent-bundle/hosts';
import type { EntryObject } from '@rspack/core';

/** Where a Markdown route finds `askModel`, as if it lay in the project's root. */
export const askFile = '.agent-bundle.ask.js';

/** A module that exports these hosts' `codecs`, and holds nothing else of them. */
export function codecsModule(hosts: Host[]): string {
  const codecs = hosts.map(
    ({ name }, index) =>
      `'${name}': { ...host${index}.codec, name: '${name}', capabilities: host${index}.capabilities }`,
  );
  return `${importRuntimes(hosts)}export const codecs = { ${codecs.join(', ')} };\n`;
}

export function askModule(hosts: Host[]): string {
  const able = hosts.filter(({ ask }) => ask);
  const askers = able.map(({ name }, index) => `'${name}': host${index}.ask`);
  return `${importRuntimes(able)}import { askThrough } from '@agent-bundle/hosts/ask';
export const askModel = (question) => askThrough({ ${askers.join(', ')} }, question);\n`;
}

export function moduleEntryName(host: string): string {
  return `module-${host}`;
}

/** For each host that has a `module`, an entry that joins it to our client, as `moduleFile` expects. */
export function moduleEntries(hosts: Host[]): { entry: EntryObject; sources: Record<string, string> } {
  const [entry, sources]: [EntryObject, Record<string, string>] = [{}, {}];
  for (const { name, module } of hosts.filter((host) => host.module)) {
    const file = `./.agent-bundle.${moduleEntryName(name)}.js`;
    entry[moduleEntryName(name)] = { import: file, library: { type: 'var', name: 'bundled' } };
    sources[file] = `import { loadPlugin } from '@agent-bundle/runtime/client';
import adapt from ${JSON.stringify(module)};
export const load = (url, data) => adapt(loadPlugin(url, data));\n`;
  }
  return { entry, sources };
}

function importRuntimes(hosts: Host[]): string {
  return hosts.map(({ runtime }, index) => `import * as host${index} from ${JSON.stringify(runtime)};\n`).join('');
}
