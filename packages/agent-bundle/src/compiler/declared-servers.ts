import type { DeclaredServer } from '@agent-bundle/hosts';
import { z } from 'zod';
import { checkFields } from './check/values.ts';
import type { Problem } from './diagnostics.ts';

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
export function readDeclaredServers(
  declared: Record<string, unknown>,
  refuse: (problem: Pick<Problem, 'cause' | 'fix'>) => void,
): Record<string, DeclaredServer> {
  const servers = Object.entries(declared).flatMap(([name, value]) => {
    const label = `config.mcpServers.${name}`;
    const isRemote = typeof value === 'object' && value !== null && 'url' in value;
    const { fields, problems } = isRemote
      ? checkFields(remoteShape, value, label)
      : checkFields(localShape, value, label);
    problems.forEach(refuse);
    return problems.length === 0 ? [[name, fields]] : [];
  });
  return Object.fromEntries(servers);
}
