import type { Host, LanguageServer, Placement } from '@agent-bundle/hosts';
import { whyUnsupported } from '@agent-bundle/runtime/host';
import { z } from 'zod';
import { checkFields, ifSound } from './check/values.ts';
import { pluginRoot } from './content/root-paths.ts';
import { localShape } from './declared-servers.ts';
import type { Refuse } from './diagnostics.ts';

const options = z.record(z.string(), z.json(), 'Give an object that JSON can hold.').optional();
const languagesHint = "Give each file extension its language, as in { '.go': 'go' }.";

export const languageServerShape = {
  command: z.string('Name one program, and put its arguments in args.').pipe(localShape.command),
  args: localShape.args,
  env: localShape.env,
  extensionToLanguage: z
    .record(z.string().regex(/^\.\S+$/), z.string(languagesHint).min(1), languagesHint)
    .refine((languages) => Object.keys(languages).length > 0, languagesHint),
  initializationOptions: options,
};

/** Checks the config's `lspServers`. */
export function readLanguageServers(declared: object, refuse: Refuse): Record<string, LanguageServer> {
  const servers = Object.entries(declared).map(([name, value]) => [
    name,
    ifSound(refuse, (refuse) => checkFields(languageServerShape, value, `config.lspServers.${name}`, refuse)),
  ]);
  return Object.fromEntries(servers.filter(([, server]) => server));
}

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
