import { join } from 'node:path';
import { runtimeFiles } from '@agent-bundle/runtime/host';
import { type Fields, fieldsOf, listOf, textOf } from '../common/fields.ts';
import { readLayer } from '../common/switches.ts';

/** The handlers of each event, as a hooks file lists them. */
export type Handlers = Record<string, Fields[]>;

/** Both from the home folder. */
export const userHooksFile = '.cursor/hooks.json';
export const localPlugins = '.cursor/plugins/local';

/** In a command. Both sh and PowerShell know `$HOME`, and no character in it can become code. */
export function installedRoot(plugin: string): string {
  return `$HOME/${localPlugins}/${plugin}`;
}

/** Whether `install` wrote this handler for the plugin. */
export function isHandlerOf(plugin: string, handler: unknown): boolean {
  const command = textOf(fieldsOf(handler).command);
  return command.startsWith("echo \\' ") && command.includes(`"${installedRoot(plugin)}/${runtimeFiles.client}"`);
}

/** What `install` has added to the person's own hooks file. */
export function installedHandlers(home: string, plugin: string): Handlers {
  const events = Object.entries(fieldsOf(readLayer(join(home, userHooksFile)).settings.hooks));
  const own = events.map(([event, all]) => [event, listOf(all).filter((each) => isHandlerOf(plugin, each))] as const);
  return Object.fromEntries(own.filter(([, handlers]) => handlers.length > 0)) as Handlers;
}
