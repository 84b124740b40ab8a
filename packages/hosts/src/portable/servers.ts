import { posix } from 'node:path';
import type { DeclaredServer } from '../content.ts';

/** Why Agent Plugins 1.0 does not allow this server. A client skips such an entry without a word. */
export function whyNotPortable(server: DeclaredServer): string | undefined {
  const variable = 'url' in server ? server.bearerTokenEnv : server.passEnv?.[0];
  if (variable) return `The format cannot ask for the user's ${variable}.`;
  if ('url' in server) return urlFault(server.url) ?? headersFault(server.headers);

  const { command, env = {} } = server;
  const isInPlugin = command.startsWith('./') && !/^\.\.?\/?$|^\.\.\//.test(posix.normalize(command));
  if (command.includes('\\') || !(isInPlugin || /^(?!\.\.?$|[a-z]:)[^/]+$/i.test(command))) {
    return 'The format takes only the bare name of a command, or a path inside the plugin that starts with "./".';
  }
  const reserved = Object.keys(env).find((name) => name === 'PLUGIN_ROOT' || name === 'PLUGIN_DATA');
  return reserved && `The format keeps the variable ${reserved} for itself.`;
}

function urlFault(text: string): string | undefined {
  const { protocol, hostname } = new URL(text);
  if (/^[^/]*\/\/[^/?#]*@/.test(text)) return 'The format takes no URL with a user or a password.';
  if (text.includes('#')) return 'The format takes no URL with a fragment.';
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return protocol === 'https:' || isLoopback ? undefined : 'The format takes http only for this machine. Use https.';
}

function headersFault(headers: Record<string, string> = {}): string | undefined {
  const names = Object.keys(headers).map((name) => name.toLowerCase());
  const twin = names.find((name, index) => names.indexOf(name) !== index);
  return twin && `The format takes the header "${twin}" only once.`;
}
