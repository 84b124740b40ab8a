export const CONSTRUCT_NAMES = [
  'Let',
  'If',
  'Else',
  'Switch',
  'Case',
  'Each',
  'Loop',
  'Break',
  'PrintErrors',
  'Output',
  'Return',
  'Content',
  'Answers',
  'Answer',
] as const;

export type ConstructName = (typeof CONSTRUCT_NAMES)[number];

/** The names whose values come from outside the document. Every document has `meta`. */
const GIVEN_NAMES = ['input', 'args', 'event', 'meta', 'props'] as const;

export type GivenName = (typeof GIVEN_NAMES)[number];

/** Frontmatter keys that declare something. Any other key binds its name. */
export const DECLARATIONS = ['config', 'allow', 'input', 'output', 'returns', 'inputSchema', 'argsSchema'];

/** In JavaScript these lead from data to the host's functions. */
export const FORBIDDEN_KEYS = ['constructor', '__proto__'];

const JAVASCRIPT_WORDS = `arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package private
  protected public return static super switch this throw true try typeof undefined var void while with yield`;

const RESERVED = [...GIVEN_NAMES, ...CONSTRUCT_NAMES, ...FORBIDDEN_KEYS, ...JAVASCRIPT_WORDS.split(/\s+/)];

export function isConstruct(name: string): name is ConstructName {
  return (CONSTRUCT_NAMES as readonly string[]).includes(name);
}

export function isReserved(name: string): boolean {
  return RESERVED.includes(name);
}

export function isIdentifier(name: string): boolean {
  return /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(name);
}
