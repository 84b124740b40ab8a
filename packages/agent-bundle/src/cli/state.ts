import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { problem } from '@agent-bundle/runtime/platform';
import { recordStore } from '@agent-bundle/runtime/store';
import { type Driver, exportStore, importStore, type StoreExport } from '@agent-bundle/runtime/state';
import { z } from 'zod';
import { findStores, type Stores, withDriver } from '../stores.ts';
import { type Options, paint, plural, print } from './output.ts';
import { requireBuilt } from './project.ts';

interface StateOptions extends Options {
  cwd: string;
  local?: boolean;
}

interface Moved {
  location: string;
  ledgerLocation: string;
  records: number;
  withheld?: number;
}

/** A whole store travels in one statement. */
const timeoutMs = 300_000;

const exportFile = z.object({
  plugin: z.string(),
  format: z.int().positive(),
  rows: z.array(z.tuple([z.string().regex(/^[ -~]+$/), z.string()])),
});

export async function stateCommand(action: 'export' | 'import', file: string, options: StateOptions): Promise<void> {
  const { manifest } = requireBuilt(options.root);
  const plugin = manifest.plugin.name;
  const leftOut = manifest.database && "The plugin's databases are no part of an export. Copy their folders instead.";
  if (!manifest.state && !manifest.notices)
    throw problem('nothing-stored', `${plugin} has neither state nor notices.`, leftOut);
  const stores = await findStores(manifest, options.cwd, options);
  const caveat = [stores.caveat, leftOut].filter(Boolean).join('\n') || undefined;
  const moved = await (action === 'export' ? exportTo : importFrom)(file, plugin, stores);
  const { location, ledgerLocation, records, withheld } = moved;
  print(options, { ok: true, file, ...moved, caveat }, () => [
    `${action === 'export' ? 'Exported' : 'Imported'} ${plural(records, 'record')}.`,
    ...[...new Set([location, ledgerLocation])].map((store) => paint('dim', store)),
    ...(withheld ? [`Left out ${plural(withheld, 'notice')} that the plugin does not allow in an export.`] : []),
    ...(caveat ? [caveat] : []),
  ]);
}

function exportTo(file: string, plugin: string, stores: Stores): Promise<Moved> {
  return withStores(stores, { readOnly: true }, async (main, ledger) => {
    const { format, rows, withheld } = await exportStore(main, ledger);
    if (rows.length === 0) throw problem('nothing-stored', `There is nothing in ${main.location}.`, stores.caveat);
    writeFileSync(file, JSON.stringify({ plugin, format, rows }), { flag: 'wx', mode: 0o600 });
    return { location: main.location, ledgerLocation: ledger.location, records: rows.length, withheld };
  });
}

function importFrom(file: string, plugin: string, stores: Stores): Promise<Moved> {
  const contents = readExport(file);
  if (contents.plugin !== plugin)
    throw problem('file-unusable', `${file} holds the store of ${contents.plugin}, not of ${plugin}.`);
  return withStores(stores, { readOnly: false }, async (main, ledger) => {
    await importStore(main, contents, ledger);
    for (const place of [stores.main, stores.ledger]) if (typeof place === 'string') recordStore(plugin, place);
    return { location: main.location, ledgerLocation: ledger.location, records: contents.rows.length };
  });
}

/** Outside git, the state and the notices may lie in two stores. Otherwise `use` gets one driver twice. */
function withStores(
  { main, ledger }: Stores,
  { readOnly }: { readOnly: boolean },
  use: (main: Driver, ledger: Driver) => Promise<Moved>,
): Promise<Moved> {
  const options = { readOnly, timeoutMs };
  return withDriver(main, options, (first) =>
    isDeepStrictEqual(main, ledger) ? use(first, first) : withDriver(ledger, options, (second) => use(first, second)),
  );
}

function readExport(file: string): StoreExport & { plugin: string } {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return exportFile.parse(JSON.parse(text));
  } catch {
    throw problem('file-unusable', `${file} is not a whole file from "agent-bundle state export".`);
  }
}
