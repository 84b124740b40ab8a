import type { Problem } from '../diagnostics.ts';

/** What every host takes, and what is safe unquoted in a path, a shell command and a regular expression. */
const kebabCase = /^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/;

export function kebabProblem(what: string, name: string, file: string): Problem | undefined {
  if (kebabCase.test(name)) return undefined;
  return {
    file,
    cause: `Hosts reject "${name}" as the name of ${what === 'agent' ? 'an' : 'a'} ${what}.`,
    fix: `Use at most 64 lower-case letters, digits and single dashes, as in "${toKebabCase(name, 64) ?? `my-${what}`}".`,
  };
}

export function toKebabCase(text: string, maxLength: number): string | undefined {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, maxLength).replace(/-$/, '');
}
