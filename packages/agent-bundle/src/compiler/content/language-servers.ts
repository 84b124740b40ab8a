import type { Host, LanguageServer, Placement } from '@agent-bundle/hosts';
import { whyUnsupported } from '@agent-bundle/runtime/host';
import { pluginRoot } from './root-paths.ts';

/** What becomes of one server on a host. `server` names the plugin's folder in that host's way. */
export function placeLanguageServer(
  name: string,
  written: LanguageServer,
  host: Host,
): Placement & { server?: LanguageServer } {
  const { capabilities, plugin } = host;
  const reason = whyUnsupported(capabilities, 'lspServers');
  if (reason) return { leftOut: [reason] };
  if (plugin.content.takesAsWritten) return { as: name, server: written };
  const root = plugin.content.serverSyntax?.root;
  const text = JSON.stringify(written);
  const [variable] = /\$\{[^}]*\}/.exec(root ? text.replaceAll(pluginRoot, '') : text) ?? [];
  if (variable) return { leftOut: [`It does not fill in ${variable} for a language server.`] };
  const server = JSON.parse(text.replaceAll(pluginRoot, () => root!)) as LanguageServer;
  const support = capabilities.features?.lspServers;
  return { as: name, server, leftOut: typeof support === 'object' && 'only' in support ? [support.only] : [] };
}
