import type { DeclaredServer } from '@agent-bundle/hosts';
import { z } from 'zod';
import { checkFields, ifSound } from './check/values.ts';
import type { Refuse } from './diagnostics.ts';

const literal = z.string('Give a string.');
const variable = z.string('Give the name of a variable, as in "API_TOKEN".').regex(/^[A-Za-z_]\w*$/);

const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/);
const headerValue = literal.regex(/^[\t\P{Cc}]*$/u, 'A header holds no line break or other control character.');

export const localShape = {
  // Only a whole path may have a space in it.
  command: z
    .string('Name one program, and put its arguments in args. Or give a url.')
    .regex(/^\S+$|^(\/|[a-z]:[\\/]|\$\{)/i),
  args: z.array(literal, 'List strings.').optional(),
  env: z.record(variable, literal, 'Give an object of variables and their values.').optional(),
  passEnv: z.array(variable, 'List names of variables.').optional(),
};

/** A variable may stand for any part of it. */
function isUrl(text: string): boolean {
  return text.startsWith('${') || (/^https?:/i.test(text) && (text.includes('${') || URL.canParse(text)));
}

const remoteShape = {
  url: literal.refine(isUrl, 'Give an http or https URL.'),
  type: z.enum(['http', 'sse']).optional(),
  headers: z.record(headerName, headerValue, 'Give an object of header names and their values.').optional(),
  bearerTokenEnv: variable.optional(),
};

/** Checks the config's `mcpServers`. */
export function readDeclaredServers(declared: object, refuse: Refuse): Record<string, DeclaredServer> {
  const servers = Object.entries(declared).map(([name, value]) => {
    const shape: Record<string, z.ZodType> = 'url' in Object(value) ? remoteShape : localShape;
    return [name, ifSound(refuse, (refuse) => checkFields(shape, value, `config.mcpServers.${name}`, refuse))];
  });
  return Object.fromEntries(servers.filter(([, server]) => server));
}
