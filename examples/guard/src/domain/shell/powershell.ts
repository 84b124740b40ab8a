import { UNKNOWN } from './words.ts';

// This is no reader of PowerShell or cmd. It puts their everyday commands into the words that the rules know.

/** The cmdlets, aliases and commands of cmd that do what a Unix program does. */
const EQUIVALENTS = Object.entries({
  rm: 'remove-item ri rm del erase rd rmdir',
  cat: 'get-content gc cat type',
  cp: 'copy-item cpi copy move-item mi move',
  cd: 'set-location sl cd chdir push-location',
  ls: 'get-childitem gci dir get-item gi test-path resolve-path new-item set-content add-content out-file',
  echo: 'write-output write-host',
});

/** Parameters whose value is no file. */
const VALUED = /^-(filter|include|exclude|erroraction|ea|encoding|totalcount|head|first|tail|last)$/i;

/** PowerShell's text as a POSIX shell would need it. */
export function toShellSource(source: string): string {
  return (
    source
      .replace(/[‘-‛]/g, "'")
      .replace(/[“-„]/g, '"')
      .replace(/(?<=\s)[–-―]/g, '-')
      // A lone backslash is more likely Git Bash's, as in `\;`, than the root of a drive.
      .replace(/(?<!\s)\\|\\(?=[\w.\\])/g, '/')
      .replace(/`\r?\n|\r/g, ' ')
      .replace(/`(\w)|`/g, (_, letter?: string) => letter ?? '\\')
      .replace(/(^|[;|({\n]|&&)[ \t]*&(?!&)/g, '$1 ')
      .replace(/\$env:(\w+)|%(\w+)%|\$(home|pwd)\b/gi, (_, a, b, c) => `\${${(a ?? b ?? c).toUpperCase()}}`)
  );
}

/** The Unix command that does the same, or undefined if none is known. */
export function toUnixCommand(name: string, args: string[]): string[] | undefined {
  const [program] = EQUIVALENTS.find(([, names]) => names.split(' ').includes(name.toLowerCase())) ?? [];
  if (!program) return undefined;
  if (args.some((arg) => /^-whatif$/i.test(arg))) return ['true'];
  const operands = args
    .map((arg) => arg.replace(/^-(literal)?path:/i, ''))
    .filter((arg, index) => !/^(-|(\/[afpqs])+$)/i.test(arg) && !VALUED.test(args[index - 1] ?? ''))
    .flatMap((list) => list.split(',').filter(Boolean));
  if (program !== 'rm') return [program, ...operands];
  const recurses = args.some((arg) => /^(-f?r|(\/\w)*\/s(\/\w)*$)/i.test(arg));
  // Without a path it removes what a pipe hands it.
  return ['rm', ...(recurses ? ['-r'] : []), ...(operands.length > 0 ? operands : [UNKNOWN])];
}
