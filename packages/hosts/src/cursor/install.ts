import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { copyPath, removeFile, removePath } from '@agent-bundle/runtime/platform';
import { fieldsOf, textOf } from '../common/fields.ts';
import { jsonFile } from '../common/plugin.ts';
import { readPluginFile } from '../common/simulation.ts';
import { readLayer } from '../common/switches.ts';
import type { HostProgram, Installer, SwitchedOff } from '../installer.ts';
import { cursorCapabilities } from './capabilities.ts';
import { readText, withHandlers, withoutHandlers, writeText } from './hooks-file.ts';
import { asUserCommand, cursorMarketplace, pluginHooksFile } from './plugin.ts';
import { type Handlers, installedHandlers, localPlugins, userHooksFile } from './user-hooks.ts';

// The CLI is reported to run no hook of a local plugin. So the plugin's hooks go into the person's own hooks file,
// and its copy has none, which would run each route twice in the editor.

/** What an install leaves in its copy of the plugin. */
interface Receipt {
  source: string;
  handlers: Handlers;
  /** The person's hooks file as it was. */
  before: string | null;
}

const receiptFile = '.installed.json';

const folderOf = ({ env }: HostProgram, plugin: string): string => join(env.HOME, localPlugins, plugin);
const hooksFileOf = ({ env }: HostProgram): string => join(env.HOME, userHooksFile);

/** A folder that has none is not ours to replace. */
function receiptOf(cursor: HostProgram, plugin: string): Receipt | undefined {
  const { settings } = readLayer(join(folderOf(cursor, plugin), receiptFile));
  return settings.source ? (settings as unknown as Receipt) : undefined;
}

function handlersFor(plugin: string, folder: string): Handlers {
  const events = Object.entries(fieldsOf(readPluginFile(folder, pluginHooksFile).hooks) as Handlers);
  const adapted = events.map(([event, handlers]) => [
    event,
    handlers.map((handler) => ({ ...handler, command: asUserCommand(textOf(handler.command), plugin) })),
  ]);
  return Object.fromEntries(adapted);
}

/** The person's hooks file, without the plugin's handlers. */
function ownText(cursor: HostProgram, plugin: string): string | null {
  return withoutHandlers(readText(hooksFileOf(cursor)), plugin, receiptOf(cursor, plugin)?.before ?? null);
}

function findUnknownEvents(file: string): SwitchedOff[] {
  const known = Object.values(cursorCapabilities.events).flatMap((support) => support!.native);
  const events = Object.keys(fieldsOf(readLayer(file).settings.hooks));
  return events
    .filter((event) => !known.includes(event))
    .map((event) => ({
      cause: `${file} has hooks for "${event}", and one unknown event drops the whole file.`,
      fix: `Correct that name, or move those hooks to a project's ${userHooksFile}.`,
      when: 'if it does not know an event',
    }));
}

export const cursorInstaller: Installer = {
  program: 'cursor-agent',
  otherPrograms: ['cursor'],
  upgrade: 'Get it from https://cursor.com, and put its "cursor" or "cursor-agent" command on PATH.',
  reload: 'Restart Cursor.',
  marketplace: cursorMarketplace,

  async find(cursor, plugin) {
    return receiptOf(cursor, plugin) && { folder: folderOf(cursor, plugin), enabled: true, moved: [pluginHooksFile] };
  },

  findSwitches(cursor, plugin) {
    const file = hooksFileOf(cursor);
    const isIntact = isDeepStrictEqual(installedHandlers(cursor.env.HOME, plugin), receiptOf(cursor, plugin)?.handlers);
    const cause = `Their entries in ${file} are missing or changed, or it is not JSON.`;
    return isIntact ? findUnknownEvents(file) : [{ cause, fix: 'Run "agent-bundle install --host cursor".' }];
  },

  async sources(cursor) {
    const plugins = existsSync(folderOf(cursor, '')) ? readdirSync(folderOf(cursor, '')) : [];
    return plugins.flatMap((plugin): [string, string][] => {
      const receipt = receiptOf(cursor, plugin);
      return receipt ? [[plugin, receipt.source]] : [];
    });
  },

  async install(cursor, plugin, source) {
    const folder = folderOf(cursor, plugin);
    if (existsSync(folder) && !receiptOf(cursor, plugin)) {
      throw new Error(`${folder} was not installed by agent-bundle. Move it away first.`);
    }
    const receipt: Receipt = { source, handlers: handlersFor(plugin, source), before: ownText(cursor, plugin) };
    const text = withHandlers(receipt.before, receipt.handlers);

    // While the folder is gone, an open session blocks each guarded call. So the copy is made beside it.
    const draft = join(dirname(folder), `../.${plugin}-draft`);
    removePath(draft);
    copyPath(source, draft);
    removeFile(join(draft, pluginHooksFile));
    writeFileSync(join(draft, receiptFile), jsonFile(receipt), { mode: 0o600 });
    removePath(folder);
    mkdirSync(dirname(folder), { recursive: true });
    renameSync(draft, folder);
    writeText(hooksFileOf(cursor), text);
  },

  // The handlers go first, because they block each guarded call once the folder is gone.
  async uninstall(cursor, plugin) {
    const [text, receipt] = [ownText(cursor, plugin), receiptOf(cursor, plugin)];
    const hadHandlers = text !== readText(hooksFileOf(cursor));
    writeText(hooksFileOf(cursor), text);
    if (receipt) removePath(folderOf(cursor, plugin));
    return hadHandlers || receipt !== undefined;
  },
};
