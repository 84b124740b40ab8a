import { type DeclaredServer, type Fields, fieldsOf } from '@agent-bundle/hosts';
import { hasCredential } from '../compiler/content/secret-files.ts';
import { readDeclaredServers } from '../compiler/declared-servers.ts';
import { declared, declaredObjects, type Original } from './original.ts';

export interface Servers {
  /** For the config. */
  declared: Record<string, DeclaredServer>;
  /** The servers and fields that the config has no name for, in Claude Code's format. */
  native: Fields;
  /** The manifest's packed servers. */
  bundles: unknown[];
}

const isBundle = (each: unknown): boolean => typeof each === 'string' && /\.(mcpb|dxt)$/.test(each);

export function gatherServers(original: Original): Servers {
  const listed = declared(original, 'mcpServers');
  const unpacked = { ...original, manifest: { mcpServers: listed.filter((each) => !isBundle(each)) }, entry: {} };
  const lists = declaredObjects(unpacked, 'mcpServers', '.mcp.json').map(({ value }) => value.mcpServers ?? value);
  const servers: Servers = { declared: {}, native: {}, bundles: listed.filter(isBundle) };
  for (const [name, written] of Object.entries<unknown>(Object.assign({}, ...lists))) {
    if (hasCredential(JSON.stringify(written)))
      original.note(
        `mcpServers.${name}`,
        'It seems to hold a secret, which everyone would get. Write ${NAME} in its place.',
      );
    const { known, rest } = split(fieldsOf(written));
    const server = known && readDeclaredServers({ [name]: known }, () => undefined)[name];
    if (server) servers.declared[name] = server;
    if (!server || Object.keys(rest).length > 0) servers.native[name] = server ? rest : written;
  }
  return servers;
}

function split({ type = 'stdio', ...fields }: Fields): { known?: Fields; rest: Fields } {
  if (type === 'stdio') {
    const { command, args, env, ...rest } = fields;
    return { known: { command, args, env }, rest };
  }
  const { url, headers, ...rest } = fields;
  if (type === 'sse') return { known: { url, type, headers }, rest };
  return { known: type === 'http' || type === 'streamable-http' ? { url, headers } : undefined, rest };
}
