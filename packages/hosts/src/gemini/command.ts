/** Gemini CLI takes off this many wrappers. */
const maxWrappers = 5;

const posixWrapper = /^(?!['"])(?:[^\s\\]*\/)?(?:sh|bash|zsh)\s+-c\s+(?=\S)/i;

/** A program's name, with or without a folder, quotes and `.exe`. */
function program(names: string): string {
  const name = `(?:${names})(?:\\.exe)?`;
  return `(?:"(?:[^"]*[\\\\/])?${name}"|'(?:[^']*[\\\\/])?${name}'|(?!['"])(?:\\S*[\\\\/])?${name})\\s+`;
}

const cmdWrapper = `${program('cmd')}(?:/[ds]\\s+)*/c`;
const powerShellWrapper = `${program('powershell|pwsh')}(?:-no(?:l|logo|p|profile|ni|ninteractive)\\s+)*-c(?:ommand)?`;
const windowsWrapper = new RegExp(`^(?:${cmdWrapper}|${powerShellWrapper})\\s+(?=\\S)`, 'i');

/**
 * The command that Gemini CLI runs. It takes off a leading `bash -c`, `cmd /c` or `pwsh -Command` on any system, and
 * gives the rest to its own shell. This throws where quoting leaves in doubt what the rest is.
 */
export function commandToRun(written: string): string {
  let command = written.trim();
  for (let depth = 0; depth < maxWrappers; depth++) {
    const inner = unwrap(command.trim());
    if (inner === undefined) break;
    command = inner;
  }
  return command.trim();
}

function unwrap(command: string): string | undefined {
  const [posix] = posixWrapper.exec(command) ?? [];
  if (posix) return unwrapPosix(command.slice(posix.length));
  const [windows] = windowsWrapper.exec(command) ?? [];
  return windows && unwrapWindows(command.slice(windows.length));
}

/** Undefined where the wrapper stays on. */
function unwrapPosix(rest: string): string | undefined {
  if (rest.startsWith("'")) return /^'[^']*'$/.test(rest) ? rest.slice(1, -1) : undefined;
  if (/^([-+]|\$['"]|\d*[<>])/.test(rest)) return undefined;
  if (!rest.startsWith('"')) return /['"\\]/.test(rest) ? refuse() : rest;
  if (!rest.endsWith('"')) return undefined;

  const [quoted = ''] = /^"[^"\\]*(?:\\[^][^"\\]*)*"/.exec(rest) ?? [];
  // More words follow, as in `bash -c "a" && echo "b"`.
  if (quoted && /^[\s;&|<>][^#]*$/.test(rest.slice(quoted.length))) return undefined;
  // It leaves the wrapper on if taking it off would hide a substitution.
  if (quoted !== rest || (/[$<>]\(|`/.test(rest) && /['\\#]/.test(rest))) return refuse();
  return rest.slice(1, -1).replace(/\\(["\\$])|\\[^]|\$\{([^}]*)\}?/g, (whole, escaped?: string, name?: string) => {
    if (name === undefined) return escaped ?? whole;
    // It drops the braces of a variable.
    return /^[^{\\]+$/.test(name) && whole.endsWith('}') ? `$${name}` : refuse();
  });
}

function unwrapWindows(rest: string): string {
  if (/^('[^'‘-‛]*'|"[^"`$“-„]*(?<!\\)")$/.test(rest)) return rest.slice(1, -1);
  return /^['"‘-„]/.test(rest) ? refuse() : rest;
}

function refuse(): never {
  throw new Error('Gemini CLI may or may not take the outer shell off this command. Write it without one.');
}
