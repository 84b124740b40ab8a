const shapes = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----|$)/,
  /\b(?:sk-|[sr]k_live_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_(?![a-z]+_)|AKIA|AIza|eyJ)[\w.-]{16,}/,
  /(?<=\b(?:Bearer|Authorization["']?: ?["']?(?:Basic|token)) )[\w.~+/=-]{16,}/,
  /(?<=:\/\/[^\s:/@]{0,64}:)[^\s/@]{1,256}(?=@)/,
  /(?<=\bcurl [^\n]{0,200}(?:-u|--user) ["']?[\w.@-]{1,64}:)[^\s"']+/,
].map(({ source }) => source);

const name = '(?:(?:api|access|secret|private)[_-]?key|token|secret|passw(?:or)?d|_pass)';
const quoted = String.raw`"(?:[^"\\\n]|\\.)+"|'[^'\n]+'`;

/** Values that are known by their name. `token: string` and `token = read()` are code, and stay. */
const namedValues = [
  // A variable, an option, or part of a URL's query.
  String.raw`(?<=(?:${name}|_key)=|--${name} )(?:${quoted}|[^\s"'={-][^\s"']*)`,
  // A quoted value, in JSON or in code.
  String.raw`(?<=${name}["']? ?[:=] ?")(?:[^"\\\n]|\\.)+|(?<=${name}["']? ?[:=] ?')[^'\n]+`,
  // A header, or a line of YAML or INI.
  String.raw`(?<=${name}(?::| =) )(?!(?:string|str|number|null|true|false)\b)[\w+/=@!#%^*~-][\w.+/=@!#$%^&*~-]{3,}(?=["'\r\n]|$)`,
];

export const credentialPattern = new RegExp([...shapes, ...namedValues].join('|'), 'gi');

/**
 * Replaces what looks like a key, a token or a password with `[secret]`. A secret of no known shape or name stays.
 *
 * @example
 * maskCredentials('psql postgres://app:hunter2@db/main'); // 'psql postgres://app:[secret]@db/main'
 */
export function maskCredentials(text: string): string {
  return text.replace(credentialPattern, '[secret]');
}
