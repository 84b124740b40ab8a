import { indent, paint } from './output.ts';

/** What an install or an uninstall came to in one host. */
export interface HostOutcome {
  host: string;
  status: 'installed' | 'uninstalled' | 'not installed' | 'not found' | 'not supported' | 'failed';
  code?: string;
  error?: string;
  /** In the team's repository, under `--scope project`. */
  files?: string[];
  /** What is left for the person to do. */
  next: string[];
}

export function formatOutcome({ host, status, code, error, files = [], next }: HostOutcome): string[] {
  const colour = status === 'failed' ? 'red' : status.startsWith('not ') ? 'dim' : 'green';
  const notes = [...(error ? [`error ${code}  ${error}`] : []), ...next];
  const line = `${host.padEnd(8)} ${paint(colour, status)}  ${files.join(', ')}`.trimEnd();
  return [line, ...notes.map((note) => indent(note, 9))];
}
