import { type Fields, fieldsOf, type LanguageServer } from '@agent-bundle/hosts';
import { languageServerShape, readLanguageServers } from '../compiler/language-servers.ts';
import { declaredObjects, type Original } from './original.ts';

export const languageServersFile = '.lsp.json';

/** `declared` is for the config. `native` has the servers and fields that it has no name for, in Claude Code's format. */
export function gatherLanguageServers(original: Original): {
  declared: Record<string, LanguageServer>;
  native: Fields;
} {
  const lists = declaredObjects(original, 'lspServers', languageServersFile).map(({ value }) => value);
  const [declared, native] = [{} as Record<string, LanguageServer>, {} as Fields];
  for (const [name, written] of Object.entries<unknown>(Object.assign({}, ...lists))) {
    const [known, rest] = [true, false].map((isKnown) =>
      Object.entries(fieldsOf(written)).filter(([field]) => Object.hasOwn(languageServerShape, field) === isKnown),
    );
    const server = readLanguageServers({ [name]: Object.fromEntries(known!) }, () => undefined)[name];
    if (server) declared[name] = server;
    if (!server || rest!.length > 0) native[name] = server ? Object.fromEntries(rest!) : written;
  }
  return { declared, native };
}
