import type { LanguageServer } from '@agent-bundle/hosts';
import { z } from 'zod';
import { checkFields, ifSound } from './check/values.ts';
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
