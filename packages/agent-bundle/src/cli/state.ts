import { readFileSync, writeFileSync } from 'node:fs';
import { recordStore } from '@agent-bundle/runtime/internal/storage/store-list';
import { exportStore, importStore, type StoreExport } from '@agent-bundle/runtime/state';
import { z } from 'zod';
import { type StorePlace, withDriver } from '../store-reader.ts';
import { findStores, localStoreCaveat } from '../stores.ts';
import { type Options, paint, plural, print } from './output.ts';
import { requireBuilt } from './project.ts';

interface StateOptions extends Options {
  cwd: string;
  local?: boolean;
}

interface Subject {
  plugin: string;
  place: StorePlace;
  caveat: string | undefined;
}

/** A whole store travels in one statement. */
const timeoutMs = 300_000;

const exportFile = z.object({
  plugin: z.string(),
  format: z.int().positive(),
  rows: z.array(z.tuple([z.string().regex(/^[ -~]+$/), z.string()])),
});

export async function stateCommand(action: 'export' | 'import', file: string, options: StateOptions): Promise<void> {
  const subject = findSubject(options);
  const { caveat } = subject;
  const { location, records } = await (action === 'export' ? exportTo : importFrom)(file, subject);
  print(options, { ok: true, location, file, records, caveat }, () => [
    `${action === 'export' ? 'Exported' : 'Imported'} ${plural(records, 'record')}.`,
    paint('dim', location),
    ...(caveat ? [caveat] : []),
  ]);
}

function findSubject({ root, cwd, local }: StateOptions): Subject {
  const { manifest } = requireBuilt(root);
  const plugin = manifest.plugin.name;
  if (!manifest.state && !manifest.notices) throw new Error(`${plugin} has neither state nor notices.`);
  const { main: place } = findStores(manifest, cwd, { local });
  return { plugin, place, caveat: typeof place === 'string' && !local ? localStoreCaveat(manifest) : undefined };
}

interface Moved {
  location: string;
  records: number;
}

function exportTo(file: string, { plugin, place, caveat = '' }: Subject): Promise<Moved> {
  return withDriver(place, { readOnly: true, timeoutMs }, async (driver) => {
    const contents = await exportStore(driver);
    if (contents.rows.length === 0) throw new Error(`There is nothing in ${driver.location}. ${caveat}`.trim());
    writeFileSync(file, JSON.stringify({ plugin, ...contents }), { flag: 'wx', mode: 0o600 });
    return { location: driver.location, records: contents.rows.length };
  });
}

function importFrom(file: string, { plugin, place }: Subject): Promise<Moved> {
  const contents = readExport(file);
  if (contents.plugin !== plugin) throw new Error(`${file} holds the store of ${contents.plugin}, not of ${plugin}.`);
  return withDriver(place, { timeoutMs }, async (driver) => {
    await importStore(driver, contents);
    if (typeof place === 'string') recordStore(plugin, place);
    return { location: driver.location, records: contents.rows.length };
  });
}

function readExport(file: string): StoreExport & { plugin: string } {
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return exportFile.parse(JSON.parse(text));
  } catch {
    throw new Error(`${file} is not a whole file from "agent-bundle state export".`);
  }
}
