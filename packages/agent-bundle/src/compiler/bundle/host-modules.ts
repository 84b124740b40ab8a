// Generated modules that import only the run-time half of each host.
import type { Host } from '@agent-bundle/hosts';
import { whyUnsupported } from '@agent-bundle/runtime/host';
import type { EntryObject, LibraryOptions } from '@rspack/core';
import type { Talks } from '../talks.ts';

/** Where `<Prompt>` and `model.ask` find `askModel`, as if it lay in the project's root. */
export const askFile = '.agent-bundle.ask.js';

/** Entries for Rspack, and the text of their files. */
interface Entries {
  entry: EntryObject;
  sources: Record<string, string>;
}

export function codecEntryName(host: string): string {
  return `codec-${host}`;
}

/** For each host, an entry that exports its `codec`, and holds nothing else of it. */
export function codecEntries(hosts: Host[]): Entries {
  return entriesOf(hosts, codecEntryName, { type: 'commonjs2' }, (host) => {
    const codec = `{ ...host0.codec, name: '${host.name}', capabilities: host0.capabilities }`;
    return `${importRuntimes([host])}export const codec = ${codec};\n`;
  });
}

export function askModule(hosts: Host[]): string {
  const able = hosts.filter(({ ask }) => ask);
  const askers = able.map(({ name }, index) => `'${name}': host${index}.ask`);
  return `${importRuntimes(able)}import { askThrough } from '@agent-bundle/hosts/ask';
export const askModel = (question) => askThrough({ ${askers.join(', ')} }, question);\n`;
}

/** The lines of the renderer's entry that give the handle its `transcript` and `model`. */
export function talkCode(hosts: Host[], talks: Talks): string {
  const byHost = (feature: 'transcript' | 'model.ask', able: (index: number) => string): string => {
    const values = hosts.map(
      ({ capabilities }, index) => JSON.stringify(whyUnsupported(capabilities, feature)) ?? able(index),
    );
    return `{ ${hosts.map(({ name }, index) => `'${name}': ${values[index]}`).join(', ')} }`;
  };
  const code = {
    transcript: `${importRuntimes(hosts)}import { transcriptPart } from '@agent-bundle/runtime/host';
app.transcript = transcriptPart(${byHost('transcript', (index) => `host${index}.transcript`)});\n`,
    model: `import { modelPart } from '@agent-bundle/runtime/worker';
app.model = modelPart(${byHost('model.ask', () => 'true')}, () => import('./${askFile}'));\n`,
  };
  return talks.map((name) => code[name]).join('');
}

export function moduleEntryName(host: string): string {
  return `module-${host}`;
}

/** For each host that has a `module`, an entry that joins it to our client, as `moduleFile` expects. */
export function moduleEntries(hosts: Host[]): Entries {
  return entriesOf(
    hosts.filter(({ module }) => module),
    moduleEntryName,
    { type: 'var', name: 'bundled' },
    ({ module }) => `import { loadPlugin } from '@agent-bundle/runtime/client';
import adapt from ${JSON.stringify(module)};
export const load = (url, data) => adapt(loadPlugin(url, data));\n`,
  );
}

export function wakerEntryName(host: string): string {
  return `waker-${host}`;
}

/** For each host that has a `wake`, an entry that exports it, for the waiter. */
export function wakerEntries(hosts: Host[]): Entries {
  const sourceOf = ({ runtime }: Host): string => `export { wake } from ${JSON.stringify(runtime)};\n`;
  return entriesOf(
    hosts.filter(({ wake }) => wake),
    wakerEntryName,
    { type: 'commonjs2' },
    sourceOf,
  );
}

function entriesOf(
  hosts: Host[],
  nameOf: (host: string) => string,
  library: LibraryOptions,
  sourceOf: (host: Host) => string,
): Entries {
  const { entry, sources }: Entries = { entry: {}, sources: {} };
  for (const host of hosts) {
    const file = `./.agent-bundle.${nameOf(host.name)}.js`;
    entry[nameOf(host.name)] = { import: file, library };
    sources[file] = sourceOf(host);
  }
  return { entry, sources };
}

function importRuntimes(hosts: Host[]): string {
  return hosts.map(({ runtime }, index) => `import * as host${index} from ${JSON.stringify(runtime)};\n`).join('');
}
