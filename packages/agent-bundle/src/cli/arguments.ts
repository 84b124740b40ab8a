// Each of these reads one value of the command line, and Commander reports what they throw.
import { existsSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';

export function folder(path: string): string {
  if (path && existsSync(`${path}/`)) return path;
  throw new InvalidArgumentError(existsSync(path) ? 'It is a file, and not a folder.' : 'There is no such folder.');
}

export function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function port(text: string): number {
  if (count(text) > 65_535) throw new InvalidArgumentError('A port is at most 65535.');
  return Number(text);
}

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option that takes `name=value`, and may be repeated. */
export function collectPairs(pair: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined) throw new InvalidArgumentError('It must be name=value.');
  return { ...earlier, [name]: value! };
}
