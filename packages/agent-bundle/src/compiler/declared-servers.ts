import type { DeclaredServer } from '@agent-bundle/hosts';
import { z } from 'zod';
import { checkFields, ifSound } from './check/values.ts';
import type { Refuse } from './diagnostics.ts';

/** Some hosts expand a variable here, each in its own way, and others pass it on as written. */
const literal = z
  .string('Give a string.')
  .refine(
    (text) => !/\$[{A-Za-z_]/.test(text),
    'Hosts disagree on "$". Name the variable in passEnv or bearerTokenEnv.',
  );
const variable = z.string('Give the name of a variable, as in "API_TOKEN".').regex(/^[A-Za-z_]\w*$/);

const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/);
const headerValue = literal.regex(/^[\t\P{Cc}]*$/u, 'A header holds no line break or other control character.');

const localShape = {
  command: z.string('Name one program on PATH, and put its arguments in args. Or give a url.').regex(/^[^\s$]+$/),
  args: z.array(literal, 'List strings.').optional(),
  env: z.record(variable, literal, 'Give an object of variables and their values.').optional(),
  passEnv: z.array(variable, 'List names of variables.').optional(),
};

const remoteShape = {
  url: literal.pipe(z.url({ protocol: /^https?$/, error: 'Give an http or https URL.' })),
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
